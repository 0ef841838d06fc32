// Runs the user's command on the switched files, with some mutants on, and replays catches on the way.
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReplayPlan } from '../../model/fast-path.js';
import { groupBy } from '../../model/group-by.js';
import { relaunch, replaceStep, type Step } from '../../model/suite.js';
import { readText } from '../../system/files.js';
import type { Established } from '../baseline/index.js';
import type { Runner, Switching } from '../baseline/instrument.js';
import type { Observation, Trial } from '../evidence.js';
import type { Bench } from '../job.js';
import { shareOut } from '../queue.js';
import { incrementally, isBuiltFrom, onceBuilt, runPlanted, runSuite, type Run } from '../run.js';
import type { Slot } from '../switches.js';
import { failedTestIn, limitsFor, observe, unable } from './observe.js';
import { buildStands, buildUnmutated } from './standing.js';

const testOf = ({ scope }: Trial) => (scope === 'suite' ? '' : (scope.tests[0] ?? ''));

/** Gives the steps that carry out the plan, and the means to read what came of it. */
function planReplays(
  { workspace }: Bench,
  { keyOf }: Switching,
  { step, path }: Runner,
  replays: readonly Trial[],
  stopsEarly: boolean,
) {
  const folder = mkdtempSync(join(workspace.scratch, 'replay'));
  const byTest = [...groupBy(replays, testOf)];
  const keysOf = (own: Trial[]) => own.flatMap(({ mutants }) => mutants.map(keyOf));
  const plan: ReplayPlan = {
    tests: Object.fromEntries(byTest.map(([test, own]) => [test, keysOf(own)])),
    stopsEarly,
    results: join(folder, 'results'),
  };
  writeFileSync(plan.results, '');
  writeFileSync(join(folder, 'plan.json'), JSON.stringify(plan));
  return {
    steps: path.replaying!(join(folder, 'plan.json'), plan).map((launch) => relaunch(step, launch)),
    read(): Observation[] {
      const lines = new Set(readText(plan.results)?.split('\n'));
      return replays.flatMap((trial): Observation[] => {
        const [test, mutant] = [testOf(trial), trial.mutants[0]!];
        const end = (['passed', 'failed'] as const).find((one) =>
          lines.has(`${one} ${keyOf(mutant)} ${test}`),
        );
        // A test that fails in its own turn too says nothing. In a shared run it gets another chance.
        if (!end || !lines.has(`passed 0 ${test}`)) return stopsEarly ? [unable(trial)] : [];
        const hits = new Map([[mutant, { ran: true, tests: new Set([test]) }]]);
        return [{ ...trial, end, hits, seconds: 0, failedTest: test }];
      });
    },
  };
}

export interface SwitchedExecutor {
  /** `replays` ride along, if they can. */
  suite(bench: Bench, trial: Trial, replays?: readonly Trial[]): Promise<Observation[]>;
  /**
   * Two runs of survivors side by side, in the one tree. A failure may be the other's doing, so only
   * passes are observed. Nothing if the command builds, which two must not do at once.
   */
  pair(bench: Bench, trials: Trial[]): Promise<Observation[]>;
  /** Runs the tests only as far as these need. */
  replay(bench: Bench, replays: readonly Trial[]): Promise<Observation[]>;
}

