// Baselines first, then verdicts for whichever mutants the caller asks about.
import { UserError } from '../model/errors.js';
import { remember } from '../model/hints.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import { testName } from '../model/paths.js';
import { relaunch } from '../model/suite.js';
import { tailOf } from '../system/output.js';
import type { Version } from '../workspace/planter.js';
import { establishBaseline, type Established } from './baseline/index.js';
import { isNeed, type Decision } from './decide/decision.js';
import { patienceFor } from './decide/hang.js';
import { decide } from './decide/index.js';
import { byReach } from './decide/reach.js';
import { createEvidence, type Evidence } from './evidence.js';
import { createExecutors, type Executors } from './executors/index.js';
import { Interruption, type Job, type Judgement } from './job.js';
import { baselineLimits } from './limits.js';
import { noteTrouble, refuseIfAllRejected } from './notes.js';
import { progressCounter } from './progress.js';
import { isBuiltFrom, runBuilds, runSuite } from './run.js';
import { createScheduler, type Scheduler } from './schedule.js';

export interface Engine {
  /** The mutants whose code a test runs, or may. */
  open: Mutant[];
  baselines: Established[];
  /** Whether it can be tried on chosen tests, with no build. */
  isFast(mutant: Mutant): boolean;
  /** Whether a probe saw the mutant's code run. An open mutant may be one that probes cannot see. */
  ran(mutant: Mutant): boolean;
  /** Every test that ran the mutant's code, where that can be told. */
  testsOf(mutant: Mutant): string[] | undefined;
  /** Each call pays for its own shared runs. At most `mostSlow` get the whole command to themselves. */
  judge(mutants: readonly Mutant[], mostSlow?: number): Promise<void>;
  /** Runs one command's tests on these texts of some files. */
  passesWith(baseline: Established, versions: Version[]): Promise<boolean>;
  /** By the evidence so far. */
  outcomeOf(mutant: Mutant): Outcome | undefined;
}

/** One test command, and all that is known of it. */
interface Command {
  baseline: Established;
  log: Evidence;
  executors: Executors;
  schedule: Scheduler;
}

function orRefuse(decision: Decision): Exclude<Decision, { status: 'refused' }> {
  if (isNeed(decision) || decision.status !== 'refused') return decision;
  throw new UserError(decision.message, tailOf(decision.output ?? ''));
}

/** Takes mutants, switches and probes out of the build output. */
async function rebuild(job: Job, { suite, switching }: Established): Promise<void> {
  const runner = switching?.runner;
  const limits = baselineLimits(job);
  job.host.phase?.('rebuild');
  // Any other step may build too. If time runs out, the workspace undoes what they made.
  if (typeof runner !== 'object' || suite.steps.some(({ kind }) => kind === 'opaque'))
    return void (await runSuite(job, suite, [], limits));
  const own = runner.path.rebuild ? [relaunch(runner.step, runner.path.rebuild)] : [];
  const builds = [...suite.steps.filter(({ kind }) => kind === 'build'), ...own];
  await runBuilds({ ...job, deadline: Infinity }, builds, [], limits);
}

function engineOf(job: Job, commands: Command[], outcomeOf: Engine['outcomeOf']): Engine {
  const owners = new Map(commands.flatMap((one) => one.baseline.mutants.map((m) => [m, one])));
  const reachOf = (mutant: Mutant) => owners.get(mutant)?.baseline.reachOf(mutant);
  const hasRunner = (mutant: Mutant) => owners.get(mutant)?.baseline.runner !== undefined;
  const slow = new Set<Mutant>();
  return {
    open: [...owners].flatMap(([one, { log }]) => (one.standIn || byReach(one, log) ? [] : [one])),
    baselines: commands.map(({ baseline }) => baseline),
    isFast: (mutant) => hasRunner(mutant) && reachOf(mutant)?.switch !== undefined,
    ran: (mutant) => reachOf(mutant)?.ran === true,
    testsOf: (mutant) =>
      hasRunner(mutant)
        ? [...reachOf(mutant)!.tests]
            .filter(Boolean)
            .map((test) => testName(job.workspace.root, test))
        : undefined,
    outcomeOf,
    async passesWith(baseline, versions) {
      for (const { executors } of commands) await executors.rest();
      const seconds = patienceFor(baseline, baseline.seconds);
      return (await runSuite(job, baseline.suite, versions, { ...baseline, seconds })).passed;
    },
    async judge(wanted, mostSlow = Infinity) {
      const onTried = progressCounter(job.host, wanted.length);
      const affords = (one: Mutant) => slow.has(one) || (slow.size < mostSlow && !!slow.add(one));
      for (const command of commands) {
        const { log, schedule, executors } = command;
        const mutants = wanted.filter((one) => owners.get(one) === command);
        await schedule({ mutants, decide: (one) => orRefuse(decide(one, log)), affords, onTried });
        if (commands.length > 1) await executors.rest();
      }
    },
  };
}

