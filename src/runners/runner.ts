import type { Examination } from '../model/examination.js';
import type { FastPath } from '../model/fast-path.js';
import type { Detected, Launch, Reading } from '../model/suite.js';
import type { Word } from './command/words.js';

export type Variables = Launch['env'];

/** One call of a test runner, taken apart. */
export interface Invocation {
  /** Shell commands that come first and set the state: `cd`, `source`, `export`. */
  prelude: string[];
  /** Where the runner starts, once the prelude has run. */
  directory: string;
  /** What stands before the runner's name: `A=b uv run python -m`. */
  wrapper: Word[];
  /** The runner's name: `pytest`, `go test`. */
  program: Word[];
  args: Word[];
  /** Its whole environment, if it was seen to start. Otherwise it inherits bugbait's. */
  env?: Variables;
}

export interface Tuning {
  /** Replaces the call's. */
  wrapper?: Word[];
  args: Word[];
  env?: Variables;
  /** What was turned off that the user asked for, as noun phrases: `snapshot updating`. */
  turnedOff?: string[];
  /** The command that builds what this call runs, if the call would not. */
  build?: string;
}

/** The parts of a call to replace, so that it leaves some tests out. */
export interface LeavingOut extends Partial<Pick<Invocation, 'prelude' | 'wrapper' | 'args'>> {
  /** Added to the step's environment. */
  variables?: Variables;
}

/** `check`: judges code without running it, or reports on coverage. */
export type Role = 'check' | 'build';

/** What is known about one way of running tests. `words` have their wrappers taken off. */
export interface Runner {
  /** Names of the languages whose code it runs. */
  languages: string[];
  /** It may also build, check, or run any other runner, as make does. */
  opaque?: boolean;
  /** How many of the words name this runner; none if they call something else. */
  recognise(words: string[]): number;
  /** For its toolchain's commands that run no test. Asked before `recognise`. */
  roleOf?(words: string[]): Role | undefined;
  /** Makes a call fit to judge mutants. Without `mayAdd` it adds no argument: tests can see them. */
  tune(invocation: Invocation, mayAdd: boolean): Tuning;
  /** For a call whose `args` are already tuned: its fast path, or why it can have none. */
  fastPath?(invocation: Invocation, launch: Launch): FastPath | string;
  /** See `Step.examination`. The call's `args` are already tuned. */
  examine?(invocation: Invocation, launch: Launch): Examination;
  /** See `Step.without`. The call's `args` are already tuned. */
  without?(invocation: Invocation, failedTests: string[]): LeavingOut | undefined;
  /** The flags that keep it from using what it made of a file in an earlier run. */
  uncached?(directory: string): string[];
  /** A global pattern that matches once in each of its closing summaries. */
  summary?: RegExp;
  /** Also gets other programs' output, of which it must say nothing. */
  read(output: string): Reading;
  /** The plain command, if this very folder holds a project that uses the runner. */
  detect?(directory: string): Detected | undefined;
  /** For a runner that finds its tests by itself: the package to look for, and its plain command. */
  standalone?: { package: string; command: string };
  /** Added to every step's environment, since any script may call this runner. */
  env?(directory: string): Variables;
}
