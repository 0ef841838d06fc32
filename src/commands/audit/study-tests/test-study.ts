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

export interface NotStudied {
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
  notAssessed: NotStudied[];
}

export function notStudied(reason: string): TestStudy {
  const topics = ['order', 'flakiness', 'time', 'set-up'] as const;
  const notAssessed = topics.map((topic) => ({ topic, evidence: 'not assessed' as const, reason }));
  return { tests: 0, runs: [], findings: [], slowest: [], setupHeavy: [], notAssessed };
}

const MOST_LISTED = 10;

export function longest(times: TestTime[], by: 'seconds' | 'setupSeconds'): TestTime[] {
  return times.toSorted((a, b) => (b[by] ?? 0) - (a[by] ?? 0)).slice(0, MOST_LISTED);
}

export function joinStudies(studies: TestStudy[]): TestStudy {
  const all = <T>(part: (study: TestStudy) => T[]) => studies.flatMap(part);
  return {
    tests: studies.reduce((sum, { tests }) => sum + tests, 0),
    runs: all(({ runs }) => runs),
    findings: all(({ findings }) => findings),
    slowest: longest(
      all(({ slowest }) => slowest),
      'seconds',
    ),
    setupHeavy: longest(
      all(({ setupHeavy }) => setupHeavy),
      'setupSeconds',
    ),
    notAssessed: all(({ notAssessed }) => notAssessed),
  };
}
