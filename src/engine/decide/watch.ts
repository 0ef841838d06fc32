// What the baseline's comparison of values says about where a mutant can show.
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import type { Baseline, Reach } from '../evidence.js';
import { memo } from '../memo.js';
import { actsOnLoading } from './decision.js';

export function neverDiffers(reach: Reach): boolean {
  return reach.switch?.watch !== undefined && reach.differed.size + reach.unknown.size === 0;
}

/** No test need be asked about it, though the suite may be. */
export const isIdle = (reach: Reach): boolean =>
  neverDiffers(reach) && reach.switch?.watch?.proof !== 'weak';

const byFile = memo(({ mutants }: Baseline) => groupBy(mutants, ({ file }) => file));

/** The mutants of its file. */
export const siblingsOf = ({ file }: Mutant, baseline: Baseline): Mutant[] =>
  byFile(baseline).get(file) ?? [];

/** What is worked out on loading shows wherever the file's other code runs. */
function testsAround(mutant: Mutant, baseline: Baseline): string[] {
  const siblings = siblingsOf(mutant, baseline);
  const close = siblings.filter((other) => other.function === mutant.function);
  const sets = new Set([...close, ...siblings].map((other) => baseline.reachOf(other).tests));
  const tests = new Set<string>();
  for (const own of sets) for (const test of own) tests.add(test);
  return [...tests].filter(Boolean);
}

const candidates = memo((baseline: Baseline) => {
  const around = new Map<string, string[]>();
  return memo((mutant: Mutant) => {
    const reach = baseline.reachOf(mutant);
    const proof = reach.switch?.watch?.proof ?? 'weak';
    if (isIdle(reach)) return [];
    if (!actsOnLoading(reach)) {
      const tells = (test: string) => reach.differed.has(test) || reach.unknown.has(test);
      return [...reach.tests].filter((test) => proof === 'weak' || tells(test));
    }
    const place = `${mutant.function} ${mutant.file}`;
    if (!around.has(place)) around.set(place, testsAround(mutant, baseline));
    return around.get(place)!;
  });
});

/** The tests in which the mutant could first make a difference, in the suite's order. */
export const candidatesOf = (mutant: Mutant, baseline: Baseline): string[] =>
  candidates(baseline)(mutant);

const telling = memo((baseline: Baseline) =>
  memo((mutant: Mutant) => {
    const { differed, unknown, switch: own } = baseline.reachOf(mutant);
    const all = candidatesOf(mutant, baseline);
    return own?.watch ? all.filter((test) => differed.has(test) || unknown.has(test)) : all;
  }),
);

/** Those of them in which it does more than skip a call whose result it matches. */
export const tellingTestsOf = (mutant: Mutant, baseline: Baseline): string[] =>
  telling(baseline)(mutant);
