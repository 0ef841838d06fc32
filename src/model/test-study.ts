// What repeated and shuffled runs showed about the tests themselves. Plain data, fit for JSON.

export type Evidence = 'measured' | 'inferred' | 'unverified' | 'not assessed';

export interface TestFinding {
  kind: 'order-dependent' | 'flaky' | 'always-fails';
  test: string;
  /** The test command, as the user wrote it. */
  command: string;
  evidence: Evidence;
  /** What was seen, as a sentence. */
  detail: string;
  /** The shuffle in which it failed; absent for file order. */
  seed?: number;
  /** Shell text that runs the order in which it failed, from the working directory. */
  reproduce: string;
}

export interface TestTime {
  /** A test; for set-up it may be a file. */
  test: string;
  /** The median of its runs. */
  seconds: number;
  /** The part of `seconds` spent on set-up and tear-down. */
  setupSeconds?: number;
  evidence: Evidence;
}

export interface StudyRun {
  command: string;
  /** Absent for file order. */
  seed?: number;
  tests: number;
  failed: number;
  seconds: number;
}

export interface NotAssessed {
  topic: 'order' | 'flakiness' | 'time' | 'set-up';
  evidence: 'not assessed';
  /** A sentence. */
  reason: string;
}

export interface TestStudy {
  /** How many tests were seen to pass or fail. */
  tests: number;
  runs: StudyRun[];
  findings: TestFinding[];
  /** At most ten, slowest first. */
  slowest: TestTime[];
  /** At most ten, by `setupSeconds`. */
  setupHeavy: TestTime[];
  notAssessed: NotAssessed[];
}

export function notStudied(reason: string): TestStudy {
  const topics = ['order', 'flakiness', 'time', 'set-up'] as const;
  const notAssessed = topics.map((topic) => ({ topic, evidence: 'not assessed' as const, reason }));
  return { tests: 0, runs: [], findings: [], slowest: [], setupHeavy: [], notAssessed };
}
