// More workers, once unmutated runs side by side have shown that they keep apart.
import type { Mutant } from '../../model/mutant.js';
import type { Launch, Suite } from '../../model/suite.js';
import { repoint } from '../../system/paths.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Established } from '../baseline/index.js';
import { wasSeen, type Observation, type Trial } from '../evidence.js';
import type { Executors } from '../executors/index.js';
import { rewrittenExecutor } from '../executors/rewritten.js';
import { switchedExecutor } from '../executors/switched.js';
import type { Bench, Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import { shareOut } from '../queue.js';
import { probeFolder, runSuite } from '../run.js';
import { withProbes } from '../versions.js';

/** Runs one trial. `deadline` is the bench's, or earlier. */
export type Worker = (trial: Trial, deadline: number) => Promise<Observation>;

interface Tree {
  workspace: Workspace;
  suite: Suite;
}

const COLLISION =
  'Using one worker: the tests fail when they run side by side. To use more, give each its own database, port or folder by BUGBAIT_WORKER.';

const SAMPLED_TESTS = 8;

const sampleOf = (tests: string[]) =>
  Array.from(
    { length: SAMPLED_TESTS },
    (_, n) => tests[Math.floor((n * tests.length) / SAMPLED_TESTS)]!,
  );

/** Workers for these tests, which share the switched tree. Tells whether there were any. */
export async function inOneTree(
  bench: Bench & Pick<Job, 'jobs'>,
  { leftBy }: Established,
  executors: Executors,
  { count, tests }: { count: number; tests: string[] },
  work: (workers: Worker[]) => Promise<unknown>,
): Promise<boolean> {
  const say = bench.jobs === undefined ? bench.host.log : bench.host.note;
  if (leftBy.runner.size > 0) {
    say('Using one worker: the tests leave files in the project, which another worker would find.');
    return false;
  }
  let keepApart = false;
  await executors.sideBySide(bench, count, async (several, files) => {
    const control = (some: string[], whole: boolean) =>
      shareOut([], several, (one) =>
        one.run(bench, {
          executor: 'warm',
          scope: { tests: some, whole, fresh: false },
          mutants: [],
        }),
      );
    // A shared database fails nearly any test. A rarer collision costs runs, and makes no catch.
    const isMany = tests.length > SAMPLED_TESTS;
    let controls = await (isMany ? control(sampleOf(tests), false) : control(files, true));
    // One of the sample may need an earlier test.
    if (isMany && controls.every(({ end }) => end === 'failed'))
      controls = await control(files, true);
    if (controls.some(({ end }) => end === 'failed')) say(COLLISION);
    keepApart = controls.every(({ end }) => end === 'passed');
    if (!keepApart) return;
    await work(
      several.map((one, worker) => async (trial, deadline) => ({
        ...(await one.run({ ...bench, deadline }, trial)),
        worker,
      })),
    );
  });
  return keepApart;
}

function relocate(suite: Suite, from: string, to: string): Suite {
  const moved = (text: string) => repoint(text, from, to);
  function move<T extends Launch>(launch: T): T {
    const env = Object.entries(launch.env).map(([name, value]) => [name, value && moved(value)]);
    const place = { command: moved(launch.command), cwd: moved(launch.cwd) };
    return { ...launch, ...place, env: Object.fromEntries(env) as Launch['env'] };
  }
  const steps = suite.steps.map((step) => ({
    ...move(step),
    incremental: step.incremental && move(step.incremental),
  }));
  return { ...suite, steps };
}

/** Runs the command in one tree, on switches of its own or rewritten. */
function inTree(
  job: Job,
  baseline: Established,
  { workspace, suite }: Tree,
  worker: number,
): Worker {
  const { switching } = baseline;
  const rewritten = rewrittenExecutor({ ...baseline, suite });

  const slot = switching?.slot(worker + 1);
  const steps = suite.steps.map((step) => ({ ...step, env: { ...step.env, ...slot?.env } }));
  const switched =
    switching &&
    switchedExecutor(
      baseline,
      { ...switching, suite: { ...suite, steps }, slot: () => slot! },
      () => false,
    );

  return async (trial, deadline) => {
    const bench = { ...job, workspace, deadline };
    workspace.clearLeftovers(baseline.leftBy.command);
    if (trial.executor === 'switched' && !baseline.runner) {
      const seen = (await switched!.suite(bench, trial))[0]!;
      // A process that lost its environment ran without the mutant.
      const isAstray = trial.mutants.length > 0 && switching!.slot(0).read().lines > 0;
      return { ...seen, worker, end: isAstray ? 'broke' : seen.end };
    }
    const seen = await rewritten(bench, trial);
    const step = seen.step && baseline.suite.steps[suite.steps.indexOf(seen.step)];
    return { ...seen, step, worker };
  };
}

/** Workers for the whole command, each in a tree of its own. None if the tests do not allow it. */
export async function inCopies(
  job: Job,
  baseline: Established,
  mutants: readonly Mutant[],
  count: number,
): Promise<Worker[]> {
  // The code that the baseline saw run must be seen to run in each copy.
  const files = new Set(mutants.map(({ file }) => file));
  const witnesses = baseline.mutants.filter(
    (one) => files.has(one.file) && wasSeen(baseline.reachOf(one)),
  );
  if (witnesses.length === 0) {
    job.host.log('Using one worker: without probes, nothing proves that the tests load a copy.');
    return [];
  }

  // A copy is made of the user's own code.
  await job.workspace.runWith([], async () => undefined);
  const trees = [{ workspace: job.workspace, suite: baseline.suite }];
  for (let number = 1; number < count; number++) {
    const workspace = await job.openCopy(number);
    trees.push({ workspace, suite: relocate(baseline.suite, job.workspace.root, workspace.root) });
  }
  const controls = await shareOut([], trees, async ({ workspace, suite }) => {
    const { versions, read } = withProbes(job.targets, probeFolder(workspace), witnesses);
    const run = await runSuite({ ...job, workspace }, suite, versions, baselineLimits(job));
    const seen = witnesses.filter((one) => wasSeen(read(run.fired)(one)));
    const loadsItsOwn =
      seen.length > 0 && witnesses.every((one) => !one.site || seen.includes(one));
    workspace.expectMutants();
    return { passed: run.passed, loadsItsOwn };
  });

  if (controls.some(({ passed }) => !passed)) job.host.note(COLLISION);
  else if (controls.some(({ loadsItsOwn }) => !loadsItsOwn)) {
    job.host.note(
      'Using one worker: the tests were not seen to run the code in a copy of the tree.',
    );
  } else return trees.map((tree, worker) => inTree(job, baseline, tree, worker));
  return [];
}
