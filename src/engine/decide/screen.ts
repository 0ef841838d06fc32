// A first look at a mutant, in one trial. It gives no verdict, and says only where to look closer.
import type { Mutant } from '../../model/mutant.js';
import type { Entry, Evidence } from '../evidence.js';
import { actsOnLoading, isNeed, trialsOf, type Decision } from './decision.js';
import { decide } from './index.js';
import { candidatesOf } from './watch.js';

const DONE: Decision = { status: 'untried' };

export const firstTrialOf = (mutant: Mutant, log: Evidence): Entry | undefined =>
  trialsOf(mutant, log).find(({ end }) => end !== 'broke');

/** Where tests can be chosen, only the wanted ones are tried. */
export function screen(
  mutant: Mutant,
  log: Evidence,
  isWanted: (test: string) => boolean,
): Decision {
  const need = firstTrialOf(mutant, log) ? DONE : decide(mutant, log);
  if (!isNeed(need)) return DONE;
  const { scope, standIn } = need;
  if (scope !== 'suite') {
    const tests = scope.whole ? scope.tests : scope.tests.filter(isWanted);
    return tests.length > 0 ? { ...need, scope: { ...scope, tests } } : DONE;
  }
  if (standIn) return need;
  const { baseline } = log;
  const reach = baseline.reachOf(mutant);
  const isUnseen =
    baseline.runner &&
    reach.switch &&
    !actsOnLoading(reach) &&
    candidatesOf(mutant, baseline).length === 0;
  return isUnseen ? DONE : { ...need, company: 1 };
}
