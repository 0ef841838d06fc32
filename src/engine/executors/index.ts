// One command's executors, and the order that they must keep in the tree that they share.
import { fileOf } from '../../model/fast-path.js';
import { relaunch, type Launch } from '../../model/suite.js';
import type { Established } from '../baseline/index.js';
import type { Observation, Trial } from '../evidence.js';
import type { Bench } from '../job.js';
import { baselineLimits } from '../limits.js';
import { isBuiltFrom, runBuilds, runSuite } from '../run.js';
import { unable } from './observe.js';
import { rewrittenExecutor } from './rewritten.js';
import { selectedExecutor, type SelectedExecutor } from './selected.js';
import { buildUnmutated } from './standing.js';
import { switchedExecutor } from './switched.js';

/** They only observe. Each throws an `Interruption` when the bench's time is up. */
export interface Executors {
  /** `replays` may share a run of the switched suite. Those without an observation did not. */
  run(bench: Bench, trial: Trial, replays?: readonly Trial[]): Promise<Observation[]>;
  /** See `SwitchedExecutor.pair`. */
  pair(bench: Bench, trials: Trial[]): Promise<Observation[]>;
  replay(bench: Bench, replays: readonly Trial[]): Promise<Observation[]>;
  /** Lends executors of chosen tests, for as long as `work` runs them side by side. */
  sideBySide(
    bench: Bench,
    count: number,
    work: (executors: SelectedExecutor[], files: string[]) => Promise<void>,
  ): Promise<void>;
  /** Ends what is kept warm. */
  rest(): Promise<void>;
}

export function createExecutors(baseline: Established): Executors {
  const { switching, leftBy } = baseline;
  const runner = switching?.runner;
  const tests = new Set(baseline.mutants.map((one) => baseline.reachOf(one).tests));
  const files = [...new Set([...tests].flatMap((own) => [...own].filter(Boolean).map(fileOf)))];
  let [prepared, obstacle]: [boolean, string?] = [false];
  const isPrepared = (bench: Bench) => prepared && isBuiltFrom(bench, switching!.versions);

  const rewritten = rewrittenExecutor(baseline);
  const switched = switching && switchedExecutor(baseline, switching, isPrepared);
  const hire = (worker: number, slot: number) =>
    selectedExecutor(baseline, switching!, runner!, { worker, slot, files });
  const single = runner && hire(0, 0);

  /** Builds what chosen tests need, unless that stands. Tells whether they can run. */
  async function prepare(bench: Bench): Promise<boolean> {
    if (!runner || !switching || obstacle) return false;
    if (isPrepared(bench)) return true;
    const { suite, versions } = switching;
    const limits = baselineLimits(baseline);
    const builds = suite.steps.filter(({ kind }) => kind === 'build');
    switching.slot(0).set([]);
    await buildUnmutated(bench, baseline, switching);
    if (!isBuiltFrom(bench, versions)) await runBuilds(bench, builds, versions, limits);
    const run = (launch: Launch) =>
      runSuite(bench, { steps: [relaunch(runner.step, launch)] }, versions, limits);
    obstacle = await runner.path.prepare?.(run, runner.folder);
    if (obstacle) bench.host.log(`\`${runner.step.label}\` cannot run single tests: ${obstacle}`);
    return (prepared = !obstacle);
  }

  const rest = async () => void (await single?.close());

  /** The leftovers that the resident made as it got ready, and may still need. */
  let itsOwn: string[] = [];

  async function runChosen(bench: Bench, trial: Trial): Promise<Observation> {
    const { workspace } = bench;
    if (!(await prepare(bench))) return unable(trial);
    const planted = <T>(work: () => Promise<T>) => workspace.runWith(switching!.versions, work);
    if (leftBy.runner.size > 0 && single!.isCold()) {
      workspace.clearLeftovers(leftBy.runner);
      await planted(() => single!.warmUp(bench));
      itsOwn = workspace.presentOf(leftBy.runner);
    }
    // Code that is loaded again would find them.
    if (itsOwn.length > 0 && trial.scope !== 'suite' && trial.scope.fresh) return unable(trial);
    workspace.clearLeftovers(leftBy.runner, itsOwn);
    return planted(() => single!.run(bench, trial));
  }

  return {
    rest,
    async run(bench, trial, replays) {
      if (trial.executor === 'warm' || trial.executor === 'selected')
        return [await runChosen(bench, trial)];
      // A resident may hold a port or a database.
      await rest();
      bench.workspace.clearLeftovers(trial.scope === 'suite' ? leftBy.command : leftBy.runner);
      if (trial.executor === 'switched') {
        // What a replay wrote could hide a survivor.
        const mayRide = replays?.length && leftBy.command.size === 0 && (await prepare(bench));
        return switched!.suite(bench, trial, mayRide ? replays : []);
      }
      prepared = false;
      return [await rewritten(bench, trial)];
    },
    async pair(bench, trials) {
      await rest();
      // Each would find the other's.
      if (leftBy.command.size > 0) return [];
      return (await prepare(bench)) ? switched!.pair(bench, trials) : [];
    },
    async replay(bench, replays) {
      await rest();
      bench.workspace.clearLeftovers(leftBy.runner);
      return (await prepare(bench)) ? switched!.replay(bench, replays) : replays.map(unable);
    },
    async sideBySide(bench, count, work) {
      if (!(await prepare(bench))) return;
      await rest();
      // A process that loses its environment sees slot 0, and must see no mutant there.
      switching!.slot(0).set([]);
      const several = Array.from({ length: count }, (_, worker) => hire(worker, worker + 1));
      await bench.workspace.runWith(switching!.versions, () =>
        work(several, files).finally(() => Promise.all(several.map((one) => one.close()))),
      );
    },
  };
}
