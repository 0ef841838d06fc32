// Asks `decide` what each mutant needs, and serves the cheapest needs first, until none is left.
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import type { Established } from './baseline/index.js';
import { standInBatch, survivorBatch, trialFor, type Pending } from './batches.js';
import { failuresAfter } from './decide/chance.js';
import { actsOnLoading, isNeed, type Decision, type Need } from './decide/decision.js';
import type { Evidence, Observation, Trial } from './evidence.js';
import type { Executors } from './executors/index.js';
import { Interruption, type Job } from './job.js';
import { describeObservation } from './notes.js';
import { shareOut } from './queue.js';
import { createRanking } from './ranking.js';
import { inCopies, inOneTree, type Worker } from './workers.js';

/** In the order in which they are served. The first, the third and the fourth are one mutant's own. */
const KINDS = ['tests', 'shared', 'switched', 'rewritten', 'stand-in', 'control'] as const;
type Kind = (typeof KINDS)[number];

function kindOf({ executor, scope, control, standIn, company, from }: Need): Kind {
  if (executor === 'warm' || executor === 'selected') return 'tests';
  if (standIn) return 'stand-in';
  if (control && scope === 'suite' && !from) return 'control';
  if (executor === 'replayed' || company !== undefined)
    return company === 1 ? 'switched' : 'shared';
  return executor;
}

/** So that an outage which begins and ends during the trials is seen, and a lasting one early. */
const MOST_AWAITING_CONTROL = 12;
/** Neighbours teach each other their catchers in chains of this length, whatever the number of workers. */
const CHAIN_LENGTH = 8;
/** With fewer mutants each, a copy and its control cost more than they save. */
const LEAST_PER_COPY = 2;

function intoChains(mutants: readonly Mutant[]): Mutant[][] {
  const functions = groupBy(mutants, (mutant) => `${mutant.function} ${mutant.file}`);
  return [...functions.values()].flatMap((own) =>
    [...groupBy(own.entries(), ([index]) => Math.floor(index / CHAIN_LENGTH)).values()].map(
      (chain) => chain.map(([, mutant]) => mutant),
    ),
  );
}

/** Whether another control saves more repeats than it costs, with this many catches to come. */
export function paysToControl(passes: number, catches: number): boolean {
  const cost = (more: number) => more + catches * failuresAfter(passes + more);
  return Array.from({ length: 20 }, (_, more) => cost(more + 1)).some((one) => one < cost(0));
}

export interface Round {
  mutants: readonly Mutant[];
  decide(mutant: Mutant): Decision;
  /** Whether it may have runs of the whole command to itself. Asked before each. */
  affords(mutant: Mutant): boolean;
  /** It needs no more runs of its own. */
  onTried(mutant: Mutant): void;
}

export type Scheduler = (round: Round) => Promise<void>;

