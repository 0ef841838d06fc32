import { remember } from '../model/hints.js';
import type { Mutant } from '../model/mutant.js';
import { MOST_SLOW, shareOf } from '../model/shard.js';
import { relaunch } from '../model/suite.js';
import { establishBaseline } from './baseline.js';
import { unrunTests } from './changed-tests.js';
import { chooseMutants } from './choice.js';
import { runFastTrials } from './fast/index.js';
import { explainSurvivor, testName } from './fast/reasons.js';
import type { Inquiry } from './inquiry.js';
import {
  Interruption,
  type Choice,
  type Group,
  type Job,
  type Judgement,
  type Knowledge,
} from './job.js';
import { progressCounter } from './progress.js';
import { settleUnprobed } from './reach.js';
import { runBuilds } from './run.js';
import { runPlainTrials } from './plain.js';
import { trySecondSuite } from './second-suite.js';

/** The closing control may be slower than the baseline was. */
const CONTROL_MARGIN = 1.5;

/** The fast engine must still confirm its survivors. */
const CONFIRMING_MARGIN = 3;

/** Takes switches and probes out of the build output, however late it is. */
async function rebuild({ job, baseline }: Inquiry): Promise<void> {
  const { survey, suite, limits } = baseline;
  job.host.phase?.('rebuild');
  const launch = survey?.path.rebuild;
  const own = launch ? [{ ...relaunch(survey.step, launch), kind: 'build' as const }] : [];
  const steps = [...suite.steps, ...own];
  await runBuilds({ ...job, deadline: Infinity }, { ...suite, steps }, [], limits);
}

/** Tells whether the build output may still hold switches. */
async function tryGroup(
  inquiry: Inquiry,
  mutants: Mutant[],
  onTried: (mutant: Mutant) => void,
  afford: (slow: Mutant[]) => Mutant[],
): Promise<boolean> {
  const { job, baseline, judgement } = inquiry;
  const { survey, slowBecause } = baseline;
  if (slowBecause && mutants.length > 0)
    job.host.log(`Running the whole command for each mutant: ${slowBecause}.`);
  job.host.phase?.('trials');
  if (!survey) return runPlainTrials(inquiry, afford(mutants), onTried).then(() => false);

  try {
    // A flaky suite needs the plain engine's repeats.
    const rest = afford(
      baseline.flaky.size > 0 ? mutants : await runFastTrials(inquiry, survey, mutants, onTried),
    );
    job.host.phase?.('plain trials');
    if (rest.length > 0) {
      job.host.log(
        `Running the whole command for ${rest.length} of the mutants, which the fast path could not settle.`,
      );
      await runPlainTrials(inquiry, rest, onTried);
    }
    return rest.length === 0;
  } finally {
    for (const mutant of mutants) {
      if (judgement.outcomes.get(mutant)?.status !== 'missed') continue;
      judgement.outcomes.set(mutant, explainSurvivor(job.workspace.root, survey, mutant));
    }
  }
}

function knowledgeOf(job: Job, inquiries: Map<Group, Inquiry>, { outcomes }: Judgement): Knowledge {
  const owners = new Map<Mutant, Inquiry>();
  for (const [{ mutants }, inquiry] of inquiries)
    for (const one of mutants) owners.set(one, inquiry);
  return {
    outcomes,
    ran: (mutant) => owners.get(mutant)?.baseline.sightOf(mutant).ran === true,
    testsOf(mutant) {
      const tests = owners.get(mutant)?.baseline.survey?.hits.ran(mutant);
      return tests && [...tests].filter(Boolean).map((test) => testName(job.workspace.root, test));
    },
  };
}

/** `switched` holds the groups whose build output may hold switches or probes. */
async function judgeAll(
  job: Job,
  judgement: Judgement,
  switched: Set<Inquiry>,
  choose: Choice,
): Promise<void> {
  const inquiries = new Map<Group, Inquiry>();
  for (const group of job.groups) {
    job.host.phase?.('probe run');
    const baseline = await establishBaseline(job, group);
    baseline.limits.reserve =
      (baseline.survey ? CONFIRMING_MARGIN : CONTROL_MARGIN) * baseline.seconds + 0.5;
    judgement.commands.set(group, baseline.command);
    const inquiry = { job, baseline, judgement };
    inquiries.set(group, inquiry);
    switched.add(inquiry);
    await settleUnprobed(inquiry, group.mutants);
  }

  job.workspace.expectMutants();
  const open = job.order.filter(
    (one) => !one.standIn && !judgement.outcomes.has(one) && !judgement.unassessed.has(one),
  );
  const surveys = [...inquiries.values()].map(({ baseline }) => baseline.survey);
  judgement.chosen = choose(open, (one) => surveys.some((own) => own?.board.switches.has(one)));
  // What the fast engine hands back needs the whole command too.
  let slowLeft = job.max === undefined && !job.schedule ? MOST_SLOW : Infinity;
  const afford = (slow: Mutant[]) => slow.filter(() => slowLeft-- > 0);
  const waves = job.schedule?.(open, knowledgeOf(job, inquiries, judgement)) ?? [
    shareOf(judgement.chosen, job.shard),
  ];
  for (const wave of waves) {
    const onTried = progressCounter(job.host, wave.length);
    for (const [group, inquiry] of inquiries) {
      const own = new Set(group.mutants);
      const mutants = wave.filter((mutant) => own.has(mutant));
      switched.add(inquiry);
      if (!(await tryGroup(inquiry, mutants, onTried, afford))) switched.delete(inquiry);
    }
  }
  const planted = (inquiry: Inquiry) => switched.add(inquiry);
  judgement.unrun = await unrunTests(job, judgement, [...inquiries.values()], planted);
}

/** Baseline and probe run, then trials between controls. An interruption keeps what is sure. */
export async function judgeMutants(
  job: Job,
  choose: Choice = (open, isFast) => chooseMutants(open, isFast, job.max),
): Promise<Judgement> {
  const judgement: Judgement = { outcomes: new Map(), unassessed: new Map(), commands: new Map() };
  const switched = new Set<Inquiry>();
  const stop = (error: unknown) => {
    if (!(error instanceof Interruption)) throw error;
    judgement.stopped = error.stop;
  };
  await judgeAll(job, judgement, switched, choose).catch(stop);
  for (const inquiry of switched) await rebuild(inquiry).catch(stop);
  for (const test of judgement.unrun ?? [])
    if (!judgement.stopped) await trySecondSuite(job, judgement, test, judgeMutants);
  judgement.unrun = judgement.unrun?.filter(({ suites }) => !suites);
  for (const [{ id }, outcome] of judgement.outcomes) {
    if (outcome.status === 'caught' && outcome.caughtBy)
      remember(job.hints.catchers, id, outcome.caughtBy);
  }
  job.host.phase?.('clean-up');
  return judgement;
}
