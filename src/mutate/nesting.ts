import { insert, type Edit, type Span } from '../model/edit.js';
import type { Wrapping } from '../model/switch.js';

export interface Wrapped {
  span: Span;
  texts: Wrapping;
}

/**
 * Insertions in the order that makes wrappings nest where several start or end at one offset. Of
 * two with the same span, the earlier is the outer. Closings go before openings.
 */
export function nest(wrapped: readonly Wrapped[]): { openings: Edit[]; closings: Edit[] } {
  const outerFirst = wrapped.toSorted(
    ({ span: a }, { span: b }) => a.start - b.start || b.end - a.end,
  );
  return {
    openings: outerFirst.map(({ span, texts }) => insert(span.start, texts[0])),
    closings: outerFirst.map(({ span, texts }) => insert(span.end, texts[1])).reverse(),
  };
}