export function createScheduler(
  job: Job,
  baseline: Established,
  log: Evidence,
  executors: Executors,
): Scheduler {
  const rank = createRanking(job, log);
  function record(observations: Observation[]): Observation[] {
    for (const one of observations) {
      log.add(one);
      if (process.env.BUGBAIT_TRACE) job.host.log(describeObservation(one));
    }
    return observations;
  }
  const single: Worker = (trial, deadline) => executors.run({ ...job, deadline }, trial);
  const secondsLeft = () => (job.deadline - performance.now()) / 1000;
  const suiteSeconds = 0.5 + 1.3 * baseline.seconds;
  let [copies, shareTree]: [Worker[] | undefined, boolean] = [undefined, job.jobs > 1];

  /** Gives each mutant its own runs of one kind, and leaves time for the shared runs that follow. */
  async function oneByOne(round: Round, kind: Kind, mutants: Mutant[]): Promise<void> {
    const waiting = new Set(mutants);
    const reserved = job.deadline - 1000 * Math.min(suiteSeconds, secondsLeft() / 2);
    let isOwed = false;

    function serves(need: Decision, isCrowded: boolean): need is Need {
      if (!isNeed(need) || kindOf(need) !== kind) return false;
      const needsFirstTree =
        kind === 'rewritten' && (need.scope !== 'suite' || need.from || need.without?.length);
      return !isCrowded || !(need.alone || needsFirstTree);
    }

    /** About half of the mutants that this test reaches, and that are still to come. */
    function catchesToCome({ scope, repeats }: Need): number {
      const test = repeats?.test;
      const reaches = (one: Mutant) =>
        scope === 'suite' || baseline.reachOf(one).tests.has(test ?? '');
      return 1 + [...waiting].filter(reaches).length / 2;
    }

    function nextTrial(mutant: Mutant, need: Need, catchers: string[]): Trial {
      const passes = log.passesOf(need.repeats?.test);
      const lastControl = log.controlsOf(need.scope).at(-1);
      const mayTopUp =
        need.repeats && log.flaky.size === 0 && (lastControl?.end ?? 'passed') === 'passed';
      // A control of rewritten source would cost two builds.
      const isCheap = need.executor !== 'rewritten' || baseline.suite.steps[0]?.kind !== 'build';
      if (
        mayTopUp &&
        isCheap &&
        !need.without?.length &&
        paysToControl(passes, catchesToCome(need))
      )
        return trialFor({ ...need, control: true }, []);
      return trialFor({ ...need, scope: rank(mutant, need.scope, catchers) }, [mutant]);
    }

    async function work(worker: Worker, chains: Iterable<Mutant[]>, isCrowded: boolean) {
      let awaiting = 0;
      for (const chain of chains) {
        const catchers: string[] = [];
        for (const mutant of chain) {
          waiting.delete(mutant);
          let need = round.decide(mutant);
          for (; serves(need, isCrowded); need = round.decide(mutant)) {
            if (need.scope === 'suite' && !round.affords(mutant)) break;
            const trial = nextTrial(mutant, need, catchers);
            const [seen] = record(await worker(trial, isOwed ? reserved : job.deadline));
            if (seen?.end === 'passed' && seen.scope === 'suite') awaiting = 0;
            const isFirst = need.scope !== 'suite' && need.scope.stage && seen?.end === 'failed';
            const catcher = seen?.failedTest ?? [...(seen?.hits.get(mutant)?.tests ?? [])].at(-1);
            if (isFirst && catcher) catchers.push(catcher);
          }
          const next = isNeed(need) ? kindOf(need) : undefined;
          if (!next || !['switched', 'rewritten'].includes(next)) round.onTried(mutant);
          isOwed ||= next === 'shared' || next === 'control';
          if (next !== 'control' || ++awaiting < MOST_AWAITING_CONTROL) continue;
          record(await worker(trialFor(need as Need, []), job.deadline));
          round.decide(mutant);
          awaiting = 0;
        }
      }
    }

    const chains = kind === 'tests' ? intoChains(mutants) : mutants.map((one) => [one]);
    const together = (workers: Worker[], some: Mutant[][]) =>
      shareOut(some, workers, (worker, queue) => work(worker, queue, true));
    const isUntried = (one: Mutant) =>
      !log.of(one).some(({ executor }) => kind === 'tests' || executor === 'rewritten');
    const fresh = chains.filter((chain) => chain.every(isUntried));
    try {
      const inTests = fresh.filter(
        (chain) => !chain.some((one) => actsOnLoading(baseline.reachOf(one))),
      );
      if (kind === 'tests' && shareTree && inTests.length > 1) {
        const count = Math.min(job.jobs, inTests.length);
        shareTree = await inOneTree(job, executors, count, (some) => together(some, inTests));
      }
      const count = Math.min(job.jobs, Math.floor(fresh.length / LEAST_PER_COPY));
      if (kind === 'rewritten' && count > 1) {
        await executors.rest();
        copies ??= await inCopies(job, baseline, mutants, count);
        await together(copies, fresh);
      }
      await work(single, chains, false);
    } catch (error) {
      if (!(error instanceof Interruption && error.stop === 'budget' && isOwed)) throw error;
      const owed = pendingIn(round).filter(({ need }) => /shared|control/.test(kindOf(need)));
      if (owed.length === 0) throw error;
      for (const later of ['shared', 'control'] as const) {
        const own = pendingIn(round).filter(({ need }) => kindOf(need) === later);
        if (own.length > 0) await serve(round, later, own);
      }
    }
  }

  /** Survivors are confirmed and catches replayed, in one run if there is time for all of it. */
  async function shared(pending: Pending[]): Promise<void> {
    const isReplay = ({ need }: Pending) => need.executor === 'replayed';
    const replays = pending.filter(isReplay).map(({ need, mutant }) => trialFor(need, [mutant]));
    const survivors = pending.filter((one) => !isReplay(one));
    const rides = survivors.length > 0 && (replays.length === 0 || secondsLeft() > suiteSeconds);
    const seen = rides
      ? record(await executors.run(job, survivorBatch(survivors, log), replays))
      : [];
    const replayed = new Set(
      seen.flatMap(({ executor, mutants }) => (executor === 'replayed' ? mutants : [])),
    );
    const left = replays.filter(({ mutants }) => !replayed.has(mutants[0]!));
    if (left.length > 0) record(await executors.replay(job, left));
  }

  async function serve(round: Round, kind: Kind, pending: Pending[]): Promise<void> {
    const { need } = pending[0]!;
    job.host.phase?.(
      { tests: 'trials', shared: 'confirmation' }[kind as string] ?? 'whole command',
    );
    if (kind === 'shared') return shared(pending);
    if (kind === 'stand-in')
      return void record(await single(standInBatch(pending, log), job.deadline));
    if (kind !== 'control')
      return oneByOne(
        round,
        kind,
        pending.map(({ mutant }) => mutant),
      );
    // On the user's own files, it also leaves their build output as they would have it.
    const worker = (need.worker && copies?.[need.worker]) || single;
    const executor = baseline.runner ? need.executor : 'rewritten';
    record(await worker(trialFor({ ...need, executor }, []), job.deadline));
  }

  function pendingIn(round: Round): Pending[] {
    return round.mutants.flatMap((mutant) => {
      const need = round.decide(mutant);
      if (!isNeed(need)) round.onTried(mutant);
      return isNeed(need) ? [{ mutant, need }] : [];
    });
  }

  return async (round) => {
    for (;;) {
      const isAffordable = ({ mutant, need }: Pending) =>
        !['switched', 'rewritten'].includes(kindOf(need)) ||
        need.scope !== 'suite' ||
        round.affords(mutant);
      const byKind = groupBy(pendingIn(round).filter(isAffordable), ({ need }) => kindOf(need));
      const kind = KINDS.find((one) => byKind.has(one));
      if (!kind) return;
      await serve(round, kind, byKind.get(kind)!);
    }
  };
}
