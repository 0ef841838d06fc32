// What runs of the tests have shown. The log only grows, and holds no verdict.
import { fileOf, type Selection } from '../model/fast-path.js';
import type { Mutant } from '../model/mutant.js';
import type { Reading, Step } from '../model/suite.js';
import type { Switch } from '../model/switch.js';
import { memo } from './memo.js';

/**
 * Cheapest first.
 * - `warm`: chosen tests, on switches, in a runner that may keep state from earlier trials.
 * - `selected`: the same, with nothing kept.
 * - `replayed`: one test, on switches, at its place in a run of the suite.
 * - `switched`: the user's command, on switches.
 * - `rewritten`: the user's command, or chosen tests, with the mutant written into the source.
 */
export type Executor = 'warm' | 'selected' | 'replayed' | 'switched' | 'rewritten';

/** A mutant's first selections have a `stage`, since the scheduler orders and trims their tests. */
export type Scope = 'suite' | (Selection & { stage?: 'likely' | 'rest' | 'files' });

export interface Trial {
  executor: Executor;
  scope: Scope;
  /** None in a control. */
  mutants: Mutant[];
  /**
   * What is written in their place. A `trap` ends the process: on loading while that is in doubt,
   * else at the site. `breakage` cannot compile, and fills their conditional region.
   */
  standIn?: 'trap' | 'site-trap' | 'breakage';
  /** The steps before this one run on the user's own files. */
  from?: Step;
  /** Steps that are left out. */
  without?: Step[];
  /** It stands for the suite, so a new process of the runner must run it, and no resident. */
  anew?: boolean;
  /** Set to make sure of a hang: the seconds that it may spend. */
  patience?: number;
}

/** What probes saw of one mutant's code. An answer is absent where no probe could tell. */
export interface Hit {
  loaded?: boolean;
  ran?: boolean;
  /** The tests that ran it, in their order, where switches can tell; '' is outside any test. */
  tests: ReadonlySet<string>;
  /** By how many processes, or fresh sets of modules, the file was loaded. */
  loads?: number;
  /** The last step that started was among those that ran it. */
  inLastStep?: boolean;
}

export interface Observation extends Trial {
  /** `hid-failure`: it exited with 0, and its runner reported a failure. `broke`: it could not run. */
  end: 'passed' | 'failed' | 'hid-failure' | 'over-time' | 'over-memory' | 'broke';
  /** As `Selection.tests` has it, if that is known. */
  failedTest?: string;
  hits: ReadonlyMap<Mutant, Hit>;
  /** Of a mutant's first selections: for other mutants, the tests that it led round their code, or into it. */
  diverted?: ReadonlyMap<Mutant, readonly string[]>;
  /** How often sites were hit, rounded down to a power of two. Only switches count. */
  count?: number;
  seconds: number;
  /** Those in which a first trial of chosen tests had a core. */
  busy?: number;
  /** It spent most of its time asleep. */
  slept?: boolean;
  /** Its worker's number, if other workers ran at the same time. */
  worker?: number;
  /** Of a command: the last step that started, and what it said. */
  step?: Step;
  reading?: Reading;
  output?: string;
}

/** What the baseline saw of one mutant's code. */
export interface Reach extends Hit {
  /** The tests in which its value differed, and those in which that could not be told. */
  differed: ReadonlySet<string>;
  unknown: ReadonlySet<string>;
  /** A probe that could not report would have failed the run, so its silence is proof. */
  certain?: boolean;
  /** Whether the language can tell a file's loading. */
  seesLoading: boolean;
  /** Present if it is behind a switch that can be trusted. */
  switch?: Switch;
  /** The command also runs it where the runner's tests do not, so `tests` are not all. */
  elsewhere?: boolean;
}

/** The first run of a command's tests, with no mutant on. */
export interface Baseline {
  mutants: readonly Mutant[];
  reachOf(mutant: Mutant): Reach;
  /** Whether the command's runners are known to be unable to run this mutant's language. */
  foreignLanguage(mutant: Mutant): string | undefined;
  seconds: number;
  /** Present if chosen tests can be run. See `FastPath`. */
  runner?: {
    isolates: boolean;
    isolatesTests?: boolean;
    replays: boolean;
    narrows: boolean;
    /** The command does nothing but run test files apart, so a new process can stand for it on some. */
    isExact?: boolean;
    /** Most trials run in a resident, so a new process is dear. */
    resides?: boolean;
    isLearnt?: boolean;
    /** The command has an opaque step besides the runner's. */
    followsOpaque?: boolean;
  };
  /** An opaque step refused harmless text in this mutant's place, so it may refuse the mutant's too. */
  facesChecker(mutant: Mutant): boolean;
  /** Other code writes the variable that it defines, so an earlier test may have undone it. */
  isOverwritten(mutant: Mutant): boolean;
  /** The user's own limit for one mutant, in seconds. */
  timeout?: number;
  /** Tests that failed by chance on the way to it; `undefined` for a nameless one. */
  flaky: ReadonlySet<string | undefined>;
}

/** An observation, and its place in the log. */
export type Entry = Observation & { at: number };

export interface Evidence {
  baseline: Baseline;
  add(observation: Observation): void;
  /** All that had this mutant on, or a stand-in for it. */
  of(mutant: Mutant): readonly Entry[];
  /** The runs of these tests with no mutant. */
  controlsOf(scope: Scope): readonly Entry[];
  /** Every run of the whole suite that passed, whatever was on. */
  greenSuites: readonly Entry[];
  /** Whether the whole command has failed with a mutant that only the chosen tests' runner runs. */
  canFail(): boolean;
  /** How long these tests took when they last passed. */
  secondsOf(scope: Scope): number | undefined;
  /** A control of this test by itself has failed. */
  failsAlone(test: string): boolean;
  /** How often this test, or else the suite, was seen to pass. Zero once a failure of it did not hold. */
  passesOf(test?: string): number;
  /** The tests that both failed and passed on the same code; `undefined` for a nameless one. */
  flaky: ReadonlySet<string | undefined>;
}

const keyOfSelection = memo(({ tests, whole, fresh }: Selection) =>
  [whole, fresh, ...(whole ? [...new Set(tests.map(fileOf))].sort() : tests)].join('\n'),
);

export const keyOf = (scope: Scope): string => (scope === 'suite' ? scope : keyOfSelection(scope));

/** Whether a run of these tests includes this one. */
export function covers(scope: Scope, test: string): boolean {
  if (scope === 'suite') return true;
  const { tests, whole } = scope;
  return whole ? tests.some((one) => fileOf(one) === fileOf(test)) : tests.includes(test);
}

/** Its code was seen to run or, if it has no site, its file to load. */
export const wasSeen = ({ ran, loaded }: Pick<Hit, 'ran' | 'loaded'>): boolean =>
  ran ?? loaded ?? false;

/** The name of the test that failed, in whichever form there is. */
export const failureOf = ({ failedTest, reading }: Observation): string | undefined =>
  failedTest ?? reading?.failedTest;
