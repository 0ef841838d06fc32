// Who runs a trial. Whatever they observe goes into the log.
import { availableParallelism } from 'node:os';
import type { Established } from '../baseline/index.js';
import type { Need } from '../decide/decision.js';
import { candidatesOf } from '../decide/watch.js';
import type { Evidence, Observation, Trial } from '../evidence.js';
import type { Executors } from '../executors/index.js';
import type { Job } from '../job.js';
import { describeObservation } from '../notes.js';
import { trialFor, type Pending } from './round.js';
import { inCopies, inOneTree, type Worker } from './workers.js';

/** With fewer mutants each, a copy and its control cost more than they save. */
const LEAST_PER_COPY = 2;
/** A suite that keeps more cores busy than this leaves no room for a second on two. */
const MOST_CORES_OF_TWO = 1.4;
/** Seconds. Running a shorter suite twice at once saves too little for what it may upset. */
const SHORTEST_TO_PAIR = 0.8;

export interface Pool {
  single: Worker;
  /** Runs the unmutated suite in the tree that the need names. */
  control(need: Need, deadline: number, isLast?: boolean): Promise<unknown>;
  /** Whether a second worker may join, although `jobs` asks for none. */
  hasSpareCore: boolean;
  /** Runs the first batch of survivors, the second if it can beside it, and the replays. */
  share(batches: Trial[], replays: readonly Trial[]): Promise<void>;
  /** Lends several workers for these chains of one kind, if that pays and the tests allow it. */
  sideBySide(chains: Pending[][], work: (workers: Worker[]) => Promise<unknown>): Promise<void>;
}

export function createPool(
  job: Job,
  baseline: Established,
  log: Evidence,
  executors: Executors,
): Pool {
  function record(seen: Observation): Observation {
    log.add(seen);
    if (process.env.BUGBAIT_TRACE) job.host.log(describeObservation(seen));
    return seen;
  }
  const recording =
    (worker: Worker): Worker =>
    async (trial, deadline) =>
      record(await worker(trial, deadline));
  const single = recording(
    async (trial, deadline) => (await executors.run({ ...job, deadline }, trial))[0]!,
  );
  let copies: Worker[] | undefined;
  let [sharesTree, areCopiesBusy] = [true, false];
  // A trial is one process, even where the suite has workers of its own.
  const hasSpareCore = job.jobs === undefined && !baseline.writes && availableParallelism() > 1;
  const paysToPair =
    baseline.seconds >= SHORTEST_TO_PAIR &&
    baseline.cores <= (MOST_CORES_OF_TWO * availableParallelism()) / 2;
  let pairs = (hasSpareCore && paysToPair) || (job.jobs ?? 1) > 1;
  /** A run failed beside another. Its repeat tells whether that was why. */
  let isInDoubt = false;

  async function confirm(batches: Trial[], replays: readonly Trial[]): Promise<Observation[]> {
    // A replay must have no other worker about.
    const areSuites = batches.length > 1 && batches.every(({ scope }) => scope === 'suite');
    if (pairs && !isInDoubt && sharesTree && areSuites && replays.length === 0) {
      const seen = await executors.pair(job, batches);
      isInDoubt = seen.length < batches.length;
      if (seen.length > 0) return seen;
    }
    if (!batches[0]) return [];
    const seen = await executors.run(job, batches[0], replays);
    if (isInDoubt) pairs = seen[0]?.end === 'failed';
    isInDoubt = false;
    return seen;
  }

  return {
    single,
    hasSpareCore,
    control(need, deadline, isLast) {
      const copy = need.worker || areCopiesBusy ? copies?.[need.worker ?? 0] : undefined;
      // The last run, on the user's own files, leaves their build output as they would have it.
      const executor = isLast && !baseline.runner ? 'rewritten' : need.executor;
      return (copy ?? single)(trialFor({ ...need, executor }, []), deadline);
    },
    async share(batches, replays) {
      const seen = (await confirm(batches, replays)).map(record);
      const replayed = new Set(
        seen.flatMap(({ executor, mutants }) => (executor === 'replayed' ? mutants : [])),
      );
      const left = replays.filter(({ mutants }) => !replayed.has(mutants[0]!));
      if (left.length > 0) (await executors.replay(job, left)).forEach(record);
    },
    async sideBySide(chains, work) {
      const kind = chains[0]?.[0]?.kind;
      const each = kind === 'tests' ? 1 : LEAST_PER_COPY;
      const most = job.jobs ?? (hasSpareCore && kind === 'tests' ? 2 : 1);
      const count = Math.min(most, Math.floor(chains.length / each));
      if (count < 2 || (kind === 'switched' && baseline.runner)) return;
      const mutants = chains.flat().map(({ mutant }) => mutant);
      if (kind === 'tests') {
        const tests = [...new Set(mutants.flatMap((one) => candidatesOf(one, baseline)))].sort();
        sharesTree &&= await inOneTree(job, baseline, executors, { count, tests }, (some) =>
          work(some.map(recording)),
        );
        return;
      }
      await executors.rest();
      copies ??= (await inCopies(job, baseline, mutants, count)).map(recording);
      baseline.switching?.slot(0).set([]);
      areCopiesBusy = true;
      await work(copies).finally(() => (areCopiesBusy = false));
    },
  };
}
