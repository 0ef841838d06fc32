// The wording of an error. Whether it is raised, and the facts that it gives, are not here.
import { spanOf, within } from '../spans.js';
import { headOf, type File, type Region } from './regions.js';

const PLURAL = `['"](e?s|ies|y)?['"]`;
/** What a message does to a value: it cuts it, puts a word in its place, or makes a noun agree. */
const DRESSES = new RegExp(
  [
    String.raw`[\w$.]+(\[:\d\d+\]|\.(slice|substring)\(0, \d\d+\))(!r)?`,
    String.raw`[\w$.?]+ (\?\?|\|\||or) ['"][^'"]*['"]`,
    String.raw`${PLURAL} if .+ else ${PLURAL}|.+ \? ${PLURAL} : ${PLURAL}`,
  ]
    .map((source) => String.raw`^[$#]?\{(${source})\}$`)
    .join('|'),
);
/** TypeScript makes a handler ask this, though nothing throws anything else. */
const READS_MESSAGE = /^(\w+) instanceof Error\s+\? \1\.message\s+: (String\(\1\)|\1|['"`].*)$/;

export function wordingRegions({ text, placed, nodes }: File): Region[] {
  const raises = placed('raise');
  const holes = raises[0]
    ? [...nodes('interpolation'), ...nodes('template_substitution')].map(spanOf)
    : [];
  const dressed = raises
    .flatMap((raise) => within(holes, raise))
    .filter((hole) => DRESSES.test(headOf(text, hole)));
  const narrowed = placed('condition').filter(({ site: { node } }) =>
    READS_MESSAGE.test(headOf(text, spanOf(node.parent!))),
  );
  return [
    ...dressed.map((span): Region => ({ ...span, reason: 'cosmetic' })),
    ...narrowed.map(({ start, end }): Region => ({ start, end, reason: 'defensive' })),
  ];
}
