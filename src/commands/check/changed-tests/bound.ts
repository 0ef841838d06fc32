// The search's own bound, and how its steps keep to it.
import type { Engine } from '../../../engine/index.js';
import type { Mutant } from '../../../model/mutant.js';

export interface Bound {
  /** Of the source nearest to the tests. Planning and building take time in proportion. */
  characters: number;
  /** A step ends after these seconds, and this many runs of the tests. */
  seconds: number;
  suites: number;
}

/** For a change that edits only tests, and for the proof of a suspect. */
export const WIDE: Bound = { characters: 300_000, seconds: 20, suites: 4 };
/** A change that also edits source has paid for its own mutants. */
export const NARROW: Bound = { characters: 100_000, seconds: 5, suites: 1 };

export const MOST_TRIED = { fast: 400, slow: 24 };
/** So many are tried even past the narrow bound, so that a small search does not depend on the machine. */
const FEWEST_TRIED = { fast: 20, slow: 2 };
const FIRST_BATCH = 8;

/**
 * Gives `work` the mutants in order until the time is up. Those in the fast engine come in batches
 * of up to `atOnce`, which grow only while the pace so far says that they fit.
 */
export async function inTime(
  engine: Engine,
  mutants: Mutant[],
  { bound, atOnce }: { bound: Bound; atOnce: number },
  work: (batch: Mutant[]) => Promise<void>,
): Promise<void> {
  const start = performance.now();
  const timeFor = ({ seconds, suites }: Bound) =>
    1000 * (seconds + suites * engine.baselines[0]!.seconds);
  const fewest = FEWEST_TRIED[mutants.some(engine.isFast) ? 'fast' : 'slow'];
  for (let done = 0; done < mutants.length;) {
    const spent = performance.now() - start;
    const isFast = engine.isFast(mutants[done]!);
    const isOwed = done < fewest && isFast === engine.isFast(mutants[0]!);
    const left = timeFor(isOwed ? WIDE : bound) - spent;
    if (left <= 0) return;
    const fitting = done === 0 ? FIRST_BATCH : Math.ceil((left / spent) * done);
    const next = mutants.slice(
      done,
      done + Math.min(atOnce, fitting, isOwed ? fewest - done : Infinity),
    );
    const slow = next.findIndex((one) => !engine.isFast(one));
    const batch = slow === -1 ? next : next.slice(0, Math.max(1, slow));
    await work(batch);
    done += batch.length;
  }
}
