import { diffArrays } from 'diff';

/** Bounds the cost for each item. Beyond it, only the two ends are matched. */
const MOST_EDITS = 400;

/** The indexes of equal keys, as many as are in the same order on both sides. */
export function inCommon<T>(before: readonly T[], after: readonly T[]): [number, number][] {
  const shared = (keys: readonly T[], others: ReadonlySet<T>) =>
    keys.flatMap((key, index) => (others.has(key) ? [index] : []));
  const [from, to] = [shared(before, new Set(after)), shared(after, new Set(before))];
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && before[from[head]!] === after[to[head]!]) head += 1;
  while (head + tail < most && before[from.at(-1 - tail)!] === after[to.at(-1 - tail)!]) tail += 1;
  const middle = (indexes: number[], keys: readonly T[]) =>
    indexes.slice(head, indexes.length - tail).map((index) => keys[index]!);
  const parts =
    head + tail === most
      ? []
      : diffArrays(middle(from, before), middle(to, after), { maxEditLength: MOST_EDITS });

  const pairs: [number, number][] = [];
  function take(old: number, now: number, count: number) {
    for (let step = 0; step < count; step += 1) pairs.push([from[old + step]!, to[now + step]!]);
  }
  take(0, 0, head);
  let [old, now] = [head, head];
  for (const { added, removed, count } of parts ?? []) {
    if (!added && !removed) take(old, now, count);
    if (!added) old += count;
    if (!removed) now += count;
  }
  take(from.length - tail, to.length - tail, tail);
  return pairs;
}

/** From 0 to 1: how much two lists have in common, in any order. */
export function likeness<T>(one: readonly T[], other: readonly T[]): number {
  const counts = new Map<T, number>();
  for (const key of one) counts.set(key, (counts.get(key) ?? 0) + 1);
  let shared = 0;
  for (const key of other) {
    const left = counts.get(key) ?? 0;
    if (left > 0) shared += 1;
    counts.set(key, left - 1);
  }
  return (2 * shared) / (one.length + other.length || 1);
}
