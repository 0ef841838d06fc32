import type { Host } from '../model/host.js';
import type { Mutant } from '../model/mutant.js';

/** Less than this means that no test was run. */
const LEAST_TRIAL_MS = 50;
const FEWEST_TO_GO_BY = 2;

/** Mutants that need no run come first, and the first trial pays for warming up, so neither sets the pace. */
export function progressCounter(host: Host, mutants: readonly Mutant[]): (mutant: Mutant) => void {
  const began = performance.now();
  const left = new Set(mutants);
  const total = left.size;
  let warm: { at: number; done: number } | undefined;
  return (mutant) => {
    if (!left.delete(mutant)) return;
    const [done, now] = [total - left.size, performance.now()];
    if (now - began >= LEAST_TRIAL_MS) warm ??= { at: now, done };
    if (!warm || done - warm.done < FEWEST_TO_GO_BY) return host.progress({ done, total });
    const each = (now - warm.at) / 1000 / (done - warm.done);
    host.progress({ done, total, secondsLeft: each * (total - done) });
  };
}
