/**
 * Confirms survivors with the real command on the whole suite, since a selection misses what one
 * test leaves for another. Several are on at once, but a green run vouches for a mutant only if it
 * still ran in every test that ran it alone: another survivor may have led the tests round it.
 */
import type { Mutant } from '../../model/mutant.js';
import type { Suite } from '../../model/suite.js';
import type { Inquiry } from '../reach.js';
import { hidesFailure, onceBuilt, runSuite } from '../run.js';
import { runsOutsideTests } from './ranking.js';
import type { Survey } from './probe.js';

/** Each survivor with the tests that must run it; one with none is confirmed alone. */
export type Survivors = Map<Mutant, ReadonlySet<string> | undefined>;

/** A variant holds its own mutant only, so none can be on inside another. */
function clash({ file, site }: Mutant, other: Mutant): boolean {
  return file === other.file && site!.start < other.site!.end && other.site!.start < site!.end;
}

function intoBatches(mutants: Mutant[]): Mutant[][] {
  const batches: Mutant[][] = [];
  for (const mutant of mutants) {
    const batch = batches.find((members) => !members.some((other) => clash(mutant, other)));
    if (batch) batch.push(mutant);
    else batches.push([mutant]);
  }
  return batches;
}

/** Records those that are confirmed as missed. The rest need the plain engine. */
export async function confirmSurvivors(
  { job, baseline, judgement }: Inquiry,
  survey: Survey,
  survivors: Survivors,
): Promise<void> {
  const { board } = survey;

  async function confirm(batch: Mutant[]): Promise<void> {
    // What runs outside the tests may run in the build.
    const suite: Suite = batch.some((mutant) => runsOutsideTests(survey, mutant))
      ? survey.suite
      : onceBuilt(survey.suite);
    board.set(batch, survey.hits.longLoop ? undefined : 'impatient');
    const run = await runSuite(job, suite, board.versions, { ...baseline.limits, reserve: 0 });
    const hits = board.read();
    const green =
      run.passed &&
      (baseline.printsFailure || !hidesFailure(run)) &&
      (survey.hits.longLoop || !hits.longLoop);
    const isVouchedFor = (mutant: Mutant) => {
      const expected = batch.length === 1 ? [] : [...(survivors.get(mutant) ?? [])];
      return (
        green && hits.ran(mutant).size > 0 && expected.every((test) => hits.ran(mutant).has(test))
      );
    };
    for (const mutant of batch.filter(isVouchedFor))
      judgement.outcomes.set(mutant, { status: 'missed' });
    const rest = batch.filter((mutant) => !isVouchedFor(mutant));
    if (batch.length === 1) return;
    if (rest.length === batch.length) {
      await confirm(rest.slice(0, rest.length >>> 1));
      await confirm(rest.slice(rest.length >>> 1));
    } else if (rest.length > 0) await confirm(rest);
  }

  const all = [...survivors.keys()];
  const alone = all.filter((mutant) => !survivors.get(mutant)).map((mutant) => [mutant]);
  for (const batch of [...intoBatches(all.filter((mutant) => survivors.get(mutant))), ...alone])
    await confirm(batch);
}
