// Chooses the probe site of a mutant from the labels of a language's query.
import type { Span } from '../model/edit.js';
import type { Mutant } from '../model/mutant.js';

export interface Place extends Span {
  label: string;
  /** The position of its pattern in the query. */
  rank: number;
}

interface Nested extends Place {
  outer?: Nested;
}

const SITE = 'probe.';
/** Outermost first, for labels with the same extent. Sites lie where `probe` does. */
const ORDER = ['conditional', 'static', 'probe', 'sealed'];

const depthOf = (label: string) => ORDER.indexOf(label.startsWith(SITE) ? 'probe' : label);

export function isPlaceLabel(label: string): boolean {
  return depthOf(label) >= 0;
}

function nest(places: readonly Place[]): Nested[] {
  const sorted: Nested[] = places
    .map((place) => ({ ...place, outer: undefined }))
    .sort(
      (a, b) =>
        a.start - b.start ||
        b.end - a.end ||
        depthOf(a.label) - depthOf(b.label) ||
        b.rank - a.rank,
    );
  let open: Nested | undefined;
  for (const place of sorted) {
    while (open && open.end < place.end) open = open.outer;
    place.outer = open;
    open = place;
  }
  return sorted;
}

/** The places that contain `span`, innermost first. */
function placesRound(sorted: readonly Nested[], span: Span): Place[] {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]!.start <= span.start) low = middle + 1;
    else high = middle;
  }
  const round: Place[] = [];
  for (let place: Nested | undefined = sorted[low - 1]; place; place = place.outer) {
    if (place.end >= span.end) round.push(place);
  }
  return round;
}

export function locator(
  places: readonly Place[],
): (span: Span) => Pick<Mutant, 'site' | 'conditional'> {
  const sorted = nest(places);
  return (span) => {
    const round = placesRound(sorted, span);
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
