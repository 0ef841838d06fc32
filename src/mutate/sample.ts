import type { MutantFacts } from '../model/mutant.js';
import { hash } from './identity.js';

/** Groups in order of first appearance. */
function groupBy<T>(items: readonly T[], keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

/** The first of each group, then the second of each, and so on. */
function interleave<T>(groups: T[][]): T[] {
  const rounds: T[][] = [];
  for (const group of groups) group.forEach((item, round) => (rounds[round] ??= []).push(item));
  return rounds.flat();
}

/**
 * An order whose every prefix is spread over files, then lines, then operators. Ties go by a hash
 * of seed and id, so a push that only moves lines keeps the sample.
 */
export function spreadOrder<T extends Pick<MutantFacts, 'id' | 'file' | 'line' | 'operator'>>(
  mutants: readonly T[],
  seed: string | number,
): T[] {
  const shuffled = mutants
    .map((mutant) => ({ mutant, rank: hash(`${seed}\0${mutant.id}`) + mutant.id }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .map(({ mutant }) => mutant);
  const spreadLine = (onLine: T[]) => interleave(groupBy(onLine, ({ operator }) => operator));
  const spreadFile = (inFile: T[]) =>
    interleave(groupBy(inFile, ({ line }) => line).map(spreadLine));
  return interleave(groupBy(shuffled, ({ file }) => file).map(spreadFile));
}
