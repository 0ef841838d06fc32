// Joins needs that one run of the suite can serve.
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import { filesOf } from '../decide/decision.js';
import { standInPlace } from '../decide/reach.js';
import { mayShare } from '../decide/sharing.js';
import type { Evidence, Trial } from '../evidence.js';
import { trialFor, type Pending } from './round.js';

/** The first of these, with as many others as can join it. `units` cannot be parted. */
function gather(units: Pending[][], fits: (a: Mutant, b: Mutant) => boolean): Trial {
  const batch: Pending[][] = [];
  let most = Infinity;
  for (const unit of units) {
    const limit = Math.min(most, ...unit.map(({ need }) => need.company ?? 1));
    const joins = (member: Pending[]) => fits(member[0]!.mutant, unit[0]!.mutant);
    if (batch.length >= limit || !batch.every(joins)) continue;
    batch.push(unit);
    most = limit;
  }
  const members = batch.flat();
  return trialFor(
    members[0]!.need,
    members.map(({ mutant }) => mutant),
  );
}

/** Those that need only their files may join a run of the suite, or else run all of their files. */
export function survivorBatch(pending: readonly Pending[], log: Evidence): Trial {
  const needsSuite = ({ need }: Pending) => Number(need.scope === 'suite');
  const units = pending.toSorted((a, b) => needsSuite(b) - needsSuite(a)).map((one) => [one]);
  const trial = gather(units, (a, b) => mayShare(a, b, log));
  if (trial.scope === 'suite') return trial;
  const files = trial.mutants.flatMap((one) => filesOf(log.baseline.reachOf(one).tests));
  return { ...trial, scope: { ...trial.scope, tests: [...new Set(files)] } };
}

export function standInBatch(pending: readonly Pending[], { baseline }: Evidence): Trial {
  const { standIn } = pending[0]!.need;
  const alike = pending.filter(({ need }) => need.standIn === standIn);
  const places = groupBy(alike, ({ mutant }) =>
    standInPlace(mutant, standIn!, baseline.reachOf(mutant)),
  );
  return gather([...places.values()], () => true);
}
