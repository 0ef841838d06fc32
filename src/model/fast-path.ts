import type { Launch } from './suite.js';

/** Some tests to run, stopping at the first that fails. */
export interface Selection {
  /** As the switch runtime logged them: `FILE::NAME`, or `FILE` for all of a file's. */
  tests: string[];
  /** Run every test of these tests' files, in the suite's order. Otherwise, in the order given. */
  whole: boolean;
  /** The mutant acts while the code loads, so code that is already loaded will not do. */
  fresh: boolean;
  /** Nothing that an earlier selection left in memory may show, not even in a package. */
  clean?: boolean;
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
 * Catches to check in the suite's order. The tests run as ever, but just before each of `tests` takes
 * its turn, it is run once for each of its keys, with only that switch on, and as far as the runner
 * allows without leaving a trace. Each of those runs, and the test's own turn with the key 0, appends
 * `passed KEY TEST` or `failed KEY TEST` to `results`. They do not change the exit code or the output.
 */
export interface ReplayPlan {
  tests: Record<string, number[]>;
  /** Nothing after the last of them need run. */
  stopsEarly: boolean;
  results: string;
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
  /** Whether it honours `clean`, or is so for every selection. Otherwise a new process is started. */
  cleans?: 'when-asked' | 'always';
  /** No test file sees what another left in memory. */
  isolates?: boolean;
  /** Nor does any test. */
  isolatesTests?: boolean;
  /** The absolute paths of all the test files that the step has run. */
  ranFiles?(): string[];
  /** Takes the step's place to carry out this plan, which is also saved as JSON in `file`. None, if it cannot. */
  replaying?(file: string, plan: ReplayPlan): Launch[];
  /** The first test that failed in the output of any of these launches, as a selection names it. */
  failedIn?(output: string): string | undefined;
  /**
   * Builds whatever is planted, with or without switches, and runs a selection on it. `isBuilt`: its
   * last launches ran tests on these same files.
   */
  narrowed?(selection: Selection, isBuilt?: boolean): Launch[];
  /**
   * `narrowed` also takes whole files by their absolute paths, with no earlier run. It runs none that
   * the step itself would not.
   */
  takesPaths?: boolean;
  /** The step as the probe run starts it, so that it leaves its test binaries in `folder`. */
  keeping?(folder: string): Launch;
  /** Why no tests can be chosen after all, by what that run left there. */
  obstacle?(folder: string): string | undefined;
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
