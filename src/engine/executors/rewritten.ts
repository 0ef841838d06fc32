// Writes a mutant, or a stand-in for it, into the source, and runs the command. This defines the truth.
import type { Mutant } from '../../model/mutant.js';
import { relaunch, type Step } from '../../model/suite.js';
import type { Version } from '../../workspace/planter.js';
import type { Established } from '../baseline/index.js';
import { patienceFor } from '../decide/hang.js';
import { trapsLoading } from '../decide/reach.js';
import { wasSeen, type Hit, type Observation, type Trial } from '../evidence.js';
import type { Bench } from '../job.js';
import { firedIn, isBuiltFrom, onceBuilt, probeFolder, runSuite, type RunLimits } from '../run.js';
import { perFile, sitesOf, withProbes, type Probed } from '../versions.js';
import { failedTestIn, limitsFor, observe, unable } from './observe.js';

const unprobed = (versions: Version[]): Probed => ({ versions, read: () => () => ({}) });

function plantingOf(bench: Bench, baseline: Established, { mutants, standIn }: Trial): Probed {
  const { targets, reachOf } = baseline;
  const [mutant] = mutants;
  if (!mutant) return unprobed([]);
  if (standIn === 'breakage')
    return unprobed(perFile(targets, [mutant], (target) => target.broken(mutant.conditional!)));
  if (standIn) {
    const atLoading = (one: Mutant) => standIn === 'trap' && trapsLoading(reachOf(one));
    return unprobed(
      perFile(targets, mutants, (target, own) =>
        target.trapped(own.some(atLoading) ? 'load' : sitesOf(own)),
      ),
    );
  }
  // A probe that was silent in the baseline, or that it did without, would say nothing here.
  return wasSeen(reachOf(mutant))
    ? withProbes(targets, probeFolder(bench.workspace), mutants, mutant)
    : unprobed(perFile(targets, mutants, (target) => target.mutated(mutant.edit)));
}

function stepsOf(
  { suite, switching }: Established,
  { scope, without = [] }: Trial,
  isBuilt: boolean,
): Step[] {
  if (scope === 'suite') return suite.steps.filter((step) => !without.includes(step));
  const runner = switching?.runner;
  const launches = runner?.path.narrowed?.(scope, isBuilt) ?? [];
  if (!runner || launches.length === 0) return [];
  const builds = suite.steps.filter(({ kind }) => kind === 'build');
  return [...builds, ...launches.map((launch) => relaunch(runner.step, launch))];
}

/** Patience with chosen tests counts from the first probe, so that no build or start uses it up. */
function fromTheSite(baseline: Established, limits: RunLimits, isReached: () => boolean) {
  let reachedAt: number | undefined;
  return {
    ...limits,
    seconds: limits.seconds + patienceFor(baseline, baseline.seconds),
    isOver(spent: number) {
      if (reachedAt === undefined && isReached()) reachedAt = spent;
      return spent - (reachedAt ?? Infinity) > limits.seconds;
    },
  };
}

export function rewrittenExecutor(
  baseline: Established,
): (bench: Bench, trial: Trial) => Promise<Observation> {
  /** The last mutant's planting, which a repeat need not build again. */
  let last:
    { mutant: Mutant; planting: Probed; keepsBuild: boolean; ranTests: boolean } | undefined;

  return async (bench, trial) => {
    const { mutants, standIn, from, scope, patience } = trial;
    const [mutant] = standIn ? [] : mutants;
    const repeat = mutant && last?.mutant === mutant ? last : undefined;
    const planting = repeat?.planting ?? plantingOf(bench, baseline, trial);
    const isBuilt = repeat?.ranTests === true && isBuiltFrom(bench, planting.versions);
    let steps = stepsOf(baseline, trial, isBuilt);
    if (steps.length === 0) return unable(trial);
    const isSeen = (fired: ReadonlySet<number>) =>
      mutant !== undefined && wasSeen(planting.read(fired)(mutant));
    let limits = limitsFor(baseline, trial);
    if (patience !== undefined && scope !== 'suite')
      limits = fromTheSite(baseline, limits, () => isSeen(firedIn(probeFolder(bench.workspace))));
    if (from) {
      const earlier = steps.slice(0, steps.indexOf(from));
      await runSuite(bench, { steps: earlier }, [], limits);
      steps = [from];
    }

    const skipsBuild =
      repeat?.keepsBuild && steps[0]?.kind === 'build' && isBuiltFrom(bench, planting.versions);
    let run = await runSuite(
      bench,
      { steps: skipsBuild ? onceBuilt(steps) : steps },
      planting.versions,
      limits,
    );
    // Build output that git tracks is put back after each run, so that repeat had no mutant.
    const lostBuild = skipsBuild && !isSeen(run.fired);
    if (lostBuild) run = await runSuite(bench, { steps }, planting.versions, limits);
    const failedTest = failedTestIn(baseline, run);
    last = mutant && {
      mutant,
      planting,
      ranTests: scope !== 'suite' && failedTest !== undefined,
      keepsBuild: !lostBuild && (repeat?.keepsBuild ?? true) && isSeen(run.firedLast),
    };

    const hits = new Map<Mutant, Hit>();
    if (mutant) {
      const seen = planting.read(run.fired)(mutant);
      hits.set(mutant, { ...seen, tests: new Set(), inLastStep: isSeen(run.firedLast) });
    }
    return { ...observe(baseline, trial, run), failedTest, hits };
  };
}
