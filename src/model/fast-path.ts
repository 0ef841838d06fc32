import type { Launch } from './suite.js';

/** Some tests to run, stopping at the first that fails. */
export interface Selection {
  /** As the switch runtime logged them: `FILE::NAME`, or `FILE` for all of a file's. */
  tests: string[];
  /** Run every test of these tests' files, in the suite's order. Otherwise, in the order given. */
  whole: boolean;
  /** The mutant acts while the code loads, so code that is already loaded will not do. */
  fresh: boolean;
}

/** A resident's answer to a selection. */
export interface Reply {
  passed?: boolean;
  /** The first test that failed, in the form of `Selection.tests`. */
  failedTest?: string;
  /** Why it cannot run tests faithfully here. It is not asked again. */
  unable?: string;
}

/**
 * How a runner runs a few tests quickly, on switched files.
 *
 * A resident is a process that stays warm. It connects to the socket named by `BUGBAIT_SOCKET`,
 * and speaks JSON, one value a line: first an empty `Reply` when it is ready, then a `Reply` for
 * each `Selection`, before which it has the switch runtime read `active` again. One that dies or
 * hangs is ended and started anew, with no mutant on.
 */
export interface FastPath {
  /** Added to the step's environment, so that the switch runtime can name the running test. */
  env?: Launch['env'];
  /** `files` are the only test files that it will be asked for. */
  resident?(files: string[]): Launch;
  /** Whether the resident honours `fresh`. */
  reloads?: boolean;
  /** The step as the probe run starts it, so that it leaves its test binaries in `folder`. */
  keeping?(folder: string): Launch;
  /**
   * Called on the switched files, before each wave's first selection: the place to build test
   * binaries, in `folder`. Gives the reason if the fast path cannot be used after all.
   */
  prepare?(
    run: (launch: Launch) => Promise<{ passed: boolean; output: string }>,
    folder: string,
  ): Promise<string | undefined>;
  /** Every process that the step starts once it has built them, if that is known and quicker. */
  withoutBuilding?(): Launch[];
  /** Run at the end on the user's own files, to leave their build output as they would have it. */
  rebuild?: Launch;
  /** New processes for a selection, where there is no resident or it will not do. */
  once?(selection: Selection): Launch[];
}

export function fileOf(test: string): string {
  return test.split('::', 1)[0] ?? test;
}
