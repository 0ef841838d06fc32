// The run that tells what the tests reach: the real command, on files with switches or probes.
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf, type FastPath } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch, replaceStep, type Step, type Suite } from '../../model/suite.js';
import type { Lineage } from '../../system/lineage.js';
import type { Version } from '../../workspace/planter.js';
import type { Reach } from '../evidence.js';
import type { Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import { probeFolder, runSuite, type Run } from '../run.js';
import { writeSwitches, type Switches, type SwitchLog } from '../switches.js';
import { perFile, targetOf, withProbes } from '../versions.js';
import { recording } from './record.js';
import { joinableSteps, jointPath } from './siblings.js';
import { closestStep } from './step.js';
import { watchWrites } from './writes.js';

/** What gets less than a switch, because the tests failed with more. */
export interface Demoted {
  /** See `Switching` in model/switch.ts. */
  veiled?: boolean;
  /** Their sites still tell which tests run them. */
  unswitched: ReadonlySet<Mutant>;
  /** Files with plain probes. */
  probed: ReadonlySet<string>;
  /** Files with a harmless edit and nothing else. */
  bare: ReadonlySet<string>;
}

export const NOT_DEMOTED: Demoted = { unswitched: new Set(), probed: new Set(), bare: new Set() };

/** The step whose tests can be chosen. */
export interface Runner {
  step: Step;
  path: FastPath;
  /** Where the path keeps what it builds. */
  folder: string;
  /** Builds aside, it is the command's only step. */
  isAlone?: boolean;
  /** An opaque step starts it, so it is not among the suite's. Whether that step's log names tests. */
  learnt?: 'named' | 'nameless';
}

export interface Switching extends Switches {
  /** With what lets switches name the running test. */
  suite: Suite;
  runner?: Runner;
  /** Why no tests can be chosen, if there is no runner. */
  obstacle?: string;
  /** What the unmutated run logged. */
  log: SwitchLog;
}

export interface Instrumented {
  /** A file of the project that the command wrote, if there is one. */
  wrote?: string;
  run: Run;
  /** What was planted for it. */
  versions: readonly Version[];
  /** When its opening builds had ended, or 0 if it has none. */
  builtAt: number;
  demoted: Demoted;
  switching?: Switching;
  reachOf(mutant: Mutant): Reach;
  /** Whether any changed code ran before the last step that started, and in it. */
  ranBefore: boolean;
  ranLast: boolean;
  /** Present if a runner may be learnt from this run. */
  lineages?: Lineage[];
}

const NONE: ReadonlySet<string> = new Set();

function withRunner(
  job: Job,
  mutants: readonly Mutant[],
  suite: Suite,
  owners: ReadonlyMap<string, Step>,
): Pick<Switching, 'suite' | 'runner' | 'obstacle'> & { first: Suite } {
  const plain = closestStep(job, mutants, suite);
  const path = plain?.fast;
  if (!plain || typeof path !== 'object') {
    const { label } = plain ?? suite.steps.at(-1)!;
    const obstacle =
      typeof path === 'string' ? path : `bugbait cannot choose tests of \`${label}\``;
    return { suite, obstacle, first: suite };
  }
  const folder = mkdtempSync(join(job.workspace.scratch, 'built'));
  // First, since `env` may name what is kept there.
  const keeping = path.keeping?.(folder);
  let named = suite;
  const [main, ...siblings] = [{ step: plain, path }, ...joinableSteps(plain, suite.steps)].map(
    (one) => {
      const step = relaunch(one.step, one.step, one.path.env);
      named = replaceStep(named, one.step, [step]);
      return { step, path: one.path };
    },
  );
  const { step } = main!;
  const first = keeping ? replaceStep(named, step, [relaunch(step, keeping)]) : named;
  const isAlone = suite.steps.filter(({ kind }) => kind !== 'build').length === 1;
  const runner = { step, path: jointPath(main!, siblings, owners), folder, isAlone };
  return { suite: named, runner, first };
}

export async function runInstrumented(
  job: Job,
  mutants: readonly Mutant[],
  suite: Suite,
  demoted: Demoted,
): Promise<Instrumented> {
  const { targets, workspace } = job;
  const isBare = ({ file }: Mutant) => demoted.bare.has(file);
  const maySwitch = (one: Mutant) =>
    job.engine === 'auto' &&
    targetOf(targets, one.file).switched !== undefined &&
    !demoted.probed.has(one.file) &&
    !isBare(one);
  const held = mutants.filter(maySwitch);
  const written = writeSwitches(targets, workspace.scratch, held, demoted);
  // Even with no switch, the sites tell which tests run them.
  const switches = held.length > 0 ? written : undefined;
  const isSwitched = (one: Mutant) => switches !== undefined && maySwitch(one);
  const probed = mutants.filter((one) => !isSwitched(one) && !isBare(one));
  const probes = withProbes(targets, probeFolder(workspace), probed);
  const reworded = perFile(targets, mutants.filter(isBare), (target) => target.reworded());
  const others = [...probes.versions, ...reworded];
  // The very list, where it can be: that is how a build is known to hold the switches.
  const versions =
    switches && others.length === 0
      ? switches.versions
      : [...(switches?.versions ?? []), ...others];
  const owners = new Map<string, Step>();
  const hooked = switches && withRunner(job, mutants, suite, owners);

  const slot = switches?.slot(0);
  slot?.set([], 'watch');
  let [linesBefore, isBuilding, builtAt] = [0, true, 0];
  let ranInBuild = new Set<Mutant>();
  let running: Step | undefined;
  function noteOwners(log: SwitchLog | undefined): void {
    if (!log || !running || suite.steps.length === 1) return;
    for (const tests of new Set(held.map((one) => log.hitOf(one).tests)))
      for (const file of [...tests].map(fileOf)) if (!owners.has(file)) owners.set(file, running);
  }
  const writes = watchWrites(workspace, versions);
  const start = () =>
    runSuite(job, hooked?.first ?? suite, versions, {
      ...baselineLimits(job),
      onStep(step) {
        writes.watch(step);
        const log = slot?.read();
        linesBefore = log?.lines ?? 0;
        noteOwners(log);
        running = step;
        if (isBuilding) ranInBuild = new Set(held.filter((one) => log?.hitOf(one).ran));
        if (isBuilding && suite.steps[0]?.kind === 'build') builtAt = Date.now();
        isBuilding &&= step.kind === 'build';
      },
    });
  const mayLearn = slot && suite.stepFor && !hooked?.runner;
  const [run, lineages] = mayLearn ? await recording(slot.folder, start) : [await start()];
  const wrote = writes.first();
  // An opaque step may have put a test configuration in place, without which tests reach real data.
  const needsItsCommand = wrote !== undefined && suite.steps.some(({ kind }) => kind === 'opaque');
  const lost = run.passed ? hooked?.runner?.path.obstacle?.(hooked.runner.folder) : undefined;
  const obstacle = needsItsCommand
    ? `the command writes ${wrote}, which its tests may rely on`
    : (hooked?.obstacle ?? lost);
  const runner = obstacle ? undefined : hooked?.runner;
  const log = slot?.read();
  noteOwners(log);
  const probesOf = probes.read(run.fired);
  const seen = new Set(held.filter((one) => log?.hitOf(one).loaded).map(({ file }) => file));

  function reachOf(mutant: Mutant): Reach {
    const { seesLoading, sendsText } = targetOf(targets, mutant.file);
    const blank = { seesLoading, tests: NONE, differed: NONE, unknown: NONE };
    if (isBare(mutant)) return blank;
    if (!log || !isSwitched(mutant)) return { ...blank, ...probesOf(mutant) };
    const wasSent = log.wasSent(mutant);
    const hit = log.hitOf(mutant);
    const mayBeSent =
      wasSent || (sendsText && !hooked?.runner && !hit.ran && seen.has(mutant.file));
    return {
      ...hit,
      ran: hit.ran || (wasSent ? undefined : hit.ran),
      seesLoading,
      loaded: seen.has(mutant.file) || (seesLoading ? false : undefined),
      differed: wasSent ? NONE : log.differed(mutant),
      unknown: log.unknown(mutant),
      certain: !mayBeSent,
      // A build that is done once would keep what the unmutated code made.
      switch: mayBeSent || ranInBuild.has(mutant) ? undefined : switches?.switchOf.get(mutant),
    };
  }

  const reaches = new Map(mutants.map((mutant) => [mutant, reachOf(mutant)]));
  return {
    run,
    versions,
    builtAt,
    demoted,
    wrote,
    lineages: needsItsCommand ? undefined : lineages,
    switching: hooked && log && { ...switches, suite: hooked.suite, runner, obstacle, log },
    reachOf: (mutant) => reaches.get(mutant)!,
    ranBefore: linesBefore > 0 || run.fired.size > run.firedLast.size,
    ranLast: (log?.lines ?? 0) > linesBefore || run.firedLast.size > 0,
  };
}
