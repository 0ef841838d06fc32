// A test that has often passed need not fail so often, so a control may save several repeats.
import type { Mutant } from '../../model/mutant.js';
import type { Suite } from '../../model/suite.js';
import { failuresAfter } from '../decide/chance.js';
import type { Need } from '../decide/decision.js';
import type { Evidence } from '../evidence.js';

/** Past this many passes, no more of them save a repeat. */
const MOST_PASSES = 20;

function paysToControl(passes: number, catches: number): boolean {
  const cost = (more: number) => more + catches * failuresAfter(passes + more);
  return Array.from({ length: MOST_PASSES }, (_, more) => more + 1).some((n) => cost(n) < cost(0));
}

/** Whether a control serves this need better than a repeat, with these mutants still to come. */
export function prefersControl(
  { executor, scope, repeats, without = [] }: Need,
  log: Evidence,
  suite: Suite,
  waiting: ReadonlySet<Mutant>,
): boolean {
  if (!repeats || log.flaky.size > 0) return false;
  const { test } = repeats;
  const passes = log.passesOf(test);
  const wouldCount = passes > 0 && without.length === 0 && (scope === 'suite' || test);
  const costsTwoBuilds = executor === 'rewritten' && suite.steps[0]?.kind === 'build';
  const lastEnd = log.controlsOf(scope).at(-1)?.end ?? 'passed';
  if (!wouldCount || costsTwoBuilds || lastEnd !== 'passed' || passes >= MOST_PASSES) return false;

  const reaches = (one: Mutant) => scope === 'suite' || log.baseline.reachOf(one).tests.has(test!);
  // About half of those that the test reaches will be caught by it.
  return paysToControl(passes, 1 + [...waiting].filter(reaches).length / 2);
}
