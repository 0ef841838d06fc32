// The fast engine. Whatever it cannot settle beyond doubt, it leaves to the plain one.
import type { Mutant } from '../../model/mutant.js';
import { Interruption } from '../job.js';
import type { Inquiry } from '../reach.js';
import { runBuilds } from '../run.js';
import { confirmSurvivors, type Survivors } from './confirm.js';
import type { Survey } from './probe.js';
import { createRanking, runsOutsideTests } from './ranking.js';
import { neverDiffers, testName } from './reasons.js';
import { warmTrials, type Finding } from './warm-trial.js';
import { createWorker } from './worker.js';

/** Judges what it can of `mutants`, and gives the rest. */
export async function runFastTrials(
  inquiry: Inquiry,
  survey: Survey,
  mutants: Mutant[],
  onTried: (mutant: Mutant) => void,
): Promise<Mutant[]> {
  const { job, baseline, judgement } = inquiry;
  const { board, hits } = survey;
  const rest = mutants.filter((mutant) => !board.switches.has(mutant));
  const survivors: Survivors = new Map();
  const catches = new Map<Mutant, { test?: string }>();
  const toTry: Mutant[] = [];

  for (const mutant of mutants.filter((one) => board.switches.has(one))) {
    const proof = neverDiffers(survey, mutant)
      ? board.switches.get(mutant)?.watch?.proof
      : undefined;
    if (proof === 'exact') judgement.outcomes.set(mutant, { status: 'missed' });
    else if (proof === 'likely') survivors.set(mutant, hits.ran(mutant));
    else toTry.push(mutant);
    if (toTry.at(-1) !== mutant) onTried(mutant);
  }

  // Another group's files have been built since the probe run.
  if (job.groups.length > 1) await runBuilds(job, survey.suite, board.versions, baseline.limits);
  const ranking = createRanking(survey, job.changedPaths);
  const worker = createWorker(job, baseline, survey, toTry.flatMap(ranking.candidates));
  const unreliable = new Set<string>();
  const tryWarm = warmTrials({ baseline, survey, worker, ranking, unreliable });
  const guarded = <T>(work: () => Promise<T>) => job.workspace.runWith(board.versions, work);
  const late = (mutant: Mutant) => Number(runsOutsideTests(survey, mutant));
  let interruption: Interruption | undefined;
  try {
    try {
      for (const mutant of toTry.toSorted((a, b) => late(a) - late(b))) {
        const finding: Finding = worker.usable()
          ? await guarded(() => tryWarm(mutant))
          : { kind: 'unclear' };
        if (finding.kind === 'caught') catches.set(mutant, finding);
        else if (finding.kind === 'endless')
          judgement.outcomes.set(mutant, { status: 'timeout', reason: 'time' });
        else if (finding.kind === 'unclear') rest.push(mutant);
        else survivors.set(mutant, finding.kind === 'survived' ? finding.tests : undefined);
        if (finding.kind !== 'unclear') onTried(mutant);
      }
    } catch (error) {
      if (!(error instanceof Interruption) || error.stop !== 'budget') throw error;
      // The time that was kept back goes to making sure of what has been found.
      interruption = error;
      baseline.limits.reserve = 0;
    }
    for (const [mutant, { test }] of catches) {
      if (test && unreliable.has(test)) rest.push(mutant);
      else
        judgement.outcomes.set(mutant, {
          status: 'caught',
          caughtBy: test && testName(job.workspace.root, test),
        });
    }
  } finally {
    await worker.close();
  }
  job.host.phase?.('confirmation');
  rest.push(...(await confirmSurvivors(inquiry, survey, survivors)));
  if (interruption) throw interruption;
  return rest;
}
