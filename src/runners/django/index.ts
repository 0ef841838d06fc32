import { join } from 'node:path';
import { readText } from '../../system/files.js';
import { settingsIn } from '../../system/formats/index.js';
import { hasWord, programName, toWords } from '../command/words.js';
import { withoutPythonTests } from '../hooks/index.js';
import { configFile } from '../pytest/config.js';
import type { Runner } from '../runner.js';
import { readMatching } from '../shared/project.js';
import {
  needsPytest,
  pythonCommand,
  pythonLength,
  TEST_FILE,
  testFolder,
} from '../shared/python.js';
import { fastPath } from '../unittest/fast.js';
import { read, SUMMARY, WORKER_FAILURE } from '../unittest/read.js';

function usesPytest(directory: string): boolean {
  const dependencies =
    settingsIn(directory, /requirements.*\.(txt|in)$|^(Pipfile|setup\.py)$/) +
    settingsIn(join(directory, 'requirements'), /\.(txt|in)$/);
  if (configFile(directory) !== undefined || /\bpytest/i.test(dependencies)) return true;
  const folder = testFolder(directory);
  return folder !== undefined && needsPytest(readMatching(join(directory, folder), TEST_FILE));
}

export const django: Runner = {
  languages: ['python'],

  recognise(words) {
    const at = pythonLength(words);
    const isDjango = /^(manage\.py|django(-admin(\.py)?)?)$/.test(programName(words[at]));
    return isDjango && words[at + 1] === 'test' ? at + 2 : 0;
  },

  // Not --noinput, which would drop a test database that the user keeps.
  tune: ({ args }, mayAdd) => ({ args: mayAdd ? [...toWords('--failfast'), ...args] : args }),

  fastPath(call, launch) {
    const { args } = call;
    // A few tests do not repay a process and a database for each core. The last flag wins.
    const added = hasWord(args, /^--parallel(=|$)/) ? toWords('--parallel=1') : [];
    const dashes = args.findIndex(({ value }) => value === '--');
    return fastPath(call, launch, args.toSpliced(dashes < 0 ? args.length : dashes, 0, ...added));
  },

  without: withoutPythonTests,
  summary: SUMMARY,
  read(output) {
    const failedTest = WORKER_FAILURE.exec(output)?.[1];
    return failedTest ? { tests: 'failed', failedTest } : read(output);
  },

  detect(directory) {
    const script = readText(join(directory, 'manage.py')) ?? '';
    if (!/django/i.test(script) || usesPytest(directory)) return undefined;
    return { command: pythonCommand(directory, 'manage.py test'), evidence: 'manage.py' };
  },
};
