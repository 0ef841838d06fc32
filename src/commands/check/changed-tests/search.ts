// Finds the mutants that one version of the tests catches, and another does not.
import { NoTests, RedBaseline } from '../../../engine/baseline/unfit.js';
import { withEngine, type Engine } from '../../../engine/index.js';
import { Interruption, type Job, type Judgement } from '../../../engine/job.js';
import { groupBy } from '../../../model/group-by.js';
import { remember } from '../../../model/hints.js';
import type { Mutant } from '../../../model/mutant.js';
import { isGap } from '../../../model/outcome.js';
import { chooseMutants } from '../choice.js';
import { AMPLE, inTime, MOST_TRIED, type Bound } from './bound.js';
import { suiteFor } from './trees.js';

/** So many are tried between two looks at the clock. */
const AT_ONCE = { trials: 25, proofs: 8 };
const PROOFS = { allowance: AMPLE, atOnce: AT_ONCE.proofs };

/** One version of the tests, as a job of one group. */
export interface Tests {
  job: Job;
  /** The only test files that differ from the other version's, if that is known. */
  files?: string[];
}

export interface Holder extends Tests {
  /** Whether a test is one that the change touched. */
  isTouched(test: string): boolean;
  /** No other test can have made the difference. */
  onlyTouched: boolean;
  /** Without their neighbours, to which a shared set-up or a cache would leave running the code. */
  alone?: Job;
  /** The same tests without the touched ones, if it takes a run of those to order the search. */
  untouched?: Job;
}

export interface Search {
  /** With the test that catches each, where it has a name. */
  found: Map<Mutant, string | undefined>;
  /** Mutants that the bound left open. */
  left: number;
  /** Of the first run. */
  judgement: Judgement;
}

async function withTests(
  { job, files }: Tests,
  mutants: Mutant[],
  use: (engine: Engine) => Promise<void>,
  trustsProbes = false,
): Promise<Judgement> {
  const group = { ...job.groups[0]!, mutants };
  const suite = files && suiteFor(job, files);
  const run = (own: typeof group) => withEngine({ ...job, groups: [own] }, use, { trustsProbes });
  const judgement = await run(suite ? { ...group, suites: [suite] } : group).catch(
    (error: unknown) => {
      // Some files pass only after the others, and some hold tests only for others to inherit.
      if (!suite || !(error instanceof RedBaseline)) throw error;
      return run(group);
    },
  );
  if (judgement.stopped === 'cancelled') throw new Interruption('cancelled');
  return judgement;
}

/** First those that no other test runs, then those that change no value there. */
async function ownFirst({ job, files, untouched }: Holder): Promise<Mutant[]> {
  let { mutants } = job.groups[0]!;
  function sort({ ran, isIdle }: Engine): Promise<void> {
    const rank = (one: Mutant) => (ran(one) ? 2 - Number(isIdle(one)) : 0);
    mutants = mutants.toSorted((a, b) => rank(a) - rank(b));
    return Promise.resolve();
  }
  if (untouched)
    await withTests({ job: untouched, files }, mutants, sort, true).catch((error: unknown) =>
      error instanceof RedBaseline ? undefined : Promise.reject(error),
    );
  return mutants;
}

/** Those that the touched tests alone reach come first, and last those that no test is seen to. */
function inOrder(engine: Engine, mutants: Mutant[], { isTouched, onlyTouched }: Holder): Mutant[] {
  const open = new Set(engine.open);
  const ranks = new Map<Mutant, number>();
  for (const mutant of mutants.filter((one) => open.has(one) && !engine.isIdle(one))) {
    const tests = engine.testsOf(mutant)?.length ? engine.tellingTestsOf(mutant) : [];
    const touched = tests.filter(isTouched).length;
    if (touched > 0 || tests.length === 0 || !onlyTouched)
      ranks.set(
        mutant,
        tests.length === 0 ? 2e6 : (touched > 0 ? 0 : 1e6) + tests.length - touched,
      );
  }
  return [...ranks.keys()].sort((a, b) => ranks.get(a)! - ranks.get(b)!);
}

/** One mutant of each test before a second of any, since one makes a finding. */
function inTurns(mutants: Mutant[], catchers: Search['found']): Mutant[] {
  const turns = [...groupBy(mutants, (one) => catchers.get(one)).values()].flatMap((own) => [
    ...own.entries(),
  ]);
  return turns.sort(([a], [b]) => a - b).map(([, mutant]) => mutant);
}

