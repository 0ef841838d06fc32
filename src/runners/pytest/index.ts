import { join } from 'node:path';
import { quoteWord } from '../../system/shell.js';
import { hasWord, programName, strip, toWords, type Word } from '../command/words.js';
import { withoutPythonTests } from '../hooks/index.js';
import { readMatching } from '../shared/project.js';
import {
  lacksModule,
  needsPytest,
  pythonCommand,
  TEST_FILE,
  testFolder,
} from '../shared/python.js';
import type { Runner, Variables } from '../runner.js';
import { byCounts, summarise } from '../shared/summaries.js';
import { configFile, configuredOptions, splitOptions } from './config.js';
import { examine } from './examine.js';
import { fastPath } from './fast.js';

const UPDATING = {
  'snapshot updating': /^--(snapshot-update|force-regen|regen-all|inline-snapshot)$/,
};
const UNWANTED = {
  ...UPDATING,
  'lint plugins':
    /^--(mypy|flake8|ruff|ruff-format|black|isort|pylint|flakes|py(code|doc)style|mypy-(ignore-missing-imports|no-status-check))$/,
  'watch mode': /^(-f|--looponfail)$/,
};
const SUMMARY = /^(=+ )?(\d+ [a-z]|no tests ran).{0,200} in [\d.]+ ?s.*/gm;
const LINT_ITEM = /::(mypy(-status)?|ruff(::format)?|flake-?8|black|isort|pylint)$/i;

const inherited = (env = process.env) => splitOptions(env.PYTEST_ADDOPTS ?? '');
/** pytest splits these as a POSIX shell does, on every system. */
const joined = (words: Word[]) => words.map(({ value }) => quoteWord(value, 'linux')).join(' ');

/** A PYTEST_ADDOPTS that keeps the unwanted flags out of itself and of the configuration. */
function overrides(directory: string, unwanted: Record<string, RegExp>, env?: Variables) {
  const configured = strip(configuredOptions(directory), unwanted);
  const { args, turnedOff } = strip(inherited(env), unwanted);
  if (configured.turnedOff.length > 0)
    args.push(...toWords('-o', `addopts=${joined(configured.args)}`));
  return { args, turnedOff: [...turnedOff, ...configured.turnedOff] };
}

export const pytest: Runner = {
  languages: ['python'],
  recognise: ([name]) => Number(/^py\.?test(-3)?$/.test(programName(name))),

  tune({ args: given, directory, env }, mayAdd) {
    const { args, turnedOff } = strip(given, UNWANTED);
    const options = overrides(directory, UNWANTED, env);
    // Only pytest-cov knows --no-cov, and a --cov shows that it is installed.
    const covers = hasWord(
      [...given, ...inherited(env), ...configuredOptions(directory)],
      /^--cov(=|$)/,
    );
    const added = mayAdd ? toWords('-x', ...(covers ? ['--no-cov'] : [])) : [];
    return {
      args: [...added, ...args],
      env: options.turnedOff.length > 0 ? { PYTEST_ADDOPTS: joined(options.args) } : {},
      turnedOff: [...turnedOff, ...options.turnedOff, ...(covers && mayAdd ? ['coverage'] : [])],
    };
  },

  fastPath,
  examine,
  without: withoutPythonTests,
  summary: SUMMARY,

  env(directory) {
    const { args, turnedOff } = overrides(directory, UPDATING);
    return turnedOff.length > 0 ? { PYTEST_ADDOPTS: joined(args) } : {};
  },

  read(output) {
    const failures = (output.match(/^(FAILED|ERROR) [^\s:]{1,300}::.*/gm) ?? []).map(
      (line) => line.slice(line.indexOf(' ') + 1).split(' - ')[0] ?? '',
    );
    const lint = failures.find((name) => LINT_ITEM.test(name));
    const crashed = /^ImportError while loading conftest /m.test(output);
    return {
      tests: crashed ? 'failed' : summarise(output, SUMMARY, byCounts),
      failedTest: failures.find((name) => !LINT_ITEM.test(name)),
      rejection: lint && `${lint} failed`,
    };
  },

  detect(directory) {
    const folder = testFolder(directory);
    const config = configFile(directory);
    if (!config) {
      if (!folder) return undefined;
      const tests = readMatching(join(directory, folder), TEST_FILE);
      if (!needsPytest(tests) && tests.includes('unittest') && lacksModule(directory, 'pytest'))
        return undefined;
    }
    const command = pythonCommand(directory, '-m pytest');
    return { command, evidence: config ?? 'test files' };
  },
};
