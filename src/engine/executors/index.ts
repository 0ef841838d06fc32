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
  const { switching } = baseline;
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

  // A test could read what an earlier run wrote. Only a run that skips no step would write it again.
  const kinds = new Set(baseline.suite.steps.map(({ kind }) => kind));
  const clearLeftovers = ({ workspace }: Bench, isWhole: boolean) =>
    !kinds.has('build') && (isWhole || !kinds.has('opaque')) && workspace.clearLeftovers();

  return {
    rest,
    async run(bench, trial, replays) {
      if (trial.executor === 'warm' || trial.executor === 'selected') {
        if (!(await prepare(bench))) return [unable(trial)];
        return [
          await bench.workspace.runWith(switching!.versions, () => single!.run(bench, trial)),
        ];
      }
      // A resident may hold a port or a database.
      await rest();
      const writes = clearLeftovers(bench, trial.scope === 'suite' && !trial.without?.length);
      if (trial.executor === 'switched') {
        const riding = replays?.length && !writes && (await prepare(bench)) ? replays : [];
        return switched!.suite(bench, trial, riding);
      }
      prepared = false;
      return [await rewritten(bench, trial)];
    },
    async pair(bench, trials) {
      await rest();
      // Each would find the other's.
      if (clearLeftovers(bench, false)) return [];
      return (await prepare(bench)) ? switched!.pair(bench, trials) : [];
    },
    async replay(bench, replays) {
      await rest();
      clearLeftovers(bench, false);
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
