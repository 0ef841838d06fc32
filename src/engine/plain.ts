// Spreads the plain engine's trials over workers, each in a tree of its own.
import type { Mutant } from '../model/mutant.js';
import type { Suite } from '../model/suite.js';
import type { Inquiry } from './inquiry.js';
import { baselineLimits, mutantLimits } from './limits.js';
import { COLLISION, shareOut } from './queue.js';
import { runSuite } from './run.js';
import { isShaky, type Trial } from './trial.js';
import { refuseIfAllRejected, runTrials } from './trials.js';
import { isSeen, withProbes } from './versions.js';

/** With fewer mutants each, a copy and its control cost more than they save. */
const LEAST_PER_WORKER = 2;

function relocate(suite: Suite, from: string, to: string): Suite {
  const root = new RegExp(`${from.replace(/[^\w]/g, '\\$&')}(?![\\w.-])`, 'g');
  const moved = (text: string) => text.replace(root, () => to);
  const steps = suite.steps.map((step) => ({
    ...step,
    command: moved(step.command),
    cwd: moved(step.cwd),
    env: Object.fromEntries(
      Object.entries(step.env).map(([name, value]) => [name, value && moved(value)]),
    ),
    // It would name the first tree.
    related: undefined,
  }));
  return { ...suite, steps };
}

/** One inquiry per worker, once unmutated runs side by side have shown that they keep apart. */
async function openWorkers(first: Inquiry, mutants: Mutant[]): Promise<Inquiry[]> {
  const { job, baseline } = first;
  const count = Math.min(job.jobs, Math.floor(mutants.length / LEAST_PER_WORKER));
  if (count < 2) return [first];
  if (!baseline.marks) {
    job.host.log('Using one worker: without probes, nothing proves that the tests load a copy.');
    return [first];
  }

  // The code that the baseline saw run must be seen to run in each copy.
  const files = new Set(mutants.map(({ file }) => file));
  const witnesses = job.order.filter(
    (mutant) => files.has(mutant.file) && isSeen(baseline.sightOf(mutant)),
  );
  // A copy is made of the user's own code.
  await job.workspace.runWith([], async () => undefined);
  const workers = [first];
  for (let number = 1; number < count; number++) {
    const workspace = await job.openCopy(number);
    const suite = relocate(baseline.suite, job.workspace.root, workspace.root);
    workers.push({ ...first, job: { ...job, workspace }, baseline: { ...baseline, suite } });
  }
  const controls = await shareOut([], workers, async (worker) => {
    const { versions, sightOf } = withProbes(worker.job, witnesses);
    const limits = { ...baselineLimits(job), reserve: baseline.limits.reserve };
    const run = await runSuite(worker.job, worker.baseline.suite, versions, limits);
    const seen = witnesses.filter((mutant) => isSeen(sightOf(mutant, run.fired)));
    const loadsItsOwn =
      seen.length > 0 && witnesses.every((mutant) => !mutant.site || seen.includes(mutant));
    return { run, loadsItsOwn };
  });

  for (const worker of workers) worker.job.workspace.expectMutants();

  if (controls.some(({ run }) => !run.passed)) job.host.note(COLLISION);
  else if (controls.some(({ loadsItsOwn }) => !loadsItsOwn)) {
    job.host.note(
      'Using one worker: the tests were not seen to run the code in a copy of the tree.',
    );
  } else {
    // Workers that share cores are slower than the baseline was. A copy's first build says nothing.
    const limits = controls.map(({ run }) => mutantLimits(job, run).seconds);
    const seconds = Math.max(baseline.limits.seconds, Math.min(...limits));
    for (const worker of workers.slice(1)) worker.baseline.limits = { ...baseline.limits, seconds };
    return workers;
  }
  return [first];
}

export async function runPlainTrials(
  inquiry: Inquiry,
  mutants: Mutant[],
  onTried: (mutant: Mutant) => void,
): Promise<void> {
  const { baseline, judgement } = inquiry;
  const workers = await openWorkers(inquiry, mutants);
  const results = await shareOut(mutants, workers, (worker, queue) =>
    runTrials(worker, queue, onTried),
  );
  const trials = results.flatMap((own) => [...own]);

  // A failure that came and went may have been a collision, so then every failure is tried alone.
  const mayHaveCollided = workers.length > 1 && baseline.flaky.size > 0;
  const mayHaveStarved = ({ run }: Trial) => workers.length > 1 && run.endedBy === 'time';
  const doubtful = trials.filter(
    ([, trial]) =>
      (mayHaveCollided && !trial.run.passed) || mayHaveStarved(trial) || isShaky(baseline, trial),
  );
  for (const [mutant] of doubtful) judgement.outcomes.delete(mutant);
  if (doubtful.length > 0)
    await runTrials(
      inquiry,
      doubtful.map(([mutant]) => mutant),
      onTried,
    );
  // One small wave of invalid mutants says nothing about the command.
  if (!inquiry.job.schedule) refuseIfAllRejected(trials.map(([, trial]) => trial));
}
