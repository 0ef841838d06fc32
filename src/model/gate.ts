import type { Outcome } from './outcome.js';
import type { Lacking } from './shard.js';

export type Result = 'passed' | 'missed' | 'incomplete' | 'error';

/** The options that decide the verdict. */
export interface Policy {
  allowPartial: boolean;
  allowUnreached: boolean;
  failOnMissed: boolean;
  minScore?: number;
}

export interface Counts {
  caught: number;
  missed: number;
  unreached: number;
  timeout: number;
  invalid: number;
  ignored: number;
  /** Untried mutants. */
  skipped: number;
}

/** The counts, and what a merge could not count. */
type Tally = Counts & { lacking?: Lacking };

/** Why a run did not go to its end. `unrunnable`: a detected command runs no changed file. */
export type Stop = 'budget' | 'cancelled' | 'unrunnable';

export interface Verdict {
  result: Result;
  exitCode: 0 | 1 | 2 | 3;
  /** No mutant was left untried, and the run is not void. */
  complete: boolean;
  score: number | null;
}

export function count(outcomes: readonly Outcome[]): Counts {
  const counts = {
    caught: 0,
    missed: 0,
    unreached: 0,
    timeout: 0,
    invalid: 0,
    ignored: 0,
    skipped: 0,
  };
  for (const { status } of outcomes) counts[status === 'untried' ? 'skipped' : status] += 1;
  return counts;
}

/** Unreached mutants are never sampled, so each tried one also stands for its share of the untried. */
function scoreOf(counts: Counts, unreached: number): number | null {
  const { caught, missed, timeout, invalid, skipped } = counts;
  const tried = caught + missed + timeout + invalid || 1;
  const reached = tried + skipped;
  // In whole numbers, so that 4 of 5 is not rounded to just under 0.8.
  const all = (caught + missed) * reached + unreached * tried;
  return all === 0 ? null : (caught * reached) / all;
}

/** Fewer tries than this may all be invalid or hang by chance. */
const TRIES_THAT_MUST_MEASURE = 5;

/** A void run proves nothing, and no option forgives it. */
export function isVoid(counts: Tally, stop?: Stop): boolean {
  if (counts.lacking || stop === 'cancelled' || stop === 'unrunnable') return true;
  const measured = counts.caught + counts.missed + counts.unreached;
  const tried = counts.timeout + counts.invalid;
  const stoppedEarly = stop !== undefined || counts.skipped > 0;
  return measured === 0 && (stoppedEarly || tried >= TRIES_THAT_MUST_MEASURE);
}

export function judge(counts: Tally, policy: Policy, stop?: Stop): Verdict {
  const unreached = policy.allowUnreached ? 0 : counts.unreached;
  const gaps = counts.missed + unreached;
  const score = scoreOf(counts, unreached);
  const failing =
    policy.minScore === undefined ? gaps > 0 : score !== null && score < policy.minScore;
  const partial = counts.skipped > 0 && !policy.allowPartial;
  const voided = isVoid(counts, stop);
  const measures = { complete: counts.skipped === 0 && !voided, score };

  if (failing && policy.failOnMissed) return { result: 'missed', exitCode: 1, ...measures };
  if (partial || voided) return { result: 'incomplete', exitCode: 3, ...measures };
  return { result: failing ? 'missed' : 'passed', exitCode: 0, ...measures };
}
