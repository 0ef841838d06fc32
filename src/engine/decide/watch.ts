// What the baseline's comparison of values says about where a mutant can show.
import type { Mutant } from '../../model/mutant.js';
import type { Baseline, Reach } from '../evidence.js';
import { actsOnLoading } from './decision.js';

export function neverDiffers(reach: Reach): boolean {
  return reach.switch?.watch !== undefined && reach.differed.size + reach.unknown.size === 0;
}

/** The tests in which the mutant could first make a difference, in the suite's order. */
export function candidatesOf(mutant: Mutant, baseline: Baseline): string[] {
  const reach = baseline.reachOf(mutant);
  const proof = reach.switch?.watch?.proof ?? 'weak';
  if (proof !== 'weak' && neverDiffers(reach)) return [];
  if (!actsOnLoading(reach)) {
    const tells = (test: string) => reach.differed.has(test) || reach.unknown.has(test);
    return [...reach.tests].filter((test) => proof === 'weak' || tells(test));
  }
  // What is worked out on loading shows wherever the file's other code runs.
  const siblings = baseline.mutants.filter(({ file }) => file === mutant.file);
  const close = siblings.filter((other) => other.function === mutant.function);
  const sets = new Set([...close, ...siblings].map((other) => baseline.reachOf(other).tests));
  return [...new Set([...sets].flatMap((tests) => [...tests]))].filter(Boolean);
}
