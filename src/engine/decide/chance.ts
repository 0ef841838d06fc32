// How often a test must fail before chance is ruled out.
import type { Mutant } from '../../model/mutant.js';
import { covers, type Evidence } from '../evidence.js';

/** A test that fails this often by itself may catch at most one survivor in a thousand. */
const FLAKE_RATE = 0.2;
/** Under that, since a survivor may meet the test in up to three runs. */
const MOST_CHANCE = 0.0007;
const FEWEST_FAILURES = 2;
/** Once flakiness has shown, passes say little, as nobody knows whose the other failures were. */
const IN_A_FLAKY_SUITE = 5;
const OF_A_FLAKY_TEST = 8;

/** The more often a test has passed, the less likely it is to be flaky: from five failures to two. */
export function failuresAfter(passes: number): number {
  const unnoticed = (1 - FLAKE_RATE) ** passes;
  const needed = Math.log(MOST_CHANCE / unnoticed) / Math.log(FLAKE_RATE);
  return Math.max(FEWEST_FAILURES, Math.ceil(needed));
}

/** `test` is absent if the runner named none. */
export function failuresNeeded(mutant: Mutant, log: Evidence, test: string | undefined): number {
  if (log.flaky.size > 0)
    return test === undefined || log.flaky.has(test) ? OF_A_FLAKY_TEST : IN_A_FLAKY_SUITE;
  const mayHavePassedIt = log
    .of(mutant)
    .some(
      ({ end, scope, standIn, from }) =>
        end === 'passed' && !standIn && !from && (!test?.includes('::') || covers(scope, test)),
    );
  return failuresAfter(log.passesOf(test)) + Number(mayHavePassedIt);
}
