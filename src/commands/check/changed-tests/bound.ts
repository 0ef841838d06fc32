// The search's own bound, and how its steps keep to it.
import type { Engine } from '../../../engine/index.js';
import type { Mutant } from '../../../model/mutant.js';

/** A step ends after these seconds, and this many runs of the tests. */
export interface Allowance {
  seconds: number;
  suites: number;
  /** So many mutants are tried before the first look at the clock. */
  first: number;
}

export interface Bound {
  /** Of the source nearest to the tests. Planning and building take time in proportion. */
  characters: number;
  /** For trying mutants on the tests that may have caught them, and as much again on the others. */
  screening: Allowance;
  /** It spends no run on what only orders or widens the search. */
  isThrifty: boolean;
}

/** A suspect is rare, so its proof is worth this in any search. */
export const AMPLE: Allowance = { seconds: 20, suites: 4, first: 8 };

/** For a change that edits only tests. */
export const WIDE: Bound = {
  characters: 300_000,
  screening: AMPLE,
  isThrifty: false,
};
/** A change that also edits source has paid for its own mutants. */
export const NARROW: Bound = {
  characters: 100_000,
  screening: { seconds: 3, suites: 1, first: 4 },
  isThrifty: true,
};

export const MOST_TRIED = { fast: 400, slow: 24 };
/** So many may take these seconds under any bound, so that a small search does not depend on the machine. */
const OWED = { mutants: 4, seconds: 5 };

/** Tests that stop at a failure are run again: up to `always` times in all, and `most` while it is cheap. */
export const RERUNS = { most: 8, cheapSeconds: 10, always: { old: 3, new: 1 } };

/**
 * Gives `work` the mutants in order until the time is up. Those in the fast engine come in batches
 * of up to `atOnce`, which grow only while the pace so far says that they fit.
 */
export async function inTime(
  engine: Engine,
  mutants: Mutant[],
  { allowance, atOnce }: { allowance: Allowance; atOnce: number },
  work: (batch: Mutant[]) => Promise<void>,
): Promise<void> {
  const start = performance.now();
  const suite = engine.baselines[0]!.seconds;
  const allowed = allowance.seconds + allowance.suites * suite;
  for (let done = 0; done < mutants.length;) {
    const spent = (performance.now() - start) / 1000;
    const left = Math.max(allowed, done < OWED.mutants ? OWED.seconds : 0) - spent;
    if (done > 0 && left <= (engine.isFast(mutants[done]!) ? 0 : suite / 2)) return;
    const fitting = done === 0 ? allowance.first : Math.ceil((left / spent) * done);
    const next = mutants.slice(done, done + Math.min(atOnce, fitting));
    const slow = next.findIndex((one) => !engine.isFast(one));
    const batch = slow === -1 ? next : next.slice(0, Math.max(1, slow));
    await work(batch);
    done += batch.length;
  }
}
