// Chooses the probe site of a mutant from the labels of a language's query.
import type { Span } from '../model/edit.js';
import type { Mutant } from '../model/mutant.js';
import { spansRound } from './spans.js';

export interface PlaceLabel extends Span {
  label: string;
  /** The position of its pattern in the query. */
  rank: number;
}

const SITE = 'probe.';
/** Outermost first, for labels with the same extent. Sites lie where `probe` does. */
const ORDER = ['conditional', 'static', 'probe', 'sealed'];

const depthOf = (label: string) => ORDER.indexOf(label.startsWith(SITE) ? 'probe' : label);

export function isPlaceLabel(label: string): boolean {
  return depthOf(label) >= 0;
}

export function locator(
  labelled: readonly PlaceLabel[],
  unprobed: readonly Span[] = [],
): (span: Span) => Pick<Mutant, 'site' | 'conditional'> {
  const places = [...labelled, ...unprobed.map((span) => ({ ...span, label: 'static', rank: 0 }))];
  const placesRound = spansRound(
    places.toSorted((a, b) => depthOf(a.label) - depthOf(b.label) || b.rank - a.rank),
  );
  return (span) => {
    const round = placesRound(span);
    const region = round.find(({ label }) => label === 'conditional');
    const outside = round.slice(round.findLastIndex(({ label }) => label === 'sealed') + 1);
    const isStatic = round.some(({ label }) => label === 'static');
    const site = isStatic ? undefined : outside.find(({ label }) => label.startsWith(SITE));
    return {
      ...(site && {
        site: { start: site.start, end: site.end, form: site.label.slice(SITE.length) },
      }),
      ...(region && { conditional: { start: region.start, end: region.end } }),
    };
  };
}