export function switchedExecutor(
  baseline: Established,
  switching: Switching,
  /** Whether the runner's own build of the switched files stands. */
  isPrepared: (bench: Bench) => boolean,
): SwitchedExecutor {
  const { suite, versions, runner } = switching;
  const slot = switching.slot(0);
  /** Build output that git tracks is put back after each run. */
  let keepsBuild = true;
  let stands: boolean | undefined;

  function direct(bench: Bench): Step[] {
    const launches = isPrepared(bench) ? (runner?.path.withoutBuilding?.() ?? []) : [];
    return launches.map((launch) => relaunch(runner!.step, launch));
  }

  function stepsFor(bench: Bench, trial: Trial, replays: readonly Trial[], isBuilt: boolean) {
    // Only tests' names show that no survivor led the tests round another.
    const needsNames = runner?.learnt === 'nameless' && trial.mutants.length > 1;
    const all = needsNames ? { ...suite, steps: [...suite.steps, runner.step] } : suite;
    const canRide = runner && replays.length > 0 && all.steps.includes(runner.step);
    const plan = canRide ? planReplays(bench, switching, runner, replays, false) : undefined;
    const riding = plan?.steps.length ? plan : undefined;
    const own = riding?.steps ?? (isBuilt ? direct(bench) : []);
    const { steps } = runner && own.length > 0 ? replaceStep(all, runner.step, own) : all;
    return { steps, riding };
  }

  function observed(trial: Trial, run: Run, from: Slot): Observation {
    const log = from.read();
    return {
      ...observe(baseline, trial, run),
      failedTest: failedTestIn(baseline, run),
      hits: new Map(trial.mutants.map((mutant) => [mutant, log.hitOf(mutant)])),
      count: log.count,
    };
  }

  return {
    async suite(bench, trial, replays = []) {
      stands ??= await buildStands(bench, baseline, switching);
      // Planted anew, the files are newer than all that was made from them.
      if (!stands) await bench.workspace.runWith([], () => Promise.resolve());
      else if (trial.mutants.length > 0) await buildUnmutated(bench, baseline, switching);
      const isBuilt = stands && keepsBuild && isBuiltFrom(bench, versions);
      const { steps, riding } = stepsFor(bench, trial, replays, isBuilt);
      const limits = riding
        ? limitsFor(baseline, { ...trial, mutants: [] })
        : limitsFor(baseline, trial, slot);
      const run = (some: Step[]) => {
        slot.set(trial.mutants);
        return runSuite(bench, { steps: some }, versions, limits);
      };

      let done = await run(isBuilt ? incrementally(onceBuilt(steps)) : steps);
      if (isBuilt && steps[0]?.kind === 'build' && slot.read().lines === 0) {
        keepsBuild = false;
        done = await run(steps);
      }
      const observation = observed(trial, done, slot);
      // A replay may be what was slow, or what ended the process.
      const isTainted = riding && observation.end !== 'passed' && trial.mutants.length === 1;
      return [...(isTainted ? [] : [observation]), ...(riding?.read() ?? [])];
    },

    async pair(bench, trials) {
      const onlyTests = onceBuilt(suite.steps).every(({ kind }) => kind === 'test');
      if (!keepsBuild || !isBuiltFrom(bench, versions) || !onlyTests || runner?.path.rebuild)
        return [];
      // A process that loses its environment sees slot 0, and must see no mutant there.
      slot.set([]);
      async function lane(trial: Trial, worker: number): Promise<Observation[]> {
        const own = switching.slot(worker + 1);
        const { steps } = stepsFor(bench, trial, [], true);
        const env = { ...own.env, BUGBAIT_WORKER: String(worker) };
        own.set(trial.mutants);
        const run = await runPlanted(
          bench,
          onceBuilt(steps).map((step) => relaunch(step, step, env)),
          limitsFor(baseline, { ...trial, mutants: [] }),
        );
        const seen = observed(trial, run, own);
        return seen.end === 'passed' ? [seen] : [];
      }
      const seen = await bench.workspace.runWith(versions, () =>
        shareOut([], [...trials.entries()], ([worker, trial]) => lane(trial, worker)),
      );
      return slot.read().lines > 0 ? [] : seen.flat();
    },

    async replay(bench, replays) {
      const plan = planReplays(bench, switching, runner!, replays, true);
      if (plan.steps.length === 0) return replays.map(unable);
      slot.set([]);
      const limits = limitsFor(baseline, { ...replays[0]!, mutants: [] });
      await runSuite(bench, plan, versions, limits);
      return plan.read();
    },
  };
}
