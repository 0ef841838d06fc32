// A test that has often passed need not fail so often, so a control may save several repeats.
import type { Mutant } from '../../model/mutant.js';
import type { Suite } from '../../model/suite.js';
import { failuresAfter } from '../decide/chance.js';
import type { Need } from '../decide/decision.js';
import type { Evidence } from '../evidence.js';

/** Past this many passes, no more of them save a repeat. */
const MOST_PASSES = 20;

/** Chosen tests fail this often anyway: among the likely ones, by themselves, and in order. */
const UNAVOIDABLE_FAILURES = 3;

function paysToControl(passes: number, catches: number, least: number): boolean {
  const cost = (more: number) => more + catches * Math.max(least, failuresAfter(passes + more));
  return Array.from({ length: MOST_PASSES }, (_, more) => more + 1).some((n) => cost(n) < cost(0));
}

/** Whether a control serves this need better than a repeat, with these mutants still to come. */
export function prefersControl(
  { executor, scope, repeats, without = [] }: Need,
  log: Evidence,
  suite: Suite,
  waiting: ReadonlySet<Mutant>,
  /** The test that first failed for each mutant so far. */
  catchers: readonly string[],
): boolean {
  if (!repeats || log.flaky.size > 0) return false;
  const { test } = repeats;
  const passes = log.passesOf(test);
  const wouldCount = passes > 0 && without.length === 0 && (scope === 'suite' || test);
  const costsTwoBuilds = executor === 'rewritten' && suite.steps[0]?.kind === 'build';
  const lastEnd = log.controlsOf(scope).at(-1)?.end ?? 'passed';
  if (!wouldCount || costsTwoBuilds || lastEnd !== 'passed' || passes >= MOST_PASSES) return false;

  // About half of those that the tests reach will be caught.
  if (scope === 'suite') return paysToControl(passes, 1 + waiting.size / 2, 0);
  const reached = [...waiting].filter((one) => log.baseline.reachOf(one).tests.has(test!));
  // But mostly by another test, so this one is trusted with only as many again as it has caught.
  const toCome = Math.min(reached.length / 2, catchers.filter((one) => one === test).length);
  return paysToControl(passes, 1 + toCome, UNAVOIDABLE_FAILURES);
}
