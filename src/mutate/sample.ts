import { groupsOf } from '../model/group-by.js';
import type { MutantFacts } from '../model/mutant.js';
import { hash } from '../model/hash.js';

/** The first of each group, then the second of each, and so on. */
function interleave<T>(groups: T[][]): T[] {
  const rounds: T[][] = [];
  for (const group of groups) group.forEach((item, round) => (rounds[round] ??= []).push(item));
  return rounds.flat();
}

/** By a hash of seed and id, so a push that only moves lines keeps the order. */
export function shuffle<T extends { id: string }>(
  mutants: readonly T[],
  seed: string | number,
): T[] {
  return mutants
    .map((mutant) => ({ mutant, rank: hash(`${seed}\0${mutant.id}`) + mutant.id }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ mutant }) => mutant);
}

/** An order whose every prefix is spread over files, then lines, then operators. */
export function spreadOrder<T extends Pick<MutantFacts, 'id' | 'file' | 'line' | 'operator'>>(
  mutants: readonly T[],
  seed: string | number,
): T[] {
  const spreadLine = (onLine: T[]) => interleave(groupsOf(onLine, ({ operator }) => operator));
  const spreadFile = (inFile: T[]) =>
    interleave(groupsOf(inFile, ({ line }) => line).map(spreadLine));
  return interleave(groupsOf(shuffle(mutants, seed), ({ file }) => file).map(spreadFile));
}
