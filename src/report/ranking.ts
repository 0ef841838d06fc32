// Which findings a reviewer should read first.
import type { Row } from '../model/report.js';

/** A function or a branch that can go unnoticed says more than a number that is off by one. */
const BY_WEIGHT = ['body', 'branch', 'deletion', 'return', 'logic', 'comparison', 'loop', 'swap'];

/** Splits rows into groups that share a key, keeping their order. */
export function groupRows(rows: readonly Row[], keyOf: (row: Row) => string): [Row, ...Row[]][] {
  const groups = new Map<string, [Row, ...Row[]]>();
  for (const row of rows) {
    const group = groups.get(keyOf(row));
    if (group) group.push(row);
    else groups.set(keyOf(row), [row]);
  }
  return [...groups.values()];
}

function weightOf({ operator }: Row): number {
  const place = BY_WEIGHT.indexOf(operator);
  return place < 0 ? 0 : BY_WEIGHT.length - place;
}

/** A finding that names the test to write comes before one that leaves it to the reader. */
function clarityOf(row: Row): number {
  if (row.status !== 'missed') return 0;
  return row.hint ? 2 : Number(row.reason !== undefined);
}

/** The survivors of each line together, the most useful line and survivor first. */
export function survivorsByLine(rows: readonly Row[]): [Row, ...Row[]][] {
  const ranked = rows
    .filter(({ status }) => status === 'missed')
    .sort((a, b) => clarityOf(b) - clarityOf(a) || weightOf(b) - weightOf(a));
  return groupRows(ranked, ({ file, line }) => `${line}:${file}`);
}
