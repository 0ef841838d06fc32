// Finds the runner that an opaque step started, and what its tests reach when it runs by itself.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf, type FastPath } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch, undoing, type Step, type Suite } from '../../model/suite.js';
import type { Lineage } from '../../system/lineage.js';
import type { Reach } from '../evidence.js';
import type { Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import { hidesFailure, runSuite } from '../run.js';
import type { SwitchLog } from '../switches.js';
import { targetOf } from '../versions.js';
import type { Instrumented, Runner } from './instrument.js';
import { closestStep } from './step.js';

/** Learning costs up to two runs of the suite, which fewer mutants do not repay. */
const WORTH_LEARNING = 3;
const OUTSIDE_TESTS: ReadonlySet<string> = new Set(['']);

/** The outermost runner of each lineage, since a test may start another. */
function runnersIn({ workspace }: Job, suite: Suite, lineages: readonly Lineage[]) {
  const unset = undoing(workspace.env);
  const known = new Map<number, Step | undefined>();
  const found = lineages.map((lineage) =>
    lineage.reduce<Step | undefined>((outer, start) => {
      if (outer) return outer;
      if (!known.has(start.pid))
        known.set(start.pid, suite.stepFor?.({ ...start, env: { ...unset, ...start.env } }));
      return known.get(start.pid);
    }, undefined),
  );
  const steps = [...new Set(found)].filter((step) => step !== undefined);
  return { steps, hasStrangers: found.includes(undefined) };
}

const namedIn = (tests: Iterable<string>) => [...tests].filter(Boolean);

/** Only what holds for a runner that is started without the rest of its command. */
function onItsOwn(path: FastPath, files: ReadonlySet<string>): FastPath {
  return {
    ...path,
    // It may run an installed or built copy, which only the command brings up to date.
    narrowed: undefined,
    failedIn(output) {
      // The command's output may name a test of another runner.
      const test = path.failedIn?.(output);
      return test && files.has(fileOf(test)) ? test : undefined;
    },
  };
}

/** The command's reach, with the names of the runner's tests. */
function withNames(reach: Reach, mutant: Mutant, own: SwitchLog): Reach {
  const either = (named: ReadonlySet<string>, all: ReadonlySet<string>) =>
    named.size > 0 || all.size === 0 ? named : OUTSIDE_TESTS;
  return {
    ...reach,
    tests: own.hitOf(mutant).tests,
    differed: either(own.differed(mutant), reach.differed),
    unknown: either(own.unknown(mutant), reach.unknown),
  };
}

/** The same green run, with a runner if one can be learnt from it, or else with the reason. */
export async function withLearntRunner(
  job: Job,
  mutants: readonly Mutant[],
  green: Instrumented,
): Promise<Instrumented> {
  const { switching, lineages, ...rest } = green;
  if (!switching || !lineages) return green;
  const without = (obstacle = switching.obstacle) => ({
    ...rest,
    switching: { ...switching, obstacle },
  });
  const reached = mutants.filter((one) => green.reachOf(one).tests.size > 0);
  const { steps, hasStrangers } = runnersIn(job, switching.suite, lineages);
  const found = closestStep(job, reached, { steps });
  if (!found?.fast) return without();
  const { label, fast: path } = found;
  if (typeof path === 'string') return without(path);
  if (reached.filter((one) => green.reachOf(one).switch).length < WORTH_LEARNING)
    return without(`so few mutants do not repay starting \`${label}\` by itself`);

  const folder = mkdtempSync(join(job.workspace.scratch, 'built'));
  // First, since `env` may name what is kept there.
  const keeping = path.keeping?.(folder);
  const step = { ...found, env: { ...found.env, ...path.env } };
  // Other languages' runtimes keep no record.
  const speaks = ({ file }: Mutant) =>
    step.home?.languages.includes(targetOf(job.targets, file).language);
  const onlyRunners = !hasStrangers && reached.every(speaks);
  const isAlone = onlyRunners && steps.length === 1;
  const named = [...new Set(reached.flatMap((one) => namedIn(green.reachOf(one).tests)))];
  // With names in the log, and no doubt whose they are, the files that matter will do as a control.
  const few =
    named.length > 0 && isAlone && !keeping && !path.prepare
      ? (path.once?.({ tests: [...new Set(named.map(fileOf))], whole: true, fresh: false }) ?? [])
      : [];
  const launches = few.length > 0 ? few : [keeping ?? step];

  const slot = switching.slot(0);
  slot.set([], 'watch');
  const control = await runSuite(
    job,
    { steps: launches.map((launch) => relaunch(step, launch)) },
    switching.versions,
    { ...baselineLimits(job), seconds: 5 + 2 * green.run.seconds },
  );
  // At once, since it deletes what holds the environment.
  const lost = path.obstacle?.(folder);
  const own = slot.read();
  if (!control.passed || hidesFailure(control))
    return without(`\`${label}\` does not pass without the rest of the command`);
  const files = new Set(reached.flatMap((one) => namedIn(own.hitOf(one).tests).map(fileOf)));
  if (files.size === 0) return without(lost ?? `no test of \`${label}\` was seen to run the code`);

  function reachOf(mutant: Mutant): Reach {
    const reach = green.reachOf(mutant);
    if (reach.tests.size === 0) return reach;
    const hit = own.hitOf(mutant);
    const lacksTests = namedIn(reach.tests).some((test) => !hit.tests.has(test));
    if (few.length > 0) return { ...reach, elsewhere: lacksTests };
    // Where loads are not logged, any other process may have run it.
    const lacksLoads = reach.loads ? (hit.loads ?? 0) < reach.loads : !isAlone;
    const elsewhere = lacksTests || !hit.ran || lacksLoads;
    // A generator's output would lack the mutant, and a test may fail only because the two differ.
    if (elsewhere && !onlyRunners) return { ...reach, tests: new Set(), elsewhere };
    return { ...withNames(reach, mutant, own), elsewhere };
  }

  job.host.log(`The command starts \`${label}\`, so mutants are first tried on its tests alone.`);
  const reaches = new Map(mutants.map((mutant) => [mutant, reachOf(mutant)]));
  const learnt = named.length > 0 ? 'named' : 'nameless';
  const runner: Runner = { step, path: onItsOwn(path, files), folder, learnt };
  return {
    ...rest,
    switching: { ...switching, runner, obstacle: undefined },
    reachOf: (mutant) => reaches.get(mutant)!,
  };
}
