import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { toWords } from '../command/words.js';
import { withoutPythonTests } from '../hooks/index.js';
import { pythonCommand, testFolder } from '../shared/python.js';
import type { Runner } from '../runner.js';
import { fastPath } from './fast.js';
import { read, SUMMARY } from './read.js';

export const unittest: Runner = {
  languages: ['python'],
  recognise: ([name]) => Number(name === 'unittest'),
  // Last, because `discover` must come first.
  tune: ({ args }, mayAdd) => ({ args: mayAdd ? [...args, ...toWords('-f')] : args }),
  fastPath,
  without: withoutPythonTests,
  summary: SUMMARY,
  read,

  detect(directory) {
    const folder = testFolder(directory);
    if (!folder) return undefined;
    const found = folder === '.' || existsSync(join(directory, folder, '__init__.py'));
    const args = found ? '-m unittest' : `-m unittest discover -s ${folder}`;
    return { command: pythonCommand(directory, args), evidence: 'test files' };
  },
};
