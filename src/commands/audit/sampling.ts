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

const FIRST_WAVE = 4;
/** A small wave says little about the cost of a large one. */
const MOST_GROWTH = 4;
/** A wave that the budget cuts short loses its unconfirmed survivors, so each aims short. */
const AIM = 0.6;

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

/** Coarse mutants for a share of the time, then fine ones, then the coarse ones that were left. */
export function* waves<T>(
  [coarse, fine]: [T[], T[]],
  deadline: number,
  now = () => performance.now(),
): Generator<T[]> {
  let last: { size: number; each: number } | undefined;
  let [shortest, earlier] = [Infinity, Infinity];

  function* drain(queue: T[], until: number): Generator<T[]> {
    while (queue.length > 0) {
      const left = until - now();
      if (left <= 0) return;
      let size = FIRST_WAVE;
      if (last) {
        // Each wave pays for its own confirmation, so the last of the time goes to a single one.
        const time = left < 3 * shortest ? left : left * AIM;
        size = Math.min(Math.floor(time / last.each), Math.max(last.size * MOST_GROWTH, size));
      }
      if (size < 1 && until < deadline) return;
      const [wave, began] = [queue.splice(0, Math.max(size, 1)), now()];
      yield wave;
      const took = now() - began;
      shortest = Math.min(shortest, took);
      // Neither a hang nor a few leftovers may make every mutant look dear.
      const each = Math.min(took / wave.length, earlier);
      earlier = took / wave.length;
      last = { size, each };
    }
  }

  const [coarseLeft, fineLeft] = [[...coarse], [...fine]];
  yield* drain(coarseLeft, now() + (deadline - now()) * COARSE_SHARE);
  // A score needs a few of each kind, even if a hang took the coarse ones' share.
  const lacking = SMALLEST_SAMPLE - (coarse.length - coarseLeft.length);
  if (lacking > 0 && coarseLeft.length > 0) {
    yield* drain(fineLeft, now() + (deadline - now()) * COARSE_SHARE);
    yield* drain(coarseLeft.splice(0, lacking), deadline);
  }
  yield* drain(fineLeft, deadline);
  yield* drain(coarseLeft, deadline);
}
