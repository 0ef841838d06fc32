import type { Launch } from './suite.js';

/** Without `seed` and `only`, file order. */
export interface Order {
  seed?: number;
  /** Just these tests, one after the other. Only for a runner that `picks`. */
  only?: string[];
  /** Test files, by their absolute paths. The others need not run, and none runs that the call leaves out. */
  files?: string[];
}

export interface TestResult {
  test: string;
  passed: boolean;
  /** A file or package, which can fail although none of its tests does. */
  container?: boolean;
  seconds?: number;
  /** A test's is told by its runner. A container's is the time that its tests do not explain. */
  setupSeconds?: number;
}

/** How a runner runs all its tests in one order, past any failure, and what it tells of each. */
export interface Examination {
  /** Why this version of the runner has no seeded shuffle. */
  cannotShuffle?: string;
  /** It obeys `Order.only`, and lists results in the order of running. */
  picks?: boolean;
  /** The run leaves its results in `file`. */
  launch(order: Order, file: string): Launch;
  /** Leaves out skipped tests. A string says why the run tells nothing. */
  read(results: string): TestResult[] | string;
  /** Shell text that runs this order for a user. */
  reproduce(order: Order): string;
}
