import { countBefore, type Span } from '../model/edit.js';
import type { Node } from '../model/language.js';

export const spanOf = (node: Node): Span => ({ start: node.startIndex, end: node.endIndex });

/** The first `most` of these spans, which are in order, that start inside `outer`. */
export function firstWithin<T extends Span>(sorted: readonly T[], outer: Span, most: number): T[] {
  const first = countBefore(sorted, outer.start);
  return sorted.slice(first, Math.min(first + most, countBefore(sorted, outer.end)));
}

/** Those of these spans, which are in order, that lie inside `outer`. */
export function within<T extends Span>(sorted: readonly T[], outer: Span): T[] {
  return sorted
    .slice(countBefore(sorted, outer.start), countBefore(sorted, outer.end))
    .filter(({ end }) => end <= outer.end);
}

/** Finds the spans round a given one, innermost first. Of equal spans, the later is the inner. */
export function spansRound<T extends Span>(spans: readonly T[]): (inner: Span) => T[] {
  const sorted = spans.toSorted((a, b) => a.start - b.start || b.end - a.end);
  const outer: number[] = [];
  sorted.forEach(({ end }, index) => {
    let open = index - 1;
    while (open >= 0 && sorted[open]!.end < end) open = outer[open]!;
    outer.push(open);
  });
  return ({ start, end }) => {
    const round: T[] = [];
    for (let index = countBefore(sorted, start + 1) - 1; index >= 0; index = outer[index]!) {
      if (sorted[index]!.end >= end) round.push(sorted[index]!);
    }
    return round;
  };
}
