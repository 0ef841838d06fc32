/**
 * Confirms survivors with the real command on the whole suite, since a selection misses what one
 * test leaves for another. Several are on at once, but a green run vouches for a mutant only if it
 * still ran in every test that ran it alone: another survivor may have led the tests round it.
 */
import { overlap } from '../../model/edit.js';
import { fileOf } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch, replaceStep, type Suite } from '../../model/suite.js';
import type { Inquiry } from '../inquiry.js';
import { hidesFailure, onceBuilt, runSuite } from '../run.js';
import { runsOutsideTests } from './ranking.js';
import type { Hits } from './board.js';
import type { Survey } from './probe.js';
import type { Passage } from './warm-trial.js';

/** Each survivor with what it got past; one with nothing is confirmed alone. */
export type Survivors = Map<Mutant, Passage | undefined>;

/** A variant holds its own mutant only, so none can be on inside another. */
function sitesOverlap({ file, site }: Mutant, other: Mutant): boolean {
  return file === other.file && overlap(site!, other.site!);
}

function intoBatches(mutants: Mutant[], clash: (a: Mutant, b: Mutant) => boolean): Mutant[][] {
  const batches: Mutant[][] = [];
  for (const mutant of mutants) {
    const batch = batches.find((members) => !members.some((other) => clash(mutant, other)));
    if (batch) batch.push(mutant);
    else batches.push([mutant]);
  }
  return batches;
}

function withoutBuilding({ suite, step, path }: Survey): Suite {
  const direct = path.withoutBuilding?.().map((launch) => relaunch(step, launch)) ?? [];
  return onceBuilt(direct.length > 0 ? replaceStep(suite, step, direct) : suite);
}

/** Records those that are confirmed as missed. The rest need the plain engine. */
export async function confirmSurvivors(
  { job, baseline, judgement }: Inquiry,
  survey: Survey,
  survivors: Survivors,
): Promise<void> {
  const { board } = survey;

  /**
   * What acts on loading may show in any test, and no log tells where. So `other` could hide it
   * wherever it runs, except in the files that `mutant` has passed by itself.
   */
  const mayHide = (other: Mutant, mutant: Mutant, hits: Hits) =>
    runsOutsideTests(survey, mutant) &&
    [...hits.ran(other)].some((test) => !test || !survivors.get(mutant)?.files.has(fileOf(test)));

  const clash = (a: Mutant, b: Mutant) =>
    !survivors.get(a) ||
    !survivors.get(b) ||
    sitesOverlap(a, b) ||
    mayHide(a, b, survey.hits) ||
    mayHide(b, a, survey.hits);

  function actedAsAlone(mutant: Mutant, batch: Mutant[], hits: Hits): boolean {
    const others = batch.filter((other) => other !== mutant);
    const expected = others.length === 0 ? [] : [...(survivors.get(mutant)?.tests ?? [])];
    return (
      hits.ran(mutant).size > 0 &&
      expected.every((test) => hits.ran(mutant).has(test)) &&
      !others.some((other) => mayHide(other, mutant, hits))
    );
  }

  async function confirm(batch: Mutant[]): Promise<void> {
    // What runs outside the tests may run in the build.
    const suite: Suite = batch.some((mutant) => runsOutsideTests(survey, mutant))
      ? survey.suite
      : withoutBuilding(survey);
    board.set(batch, survey.hits.longLoop ? undefined : 'impatient');
    const run = await runSuite(job, suite, board.versions, { ...baseline.limits, reserve: 0 });
    const hits = board.read();
    const green =
      run.passed &&
      (baseline.printsFailure || !hidesFailure(run)) &&
      (survey.hits.longLoop || !hits.longLoop);
    const isVouchedFor = (mutant: Mutant) => green && actedAsAlone(mutant, batch, hits);
    for (const mutant of batch.filter(isVouchedFor))
      judgement.outcomes.set(mutant, { status: 'missed' });
    const rest = batch.filter((mutant) => !isVouchedFor(mutant));
    if (batch.length === 1) return;
    if (rest.length === batch.length) {
      // One that acts on loading has had the narrowest trial, so it is the first suspect.
      const loading = rest.filter((mutant) => runsOutsideTests(survey, mutant));
      const suspects = loading.length === 1 ? loading : rest.slice(0, rest.length >>> 1);
      await confirm(suspects);
      await confirm(rest.filter((mutant) => !suspects.includes(mutant)));
    } else if (rest.length > 0) await confirm(rest);
  }

  for (const batch of intoBatches([...survivors.keys()], clash)) await confirm(batch);
}
