import type { Row } from '../model/report.js';

const MOST_LINES = 8;
const MOST_CHARACTERS = 160;
/** How much of a long line is shown before the edit. */
const LEAD = 60;

function excerpt(line: string, from: number): string {
  const characters = [...line];
  const end = from + MOST_CHARACTERS;
  return `${from > 0 ? '…' : ''}${characters.slice(from, end).join('')}${characters.length > end ? '…' : ''}`;
}

/** Where to start showing two long lines, so that their first difference is in sight. */
function startOfExcerpt(before = '', after = ''): number {
  const [old, changed] = [[...before], [...after]];
  const same = old.findIndex((character, at) => character !== changed[at]);
  const at = changed.length === 0 ? 0 : same < 0 ? old.length : same;
  return at + LEAD > MOST_CHARACTERS ? at - LEAD : 0;
}

/** A mutant as a few lines that start with `-` or `+`. */
export function diffLines({ before, after }: Pick<Row, 'before' | 'after'>): string[] {
  const whole = [before, after].map((text) => (text.trim() ? text.split(/\r\n?|\n/) : []));
  const indent = whole
    .flat()
    .reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  const sides = whole.map((side) => side.map((line) => line.slice(indent)));
  const from = startOfExcerpt(sides[0]?.[0], sides[1]?.[0]);
  return sides.flatMap((side, index) => {
    const shown = side.slice(0, MOST_LINES).map((line, at) => excerpt(line, at === 0 ? from : 0));
    if (side.length > MOST_LINES) shown.push('…');
    return shown.map((line) => `${index === 0 ? '-' : '+'} ${line}`);
  });
}
