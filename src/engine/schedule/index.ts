// Asks `decide` what each mutant needs, and serves the cheapest needs first, until none is left.
import type { Mutant } from '../../model/mutant.js';
import type { Established } from '../baseline/index.js';
import type { Evidence } from '../evidence.js';
import type { Executors } from '../executors/index.js';
import { Interruption, type Job } from '../job.js';
import { standInBatch, survivorBatch } from './batches.js';
import { oneByOne, type Context } from './one-by-one.js';
import { createPool } from './pool.js';
import { createRanking } from './ranking.js';
import { createReserve, suiteSeconds } from './reserve.js';
import { KINDS, pendingOf, trialFor, type Kind, type Pending, type Round } from './round.js';

export type Scheduler = (round: Round) => Promise<void>;

const PHASES: Partial<Record<Kind, string>> = { tests: 'trials', shared: 'confirmation' };

/** Survivors are confirmed and catches replayed, in one run if there is time for all of it. */
function share({ job, log, pool }: Context, pending: Pending[]): Promise<void> {
  const isReplay = ({ need }: Pending) => need.executor === 'replayed';
  const replays = pending.filter(isReplay).map(({ need, mutant }) => trialFor(need, [mutant]));
  const survivors = pending.filter((one) => !isReplay(one));
  const hasTime = job.deadline - performance.now() > 1000 * suiteSeconds(log.baseline);
  const confirms = survivors.length > 0 && (replays.length === 0 || hasTime);
  if (!confirms) return pool.share([], replays);
  const first = survivorBatch(survivors, log);
  const rest = survivors.filter(({ mutant }) => !first.mutants.includes(mutant));
  return pool.share(rest.length > 0 ? [first, survivorBatch(rest, log)] : [first], replays);
}

/** Serves the cheapest kind among these needs, of which there is at least one. */
async function serve(context: Context, round: Round, all: Pending[]): Promise<unknown> {
  const { job, log, pool } = context;
  const cheapest = KINDS.find((one) => all.some((pending) => pending.kind === one))!;
  const first = cheapest === 'tests' ? undefined : all.find(({ need }) => need.goesFirst);
  const kind = first?.kind ?? cheapest;
  const own = first ? [first] : all.filter((pending) => pending.kind === kind);
  const isChosen = kind === 'rewritten' && own.every(({ need }) => need.scope !== 'suite');
  job.host.phase?.(isChosen ? 'trials' : (PHASES[kind] ?? 'whole command'));
  if (kind === 'shared') return share(context, own);
  if (kind === 'stand-in') return pool.single(standInBatch(own, log), job.deadline);
  if (kind === 'control') return pool.control(own[0]!.need, job.deadline, true);

  const reserve = createReserve(log, kind, job.deadline);
  for (const pending of all) reserve.update(pending.mutant, pending);
  return oneByOne(context, round, own, reserve).catch((error: unknown) => {
    const isBudget = error instanceof Interruption && error.stop === 'budget';
    if (!isBudget || reserve.owed.size === 0 || performance.now() >= job.deadline) throw error;
    return settle(context, { ...round, mutants: [...reserve.owed.keys()] });
  });
}

async function settle(context: Context, round: Round): Promise<void> {
  const needsOf = (mutants: readonly Mutant[]) =>
    mutants.flatMap((mutant) => pendingOf(round, mutant) ?? []);
  // All are asked again at the end: a test that proves flaky reopens its catches.
  for (let open = needsOf(round.mutants); open.length > 0; open = needsOf(round.mutants)) {
    for (; open.length > 0; open = needsOf(open.map(({ mutant }) => mutant)))
      await serve(context, round, open);
  }
}

export function createScheduler(
  job: Job,
  baseline: Established,
  log: Evidence,
  executors: Executors,
): Scheduler {
  const pool = createPool(job, baseline, log, executors);
  const context = { job, baseline, log, pool, rank: createRanking(job, log) };
  return (round) => settle(context, round);
}
