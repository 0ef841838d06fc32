// The fast engine. Whatever it cannot settle beyond doubt, it leaves to the plain one.
import { remember } from '../../model/hints.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch, type Launch } from '../../model/suite.js';
import type { Inquiry } from '../inquiry.js';
import { Interruption } from '../job.js';
import { baselineLimits } from '../limits.js';
import { runBuilds, runSuite } from '../run.js';
import { confirmSurvivors, type Survivors } from './confirm.js';
import { createCrew, type Crew } from './crew.js';
import type { Survey } from './probe.js';
import { neverDiffers, testName } from './reasons.js';

/** Builds what the trials need, or says why there can be none. */
async function prepare(
  { job, baseline }: Inquiry,
  { board, path, folder, step, suite }: Survey,
): Promise<string | undefined> {
  // Other files may have been built since the probe run: another group's, or an earlier wave's.
  if (job.groups.length > 1 || job.schedule)
    await runBuilds(job, suite, board.versions, baseline.limits);
  const run = (launch: Launch) =>
    runSuite(
      job,
      { steps: [relaunch(step, launch)], notes: [] },
      board.versions,
      baselineLimits(job),
    );
  return path.prepare?.(run, folder);
}

/** Records the crew's catches and hangs, and adds its survivors to `survivors`. */
function accept({ job, judgement }: Inquiry, crew: Crew, survivors: Survivors): void {
  for (const [mutant, finding] of crew.findings) {
    if (finding.kind === 'endless')
      judgement.outcomes.set(mutant, { status: 'timeout', reason: 'time' });
    else if (finding.kind === 'survived') survivors.set(mutant, finding);
    else if (finding.kind === 'alone') survivors.set(mutant, undefined);
    else if (finding.kind === 'caught' && !crew.unreliable.has(finding.test ?? '')) {
      const caughtBy = finding.test && testName(job.workspace.root, finding.test);
      judgement.outcomes.set(mutant, { status: 'caught', caughtBy });
      if (caughtBy && !finding.selection.whole)
        remember(job.hints.seconds, caughtBy, Number(finding.seconds.toFixed(3)));
    }
  }
}

/** Judges what it can of `mutants`, and gives the rest. */
export async function runFastTrials(
  inquiry: Inquiry,
  survey: Survey,
  mutants: Mutant[],
  onTried: (mutant: Mutant) => void,
): Promise<Mutant[]> {
  const { job, judgement } = inquiry;
  const { board, hits } = survey;
  const survivors: Survivors = new Map();
  const toTry: Mutant[] = [];
  for (const mutant of mutants.filter((one) => board.switches.has(one))) {
    const proof = neverDiffers(survey, mutant)
      ? board.switches.get(mutant)?.watch?.proof
      : undefined;
    if (proof === 'exact') judgement.outcomes.set(mutant, { status: 'missed' });
    else if (proof === 'likely')
      survivors.set(mutant, { tests: hits.ran(mutant), files: new Set() });
    else toTry.push(mutant);
    if (toTry.at(-1) !== mutant) onTried(mutant);
  }

  const obstacle = toTry.length > 0 ? await prepare(inquiry, survey) : undefined;
  if (obstacle) job.host.log(`\`${survey.step.label}\` cannot run single tests: ${obstacle}`);
  const crew = createCrew(inquiry, survey, obstacle ? [] : toTry);
  let interruption: Interruption | undefined;
  try {
    await crew.tryAll(onTried).catch((error: unknown) => {
      if (!(error instanceof Interruption) || error.stop !== 'budget') throw error;
      // The time that was kept back goes to making sure of what has been found.
      interruption = error;
    });
  } finally {
    accept(inquiry, crew, survivors);
    await crew.close();
  }
  job.host.phase?.('confirmation');
  // In the order of `mutants`, whichever worker finished first.
  const ordered = mutants
    .filter((mutant) => survivors.has(mutant))
    .map((mutant) => [mutant, survivors.get(mutant)] as const);
  await confirmSurvivors(inquiry, survey, new Map(ordered));
  if (interruption) throw interruption;
  return mutants.filter((mutant) => !judgement.outcomes.has(mutant));
}
