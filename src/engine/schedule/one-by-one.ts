// Gives each mutant its own runs of one kind, until it needs another kind or none.
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import type { Established } from '../baseline/index.js';
import { actsOnLoading, lastTestIn } from '../decide/decision.js';
import type { Evidence, Observation, Trial } from '../evidence.js';
import type { Job } from '../job.js';
import type { Pool } from './pool.js';
import { shareOut } from '../queue.js';
import type { Ranking } from './ranking.js';
import { prefersControl } from './repeats.js';
import type { Reserve } from './reserve.js';
import { isOwnCommand, pendingOf, trialFor, type Pending, type Round } from './round.js';
import type { Worker } from './workers.js';

export interface Context {
  job: Job;
  baseline: Established;
  log: Evidence;
  pool: Pool;
  rank: Ranking;
}

/** Neighbours, and the tests that have failed for them so far. */
interface Chain {
  pending: Pending[];
  catchers: string[];
}

/** So that an outage which begins and ends during the trials is seen, and a lasting one early. */
const MOST_AWAITING_CONTROL = 12;
/** Neighbours teach each other their catchers in chains of this length, whatever the number of workers. */
const CHAIN_LENGTH = 8;
/** A second worker must start, and both must run some tests unmutated: these seconds, and up to a suite. */
const SECONDS_TO_PAY = 3;

/** Functions take turns, so that a budget which ends early has reached most of them. */
function intoChains(pending: readonly Pending[]): Pending[][] {
  const functions = groupBy(pending, ({ mutant }) => `${mutant.function} ${mutant.file}`);
  const chains = [...functions.values()].flatMap((own) =>
    Array.from({ length: Math.ceil(own.length / CHAIN_LENGTH) }, (_, turn) => ({
      turn,
      chain: own.slice(turn * CHAIN_LENGTH, (turn + 1) * CHAIN_LENGTH),
    })),
  );
  return chains.sort((a, b) => a.turn - b.turn).map(({ chain }) => chain);
}

function bearsOtherWorkers({ mutant, need, kind }: Pending, { baseline }: Evidence): boolean {
  if (need.alone) return false;
  if (kind === 'tests') return !actsOnLoading(baseline.reachOf(mutant));
  // The others name steps or a runner of the first tree.
  return need.scope === 'suite' && !need.from && !need.without?.length;
}

function catcherIn(run: Observation, mutant: Mutant): string | undefined {
  const { scope, end, failedTest } = run;
  if (scope === 'suite' || !scope.stage || end !== 'failed') return undefined;
  return failedTest ?? lastTestIn(run, mutant);
}

export async function oneByOne(
  { job, baseline, log, pool, rank }: Context,
  round: Round,
  pending: readonly Pending[],
  reserve: Reserve,
): Promise<void> {
  const { kind } = pending[0]!;
  const waiting = new Set(pending.map(({ mutant }) => mutant));

  const allCatchers: string[] = [];
  let spent = 0;

  function ask(mutant: Mutant): Pending | undefined {
    const next = pendingOf(round, mutant);
    reserve.update(mutant, next);
    return next;
  }

  function nextTrial({ mutant, need }: Pending, catchers: string[]): Trial {
    if (prefersControl(need, log, baseline.suite, waiting, allCatchers)) return trialFor(need, []);
    return trialFor({ ...need, scope: rank(mutant, need.scope, catchers) }, [mutant]);
  }

  async function work(
    worker: Worker,
    chains: Iterable<Chain>,
    isCrowded: boolean,
    stops = () => false,
  ) {
    const serves = (next: Pending) =>
      next.kind === kind && (!isCrowded || bearsOtherWorkers(next, log));
    let awaiting: Mutant[] = [];
    const dropSettled = () => (awaiting = awaiting.filter((one) => ask(one)?.kind === 'control'));

    async function serve(mutant: Mutant, catchers: string[]): Promise<void> {
      waiting.delete(mutant);
      let next = ask(mutant);
      for (; next && serves(next); next = ask(mutant)) {
        const seen = await worker(nextTrial(next, catchers), reserve.deadline());
        spent += seen.seconds;
        if (seen.end === 'passed' && seen.scope === 'suite') dropSettled();
        const catcher = catcherIn(seen, mutant);
        if (!catcher) continue;
        catchers.push(catcher);
        allCatchers.push(catcher);
      }
      if (next && next.kind !== kind && !isOwnCommand(next.kind)) round.onTried(mutant);
      if (next?.kind !== 'control' || awaiting.push(mutant) < MOST_AWAITING_CONTROL) return;
      for (; next?.kind === 'control'; next = ask(mutant))
        await pool.control(next.need, job.deadline);
      dropSettled();
    }

    for (const chain of chains)
      for (const { mutant } of chain.pending) {
        if (stops()) return;
        await serve(mutant, chain.catchers);
      }
  }

  const parts = kind === 'tests' ? intoChains(pending) : pending.map((one) => [one]);
  const chains = parts.map((own): Chain => ({ pending: own, catchers: [] }));

  /** By the pace so far, which says little until a few are done. */
  function isWorthSharing(): boolean {
    const toCome = (spent * waiting.size) / (pending.length - waiting.size + 1);
    return toCome > SECONDS_TO_PAY + baseline.seconds;
  }
  if (pool.hasSpareCore && kind === 'tests') await work(pool.single, chains, false, isWorthSharing);

  const isUntried = ({ mutant }: Pending) =>
    waiting.has(mutant) &&
    !log
      .of(mutant)
      .some(({ executor, standIn }) => !standIn && (kind === 'tests' || executor === kind));
  const spread = chains
    .map((chain) => ({
      ...chain,
      pending: chain.pending.filter((one) => isUntried(one) && bearsOtherWorkers(one, log)),
    }))
    .filter((chain) => chain.pending.length > 0);
  await pool.sideBySide(
    spread.map((chain) => chain.pending),
    (workers) => shareOut(spread, workers, (worker, queue) => work(worker, queue, true)),
  );
  await work(pool.single, chains, false);
}