/**
 * One trial on each side finds the suspects. Only those are judged, by each whole suite and by all the
 * rules of a check, so most searches pay for no run of a whole suite.
 */
export async function caughtOnlyBy(holder: Holder, other: Tests, bound: Bound): Promise<Search> {
  const { mutants } = holder.job.groups[0]!;
  const catchers: Search['found'] = new Map();
  const open = new Set<Mutant>();
  const ordered = await ownFirst(holder);
  async function findSuspects(engine: Engine): Promise<void> {
    const all = inOrder(engine, ordered, holder);
    for (const mutant of all) open.add(mutant);
    const chosen = chooseMutants(all, engine.isFast, undefined, MOST_TRIED);
    const fastFirst = chosen.toSorted(
      (a, b) => Number(engine.isFast(b)) - Number(engine.isFast(a)),
    );
    const pace = { allowance: bound.screening, atOnce: AT_ONCE.trials };
    await inTime(engine, fastFirst, pace, async (batch) => {
      const signs = await engine.screen(batch, holder.onlyTouched ? holder.isTouched : undefined);
      for (const mutant of batch) {
        const sign = signs.get(mutant);
        const test = sign?.test;
        // A run of whole files may show that a test which is still there catches it.
        const isKept = holder.onlyTouched && test?.includes('::') && !holder.isTouched(test);
        if (sign && !sign.isOver && !isKept) catchers.set(mutant, test);
        else open.delete(mutant);
        // Its heir is the likeliest to catch it too.
        if (test) remember(other.job.hints.catchers, mutant.id, test);
      }
    });
  }
  const look = (job: Job) => withTests({ ...holder, job }, mutants, findSuspects, bound.isThrifty);
  const judgement = await look(holder.alone ?? holder.job).catch((error: unknown) => {
    // A test may need what an earlier one leaves.
    if (!holder.alone || !(error instanceof RedBaseline)) throw error;
    return look(holder.job);
  });
  const suspects = () => [...catchers.keys()].filter((one) => open.has(one));

  async function clear(engine: Engine, some: Mutant[]): Promise<void> {
    for (const mutant of (await engine.screen(some)).keys()) open.delete(mutant);
  }
  const tried = new Set<Mutant>();
  async function clearFast(engine: Engine): Promise<void> {
    const fast = suspects().filter(engine.isFast);
    const allowance = fast.every((one) => tried.has(one)) ? AMPLE : bound.screening;
    await inTime(engine, fast, { allowance, atOnce: AT_ONCE.trials }, (batch) => {
      for (const mutant of batch) tried.add(mutant);
      return clear(engine, batch);
    });
    // That one version catches a mutant is no reason yet to pay for a proof.
    if (bound.isThrifty) for (const mutant of fast) if (!tried.has(mutant)) catchers.delete(mutant);
  }
  /** Gives `true` if there is no test left to ask. */
  const ask = (tests: Tests, use: (engine: Engine) => Promise<void>) =>
    suspects().length > 0 &&
    withTests(tests, suspects(), use).then(
      () => false,
      (error: unknown) => (error instanceof NoTests ? true : Promise.reject(error)),
    );

  if (other.files?.length && suiteFor(other.job, other.files)) await ask(other, clearFast);
  let gaps: Mutant[] = [];
  const hasNoTests = await ask({ job: other.job }, async (engine) => {
    await clearFast(engine);
    await inTime(engine, inTurns(suspects(), catchers), PROOFS, async (batch) => {
      // One failure clears a suspect, where a verdict would have it repeated. None is tried twice.
      await clear(engine, batch);
      await engine.judge(batch.filter((one) => open.has(one) && engine.open.includes(one)));
      for (const mutant of batch) {
        if (open.has(mutant) && isGap(engine.outcomeOf(mutant))) gaps.push(mutant);
        else open.delete(mutant);
      }
    });
  });
  if (hasNoTests) gaps = inTurns(suspects(), catchers);

  const found: Search['found'] = new Map();
  if (gaps.length > 0)
    await withTests({ job: holder.job }, gaps, (engine) =>
      inTime(engine, gaps, PROOFS, async (batch) => {
        await engine.judge(batch.filter((one) => engine.open.includes(one)));
        for (const mutant of batch) {
          const outcome = engine.outcomeOf(mutant);
          if (outcome?.status === 'caught')
            found.set(mutant, outcome.caughtBy ?? catchers.get(mutant));
          open.delete(mutant);
        }
      }),
    );
  return { found, left: open.size, judgement };
}
