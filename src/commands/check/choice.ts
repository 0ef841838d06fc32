// Which of the reached mutants a run tries.
import { MOST_FAST, MOST_SLOW } from '../../model/shard.js';

/** Keeps the order. `max` counts all alike, and 0 takes all; without it, each kind has its bound. */
export function chooseMutants<T>(
  open: T[],
  isFast: (mutant: T) => boolean,
  max?: number,
  most = { fast: MOST_FAST, slow: MOST_SLOW },
): T[] {
  if (max !== undefined) return open.slice(0, max || undefined);
  let [fast, slow] = [0, 0];
  return open.filter((mutant) => (isFast(mutant) ? ++fast <= most.fast : ++slow <= most.slow));
}