/** Establishes the baselines, lends the engine to `use`, and gives all that was proved, even if time ran out. */
export async function withEngine(
  job: Job,
  use: (engine: Engine) => Promise<void>,
): Promise<Judgement> {
  const judgement: Judgement = {
    outcomes: new Map(),
    unassessed: new Map(),
    commands: new Map(),
    outputs: new Map(),
  };
  const commands: Command[] = [];
  const asked = new Set<Mutant>();
  const named = (test: string) => testName(job.workspace.root, test);
  const stop = (error: unknown) => {
    if (!(error instanceof Interruption)) throw error;
    judgement.stopped = error.stop;
  };

  function verdictOf(mutant: Mutant, log: Evidence) {
    const decision = asked.has(mutant) ? decide(mutant, log) : byReach(mutant, log);
    if (!decision || isNeed(decision) || decision.status === 'refused') return undefined;
    if (decision.status === 'caught')
      return { ...decision, caughtBy: decision.caughtBy && named(decision.caughtBy) };
    if (decision.status !== 'missed' || !decision.reachedBy) return decision;
    return { ...decision, reachedBy: decision.reachedBy.map(named) };
  }

  async function run(): Promise<void> {
    for (const group of job.groups) {
      job.host.phase?.('probe run');
      const baseline = await establishBaseline(job, group);
      judgement.commands.set(group, baseline.command);
      const [log, executors] = [createEvidence(baseline), createExecutors(baseline)];
      const schedule = createScheduler(job, baseline, log, executors);
      commands.push({ baseline, log, executors, schedule });
      await schedule({
        mutants: group.mutants,
        decide: (one) => byReach(one, log) ?? { status: 'untried' },
        affords: () => true,
        onTried: () => undefined,
      });
    }
    job.workspace.expectMutants();
    const engine = engineOf(job, commands, (mutant) => {
      const owner = commands.find(({ baseline }) => baseline.reachOf(mutant));
      const verdict = owner && verdictOf(mutant, owner.log);
      return verdict?.status === 'unassessed' ? undefined : verdict;
    });
    await use({
      ...engine,
      judge(mutants, mostSlow) {
        for (const mutant of mutants) asked.add(mutant);
        return engine.judge(mutants, mostSlow);
      },
    });
  }

  try {
    await run().catch(stop);
  } finally {
    for (const { executors } of commands) await executors.rest();
  }
  const isClean = commands.length === 1 && isBuiltFrom(job, []);
  for (const { baseline } of isClean ? [] : commands) {
    // Too late for this loses no verdict.
    await rebuild(job, baseline).catch((error: unknown) => {
      if (!(error instanceof Interruption && error.stop === 'budget')) stop(error);
    });
  }

  for (const { baseline, log } of commands) {
    for (const mutant of baseline.mutants) {
      const alone = log
        .of(mutant)
        .findLast(
          ({ scope, standIn, mutants }) => scope === 'suite' && !standIn && mutants.length === 1,
        );
      if (alone?.output !== undefined) judgement.outputs.set(mutant, alone.output);
      const verdict = verdictOf(mutant, log);
      if (verdict?.status === 'unassessed') {
        judgement.unassessed.set(mutant, verdict.cause);
        judgement.unrunnable ||= verdict.foreign;
      } else if (verdict) judgement.outcomes.set(mutant, verdict);
      if (verdict?.status !== 'caught' || !verdict.caughtBy) continue;
      remember(job.hints.catchers, mutant.id, verdict.caughtBy);
      const own = log
        .of(mutant)
        .findLast(
          ({ scope, executor }) => scope !== 'suite' && !scope.whole && executor !== 'replayed',
        );
      if (own) remember(job.hints.seconds, verdict.caughtBy, Number(own.seconds.toFixed(3)));
    }
    noteTrouble(job.host, baseline, log, named);
    if (!judgement.stopped)
      refuseIfAllRejected(
        baseline.mutants.filter((one) => asked.has(one)),
        log,
      );
  }
  job.host.phase?.('clean-up');
  return judgement;
}
