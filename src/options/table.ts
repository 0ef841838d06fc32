import { MOST_FAST, MOST_SLOW } from '../model/shard.js';
import { DEFAULT_OPERATORS, OPERATOR_NAMES } from '../operators/index.js';
import {
  choice,
  duration,
  flag,
  fraction,
  list,
  selection,
  share,
  size,
  text,
  wholeNumber,
  workers,
  type ValueType,
} from './values.js';

export type Surface = 'action' | 'cli';

export interface Option<T = unknown> {
  type: ValueType<T>;
  /** The value when the option is not given. */
  fallback: T;
  /** The default as the reference page words it, where the fallback does not say it all. */
  shownDefault?: string;
  only?: Surface;
  /** A pull request can edit the configuration file, and must not decide this. */
  notInFile?: boolean;
  help: string;
}

type Extras = Pick<Option, 'shownDefault' | 'only' | 'notInFile'>;

function option<T>(type: ValueType<T>, fallback: T, help: string, extras?: Extras): Option<T> {
  return { type, fallback, help, ...extras };
}

function optional<T>(type: ValueType<T>, help: string, extras?: Extras): Option<T | undefined> {
  return option<T | undefined>(type, undefined, help, extras);
}

/** The one table behind the action's inputs, the flags, action.yml and the reference page. */
export const OPTIONS = {
  cmd: optional(
    text('command'),
    'The test command, run by the shell. {file} stands for the mutated file.',
    { shownDefault: 'detected' },
  ),
  base: optional(text('ref'), 'Compare with this ref (its merge base).', {
    shownDefault: "the pull request's base; locally, automatic",
  }),
  max: optional(wholeNumber, 'Most mutants to run; 0 for all.', {
    shownDefault: `${MOST_FAST} in the fast engine, and ${MOST_SLOW} that need the whole command`,
  }),
  allowPartial: option(flag, false, 'Accept a run that left mutants untried.'),
  failOnMissed: option(flag, true, 'Fail on gaps. When off, gaps are advisory.'),
  allowUnreached: option(flag, false, 'List code that no test runs, but do not fail for it.'),
  changedTests: option(
    flag,
    true,
    "Fail for bugs that only the base's tests catch, and run new tests on the base's source.",
  ),
  minScore: optional(fraction, 'Gate on this score instead of on any gap.'),
  workingDirectory: option(
    text('folder'),
    '.',
    'Where the command runs. Only changes below it are mutated.',
  ),
  include: option(list('globs'), [], 'Mutate only files that match these globs.', {
    shownDefault: 'all source files',
  }),
  exclude: option(list('globs'), [], 'Also leave out files that match these globs.'),
  operators: option(
    selection(OPERATOR_NAMES, DEFAULT_OPERATORS),
    [...DEFAULT_OPERATORS],
    'The operators to use. +string,-deletion adjusts the default set; bare names replace it.',
    { shownDefault: 'all but string' },
  ),
  ignoreCalls: option(
    list('names'),
    [],
    'Treat these calls like logging: names or globs, as in audit.*',
  ),
  timeout: optional(duration, 'Seconds for one mutant.', { shownDefault: 'from the baseline' }),
  budget: optional(duration, 'Time for the whole run. What is left over is untried.'),
  memoryLimit: optional(size, "Memory for one mutant's processes together.", {
    shownDefault: 'from the baseline and the machine',
  }),
  engine: option(
    choice('auto', 'plain'),
    'auto',
    'plain runs the whole test command for each reached mutant.',
  ),
  isolate: optional(flag, 'Work in a copy and never touch the working tree.', {
    shownDefault: 'on, except in CI',
  }),
  jobs: optional(workers, 'Mutants to try at the same time; auto for one per core.', {
    shownDefault: '2 where that pays and the tests allow it, else 1',
  }),
  cacheDir: optional(
    text('folder'),
    'Keeps hints that speed up the next push. They never change a result.',
  ),
  seed: option(wholeNumber, 0, 'Chooses another sample when there are more mutants than max.'),
  shard: optional(
    share,
    'Try only this share of the mutants, as in 2/4, and leave the verdict to the merge.',
    { notInFile: true },
  ),
  reportDir: optional(
    text('folder'),
    'Where report.json and the Markdown, HTML, SARIF, Stryker and Gremlins reports go.',
    {
      shownDefault: 'none; in the action, a temporary folder',
    },
  ),

  githubToken: optional(text('token'), 'Reads the pull request and posts the result.', {
    only: 'action',
    notInFile: true,
    shownDefault: 'github.token',
  }),
  comment: option(flag, true, 'Keep one comment with the result on the pull request.', {
    only: 'action',
  }),
  checkName: option(text('name'), 'bugbait report', 'Name of the check run.', {
    only: 'action',
    notInFile: true,
  }),
  mode: option(
    choice('run', 'publish'),
    'run',
    'publish runs no tests: it merges and posts the reports below report-dir.',
    { only: 'action', notInFile: true },
  ),

  json: option(flag, false, 'Print the JSON report, alone, on stdout.', { only: 'cli' }),
  all: option(flag, false, 'Show caught mutants too; with --list, what was skipped and why.', {
    only: 'cli',
  }),
  github: option(flag, false, 'Print workflow annotations.', { only: 'cli' }),
  list: option(flag, false, 'List the mutants and run nothing.', { only: 'cli' }),
};

export type OptionKey = keyof typeof OPTIONS;
export type Options = { [Key in OptionKey]: (typeof OPTIONS)[Key]['fallback'] } & {
  /** Only the configuration file can list them. */
  suites?: SuiteOptions[];
};

export const CONFIGURATION_FILE = '.bugbait.yml';
export const SUITE_KEYS: readonly OptionKey[] = ['cmd', 'workingDirectory', 'include'];
export const MOST_SUITES = 100;

export interface SuiteOptions {
  cmd?: string;
  /** Relative to the repository; empty for its root. */
  directory: string;
  include: string[];
}

export interface NamedOption extends Option {
  key: OptionKey;
  /** As users write it: `min-score`. */
  name: string;
}

/** The options of one surface, or all of them. */
export function optionsOf(surface?: Surface): NamedOption[] {
  return (Object.entries(OPTIONS) as [OptionKey, Option][])
    .filter(([, { only }]) => !surface || !only || only === surface)
    .map(([key, rest]) => ({
      key,
      name: key.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
      ...rest,
    }));
}

/** The options that the configuration file may set. */
export function fileOptions(): NamedOption[] {
  return optionsOf('action').filter(({ notInFile }) => !notInFile);
}

export function defaultOf({ shownDefault, fallback }: Option): string {
  return shownDefault ?? (String(fallback ?? '') || 'none');
}
