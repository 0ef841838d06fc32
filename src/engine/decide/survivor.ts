// A mutant under which the tests pass.
import type { Mutant } from '../../model/mutant.js';
import type { Evidence, Hit, Reach } from '../evidence.js';
import type { Decision } from './decision.js';
import { byTraps, unlessBuilt } from './reach.js';
import { neverDiffers } from './watch.js';

/** Core code is run by thousands of tests, and a report needs only a few. */
const MOST_NAMED = 20;

function firstTests({ differed, tests }: Reach): string[] {
  const named = new Set<string>();
  for (const own of [differed, tests]) {
    for (const test of own) {
      if (named.size === MOST_NAMED) break;
      if (test) named.add(test);
    }
  }
  return [...named];
}

/** `missed`, with what the baseline knows of why, once its code is known to run. */
export function survived(mutant: Mutant, log: Evidence, hit?: Hit): Decision {
  const reach = log.baseline.reachOf(mutant);
  const seen = mutant.site ? reach.ran || hit?.ran : reach.loaded || hit?.loaded;
  const doubt =
    (seen ? undefined : byTraps(mutant, log)) ??
    (mutant.site ? undefined : unlessBuilt(mutant, log));
  if (doubt) return doubt;

  const missed = {
    status: 'missed',
    ...(log.baseline.runner && { reachedBy: firstTests(reach) }),
  } as const;
  if (reach.differed.size > 0) return { ...missed, reason: 'not-asserted' };
  if (!neverDiffers(reach)) return missed;
  return { ...missed, reason: 'no-difference', hint: reach.switch?.watch?.hint };
}
