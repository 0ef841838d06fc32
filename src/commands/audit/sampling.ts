// Which of a project's mutants an audit tries, and when.
import { SMALLEST_SAMPLE } from './audit.js';
import { groupsOf } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import type { StudyRun } from './study-tests/test-study.js';
import { shuffle } from '../../mutate/sample.js';

/** Per minute, whole bodies and single calls find far less than finer mutants do. */
const COARSE_SHARE = 0.3;
/** Each switch slows every run of the tests, so no more are planted than might be tried. */
const SWITCHES_PER_SECOND = 25;
const SWITCHES_PER_SUITE_RUN = 30;
const FEWEST_SWITCHES = 500;

/** Enough for a score. */
const SMALLEST_ROUND = 2 * SMALLEST_SAMPLE;
/** A small round says little about the cost of a large one. */
const MOST_GROWTH = 10;
/** Little of a round that the deadline cuts short counts towards the score, so each aims short. */
const AIM = 0.75;
/** With time for no more runs of the suite than this, a further round would cost too much of it. */
const LAST_ROUND_SUITES = 6;

const isCoarse = ({ operator }: Mutant): boolean => ['body', 'deletion'].includes(operator);

export function byFunction(mutants: readonly Mutant[]): Mutant[][] {
  const inside = mutants.filter(({ functionLine }) => functionLine !== undefined);
  return groupsOf(inside, (one) => `${one.functionLine} ${one.function} ${one.file}`);
}

export const bodyOf = (own: Mutant[]): Mutant | undefined =>
  own.find(({ operator }) => operator === 'body');

/** Those of a function's mutants whose probes fire only in a call, unlike a default value's. */
export function witnessesOf(own: Mutant[]): Mutant[] {
  const body = bodyOf(own);
  if (body?.site) return [body];
  return own.filter(({ site, edit }) => site && edit.start >= (body?.edit.start ?? 0));
}

/** Coarse and fine mutants, each in a seeded order in which all are as likely to come first. */
export function strataOf(mutants: readonly Mutant[], seed: number): [Mutant[], Mutant[]] {
  const shuffled = shuffle(
    mutants.filter(({ waiver }) => waiver === undefined),
    seed,
  );
  return [shuffled.filter(isCoarse), shuffled.filter((mutant) => !isCoarse(mutant))];
}

/** The first run may have had to build everything, and the last ones may be of a test or two. */
export function suiteSeconds(runs: readonly StudyRun[]): number | undefined {
  const most = Math.max(...runs.map(({ tests }) => tests));
  return runs.findLast(({ tests }) => tests === most)?.seconds;
}

/** The start of each stratum, and what it takes to see which tests enter each function. */
export function worthSwitching(
  mutants: Mutant[],
  seed: number,
  budget: number,
  suiteSeconds = 0,
): Mutant[] {
  const perSecond = Math.min(SWITCHES_PER_SECOND, SWITCHES_PER_SUITE_RUN / suiteSeconds);
  const most = Math.max(FEWEST_SWITCHES, Math.ceil(budget * perSecond));
  const [coarse, fine] = strataOf(mutants, seed);
  const someCoarse = coarse.slice(0, Math.max(most * COARSE_SHARE, most - fine.length));
  const entries = byFunction(mutants.filter(({ waiver }) => waiver === undefined)).map(
    (own) => witnessesOf(own)[0],
  );
  const kept = new Set([...someCoarse, ...fine.slice(0, most - someCoarse.length), ...entries]);
  return mutants.filter((mutant) => kept.has(mutant));
}

/** Both strata in one order, each keeping its own: by turns until a score is possible, then by share. */
export function sampleOrder<T>([coarse, fine]: [T[], T[]]): T[] {
  const placed = (stratum: T[], share: number) =>
    stratum.map((one, index) => {
      const beyond = index - SMALLEST_SAMPLE;
      return { one, at: beyond < 0 ? beyond : beyond / share };
    });
  return [...placed(coarse, COARSE_SHARE), ...placed(fine, 1 - COARSE_SHARE)]
    .sort((a, b) => a.at - b.at)
    .map(({ one }) => one);
}

/**
 * Cuts the order into few rounds, since each pays for a run of the suite. One round would not do:
 * the engine tries the cheapest first, and only an unbroken start of the order is a fair sample.
 */
export function* rounds<T>(
  order: readonly T[],
  deadline: number,
  suiteMs: number,
  now = () => performance.now(),
): Generator<T[]> {
  for (let [start, size] = [0, SMALLEST_ROUND]; start < order.length && now() < deadline;) {
    const began = now();
    yield order.slice(start, start + size);
    start += size;
    const [took, left] = [now() - began, deadline - now()];
    // A round of catches may have needed no run of the suite.
    const each = Math.max(took - suiteMs, took / MOST_GROWTH, 1) / size;
    const time = left < LAST_ROUND_SUITES * suiteMs ? left : left * AIM;
    const fitting = Math.floor((time - suiteMs) / each);
    size = Math.max(SMALLEST_ROUND, Math.min(fitting, size * MOST_GROWTH));
  }
}
