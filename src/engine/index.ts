// Baselines first, then verdicts for whichever mutants the caller asks about.
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import { testName } from '../model/paths.js';
import type { Version } from '../workspace/planter.js';
import { establishBaseline, type Established } from './baseline/index.js';
import { openCommand, type Command, type Sign } from './command.js';
import { patienceFor } from './decide/hang.js';
import { byReach } from './decide/reach.js';
import { candidatesOf, isIdle } from './decide/watch.js';
import { emptyJudgement, Interruption, type Group, type Job, type Judgement } from './job.js';
import { progressCounter } from './progress.js';
import { rebuildOrOwe, settleOthers } from './rebuild.js';
import { isBuiltFrom, runSuite } from './run.js';

export interface Engine {
  /** The mutants whose code a test runs, or may. */
  open: Mutant[];
  baselines: Established[];
  /** Whether it can be tried on chosen tests, with no build. */
  isFast(mutant: Mutant): boolean;
  /** Whether a probe saw the mutant's code run. An open mutant may be one that probes cannot see. */
  ran(mutant: Mutant): boolean;
  /** Whether it ran, and was seen to give the same values throughout. */
  isIdle(mutant: Mutant): boolean;
  /** Every test that ran the mutant's code, where that can be told. */
  testsOf(mutant: Mutant): string[] | undefined;
  /** Those of them in which it could make a difference. */
  tellingTestsOf(mutant: Mutant): string[];
  /** Each call pays for its own shared runs. At most `mostSlow` get the whole command to themselves. */
  judge(mutants: readonly Mutant[], mostSlow?: number): Promise<void>;
  /** Gives each one trial, on the wanted tests where it can choose. Tells which did not pass it, which is no verdict. */
  screen(
    mutants: readonly Mutant[],
    isWanted?: (test: string) => boolean,
  ): Promise<Map<Mutant, Sign>>;
  /** Runs one command's tests on these texts of some files. */
  passesWith(baseline: Established, versions: Version[]): Promise<boolean>;
  /** By the evidence so far. */
  outcomeOf(mutant: Mutant): Outcome | undefined;
}

function engineOf(job: Job, commands: Command[]): Engine {
  const owners = new Map(commands.flatMap((one) => one.baseline.mutants.map((m) => [m, one])));
  const reachOf = (mutant: Mutant) => owners.get(mutant)?.baseline.reachOf(mutant);
  const hasRunner = (mutant: Mutant) => owners.get(mutant)?.baseline.runner !== undefined;
  const named = (test: string) => testName(job.workspace.root, test);
  const slow = new Set<Mutant>();
  return {
    open: [...owners].flatMap(([one, { log }]) => (one.standIn || byReach(one, log) ? [] : [one])),
    baselines: commands.map(({ baseline }) => baseline),
    isFast: (mutant) => hasRunner(mutant) && reachOf(mutant)?.switch !== undefined,
    ran: (mutant) => reachOf(mutant)?.ran === true,
    isIdle: (mutant) => reachOf(mutant)?.ran === true && isIdle(reachOf(mutant)!),
    testsOf(mutant) {
      if (!hasRunner(mutant) || reachOf(mutant)?.elsewhere) return undefined;
      return [...reachOf(mutant)!.tests].filter(Boolean).map(named);
    },
    tellingTestsOf: (mutant) => candidatesOf(mutant, owners.get(mutant)!.baseline).map(named),
    outcomeOf(mutant) {
      const verdict = owners.get(mutant)?.verdictOf(mutant);
      return verdict?.status === 'unassessed' ? undefined : verdict;
    },
    async passesWith(baseline, versions) {
      for (const command of commands) await command.rest();
      const seconds = patienceFor(baseline, baseline.seconds);
      const limits = { seconds, memoryBytes: baseline.memoryBytes };
      return (await runSuite(job, baseline.suite, versions, limits)).passed;
    },
    async screen(wanted, isWanted = () => true) {
      const signs = new Map<Mutant, Sign>();
      for (const [command, mutants] of groupBy(wanted, (one) => owners.get(one)))
        for (const entry of (await command?.screen(mutants, isWanted)) ?? []) signs.set(...entry);
      return signs;
    },
    async judge(wanted, mostSlow = Infinity) {
      const onTried = progressCounter(job.host, wanted);
      function affords(mutant: Mutant): boolean {
        if (slow.size < mostSlow) slow.add(mutant);
        return slow.has(mutant);
      }
      for (const [command, mutants] of groupBy(wanted, (one) => owners.get(one))) {
        await command?.judge({ mutants, affords, onTried });
        if (commands.length > 1) await command?.rest();
      }
    },
  };
}

async function baselineInTime(job: Job, group: Group): Promise<Established> {
  const began = performance.now();
  return establishBaseline(job, group).catch((error: unknown) => {
    const seconds = (milliseconds: number) => `${(milliseconds / 1000).toFixed(1)} s`;
    if (error instanceof Interruption && error.stop === 'budget') {
      job.host.note(
        `The budget of ${seconds(job.deadline)} ended before \`${group.command}\` had passed once: it had run for ${seconds(performance.now() - began)}. Allow about four runs of the tests.`,
      );
    }
    throw error;
  });
}

/**
 * Establishes the baselines, lends the engine to `use`, and gives all that was proved, even if time ran out.
 * `trustsProbes`: if any probe fired, a mutant whose own was silent gets no trap, and is not open.
 */
export async function withEngine(
  job: Job,
  use: (engine: Engine) => Promise<void>,
  { trustsProbes = false } = {},
): Promise<Judgement> {
  const judgement = emptyJudgement();
  const commands: Command[] = [];
  function stop(error: unknown): void {
    if (!(error instanceof Interruption)) throw error;
    judgement.stopped = error.stop;
  }

  try {
    await settleOthers(job);
    job.workspace.expectMutants(false);
    job.workspace.clearLeftovers();
    for (const group of job.groups) {
      job.host.phase?.('probe run');
      const command = openCommand(job, await baselineInTime(job, group));
      commands.push(command);
      judgement.commands.set(group, command.baseline.command);
      const { mutants, reachOf } = command.baseline;
      if (!trustsProbes || !mutants.some((one) => reachOf(one).ran)) await command.findUnreached();
    }
    job.workspace.expectMutants();
    await use(engineOf(job, commands));
  } catch (error) {
    stop(error);
  } finally {
    for (const command of commands) await command.rest();
  }
  const isClean = commands.length === 1 && isBuiltFrom(job, []);
  for (const [at, { baseline }] of isClean ? [] : commands.entries()) {
    const { suite, switching } = baseline;
    const { command } = job.groups[at]!;
    await rebuildOrOwe({ job, command, suite, runner: switching?.runner }).catch(stop);
  }
  for (const command of commands) command.conclude(judgement);
  job.host.phase?.('clean-up');
  return judgement;
}
