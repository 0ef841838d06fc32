import type { FastPath } from './fast-path.js';
import type { Examination } from './examination.js';

/** A test command that was found by looking at the project. */
export interface Detected {
  command: string;
  /** What gave it away, for the log: `go.mod`. */
  evidence: string;
}

export interface Launch {
  /** Shell text. */
  command: string;
  cwd: string;
  /** Laid over the tests' environment. */
  env: Record<string, string | undefined>;
}

/** What a step's output says. Whatever it does not say is absent. */
export interface Reading {
  /** What the test runners' own summaries say. `none`: they found, or ran, no test. */
  tests?: 'passed' | 'failed' | 'none';
  /** The first test that failed, named as its runner names it. */
  failedTest?: string;
  /** The first diagnostic of a compiler, type checker or linter that rejected the code. */
  rejection?: string;
  /** The `rejection` came from a compiler, not from a linter or a type checker alone. */
  uncompilable?: boolean;
  /** Where a compiler's errors are. `file` is a path as it printed it; both numbers are 1-based. */
  errorsAt?: { file: string; line: number; column: number }[];
  /** A program or module that could not be found. */
  missing?: string;
  /** A coverage threshold was missed. */
  coverageShort?: boolean;
  /** The tests passed, and its last lines speak of coverage: a threshold that we do not know, maybe. */
  speaksOfCoverage?: boolean;
  /** How many test runners' closing summaries it holds. With fewer than usual, a step ended early. */
  summaries?: number;
}

export interface Step extends Launch {
  /** `test`: a runner that we know. `opaque`: anything else, which may build, check or test. */
  kind: 'build' | 'test' | 'opaque';
  /** The step as the user wrote it. */
  label: string;
  read(output: string): Reading;
  /** For a `test` step: where its runner starts, and the languages that it runs. */
  home?: { directory: string; languages: readonly string[] };
  /** For a `test` step: its runner's fast path, or why that would not be faithful to this call. */
  fast?: FastPath | string;
  /** For a runner that can report on single tests, in an order of our choice. */
  examination?: Examination;
  /** The step as it was first made, less these tests, named as `Reading.failedTest` names them. */
  without?(failedTests: string[]): Step | undefined;
  /** For a step that may build native code: the same call, without telling make to remake all. */
  incremental?: Launch;
  /** The tests that it leaves out by `without`. */
  leftOut?: string[];
  /** `Reading.summaries` of a run that nothing stopped, once there has been one. */
  summaries?: number;
}

/** How a process was started. Its words and variables may be secrets: never show them. */
export interface Start {
  pid: number;
  words: string[];
  directory: string;
  env: Launch['env'];
}

/** One way to run a test command: its steps in order, up to the first that fails. */
export interface Suite {
  steps: Step[];
  /** What differs from the command as given, as sentences for the log and the report. */
  notes: string[];
  /** The languages that its runners can run; absent when a step is opaque. */
  languages?: string[];
  /** The same with every cache that we know off, and make rebuilding all. Only where that differs. */
  uncached?: Suite;
  /** A step that starts this process anew, if it is a test runner. */
  stepFor?(start: Start): Step | undefined;
}

/** Laid over `env`, this gives each of its variables the value in `before`, or none. */
export function undoing(env: Launch['env'], before: Launch['env'] = {}): Launch['env'] {
  return Object.fromEntries(Object.keys(env).map((name) => [name, before[name]]));
}

/** The same step, started in another way. */
export function relaunch(step: Step, launch: Launch, env: Launch['env'] = {}): Step {
  return { ...step, ...launch, env: { ...step.env, ...launch.env, ...env } };
}

export function replaceStep(suite: Suite, old: Step, steps: Step[]): Suite {
  return { ...suite, steps: suite.steps.flatMap((step) => (step === old ? steps : [step])) };
}
