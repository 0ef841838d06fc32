// What an audit says about each function, and the shape of its JSON.
import type { NotAssessed } from '../../model/change.js';
import { count, type Counts } from '../../model/gate.js';
import type { Row } from '../../model/report.js';
import type { Evidence, TestStudy } from './study-tests/test-study.js';

export type FunctionVerdict =
  'unchecked' | 'never-run' | 'partly-checked' | 'checked' | 'not-assessed';

export interface AuditedFunction extends Counts {
  file: string;
  line: number;
  name: string;
  verdict: FunctionVerdict;
  evidence: Evidence;
  /** How many tests ran it; absent where that is not known. */
  tests?: number;
  /** The ids of its mutants. */
  mutants: string[];
}

export interface Score {
  value: number | null;
  evidence: Evidence;
  /** Present when `value` is an estimate: how many mutants it rests on. */
  sample?: number;
}

export interface Reach {
  evidence: Evidence;
  /** `functions` holds positions in the audit's list of functions. */
  tests: { test: string; functions: number[] }[];
}

export interface Audit extends Counts {
  schema: 1;
  /** `partial`: the budget left mutants untried. `incomplete`: cancelled, or none was judged. */
  result: 'complete' | 'partial' | 'incomplete' | 'error';
  exitCode: 0 | 2 | 3;
  /** Why no mutant was judged, or not all. */
  message?: string;
  /** With an error: the end of the test command's output. */
  output?: string;
  command?: string;
  seed: number;
  budget: number;
  seconds: number;
  score: Score;
  functions: AuditedFunction[];
  reach: Reach;
  study: TestStudy;
  mutants: (Row & { evidence: Evidence })[];
  notAssessed: (NotAssessed & { evidence: 'not assessed' })[];
  notes: string[];
}

export function evidenceOf({ status }: Pick<Row, 'status'>): Evidence {
  if (status === 'timeout') return 'unverified';
  return ['caught', 'missed', 'unreached'].includes(status) ? 'measured' : 'not assessed';
}

/**
 * Judges a function by all of its mutants. Only its emptied body speaks for the whole of it.
 * `entered` tells whether any probe inside it fired, where that is known.
 */
export function judgeFunction(
  rows: readonly Row[],
  entered: boolean | undefined,
): Pick<AuditedFunction, 'verdict' | 'evidence'> {
  const { caught, missed, unreached, timeout, skipped } = count(rows);
  const body = rows.find(({ operator }) => operator === 'body')?.status;
  if (body === 'unreached') return { verdict: 'never-run', evidence: 'measured' };
  if (entered === false) return { verdict: 'never-run', evidence: 'inferred' };
  if (caught + timeout === 0) {
    if (body === 'missed')
      return { verdict: 'unchecked', evidence: entered ? 'measured' : 'unverified' };
    if (missed > 0 && skipped === 0) return { verdict: 'unchecked', evidence: 'inferred' };
  }
  if (missed + unreached > 0) return { verdict: 'partly-checked', evidence: 'measured' };
  if (skipped > 0 || caught === 0) return { verdict: 'not-assessed', evidence: 'not assessed' };
  return { verdict: 'checked', evidence: timeout > 0 ? 'unverified' : 'measured' };
}

/** An estimate from fewer mutants of one kind would be noise. */
export const SMALLEST_SAMPLE = 10;

/**
 * The share caught. Each stratum is in the random order in which it was tried, so its start, up to
 * the first untried mutant, is a fair sample of it. Later verdicts are not: unreached code costs
 * nothing to judge, and a catch is settled sooner than a survivor.
 */
export function scoreOf(strata: readonly (readonly Row[])[]): Score {
  let [caught, judged, sample, isWhole] = [0, 0, 0, true];
  for (const rows of strata.filter(({ length }) => length > 0)) {
    const end = rows.findIndex(({ status }) => status === 'untried');
    if (end >= 0 && end < SMALLEST_SAMPLE) return { value: null, evidence: 'not assessed' };
    const taken = end < 0 ? rows : rows.slice(0, end);
    const counts = count(taken);
    const weight = rows.length / taken.length;
    caught += weight * counts.caught;
    judged += weight * (counts.caught + counts.missed + counts.unreached);
    sample += taken.length;
    isWhole &&= end < 0;
  }
  if (judged === 0) return { value: null, evidence: 'not assessed' };
  const value = caught / judged;
  return isWhole ? { value, evidence: 'measured' } : { value, evidence: 'inferred', sample };
}
