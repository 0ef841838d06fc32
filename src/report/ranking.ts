// Which findings a reviewer should read first.
import { effectiveCrap } from '../model/complexity.js';
import { groupsOf } from '../model/group-by.js';
import type { Row } from '../model/report.js';
import { stretches, type Stretch } from './stretches.js';

/** A function or a branch that can go unnoticed says more than a number that is off by one. */
const BY_WEIGHT = ['body', 'branch', 'deletion', 'return', 'logic', 'comparison', 'loop', 'swap'];

function weightOf({ operator }: Row): number {
  const place = BY_WEIGHT.indexOf(operator);
  return place < 0 ? 0 : BY_WEIGHT.length - place;
}

/** A finding that names the test to write comes before one that leaves it to the reader. */
function clarityOf(row: Row): number {
  if (row.status !== 'missed') return 0;
  return row.hint ? 2 : Number(row.reason !== undefined);
}

/**
 * The effective CRAP of each row's function. A check probes only what changed, so coverage here
 * is the share of the function's mutants that tests reach. Top-level code has a complexity of one.
 */
function risksOf(rows: readonly Row[]): Map<Row, number> {
  const risks = new Map<Row, number>();
  const counted = rows.filter(({ status }) => status !== 'ignored');
  for (const own of groupsOf(counted, (row) => `${row.complexity}\0${row.function}\0${row.file}`)) {
    const count = (wanted: Row['status']) => own.filter(({ status }) => status === wanted).length;
    const coverage = 1 - count('unreached') / own.length;
    const risk = effectiveCrap(own[0].complexity ?? 1, coverage, count('missed'));
    for (const row of own) risks.set(row, risk);
  }
  return risks;
}

/** The stretches of code that no test runs, the one with the riskiest function first. */
export function stretchesByRisk(rows: readonly Row[]): Stretch[] {
  const risks = risksOf(rows);
  const riskOf = (stretch: Stretch) =>
    stretch.rows.reduce((most, row) => Math.max(most, risks.get(row) ?? 0), 0);
  return stretches(rows).sort((a, b) => riskOf(b) - riskOf(a));
}

/** The survivors of each line together: the riskiest function first, then the most useful survivor. */
export function survivorsByLine(rows: readonly Row[]): [Row, ...Row[]][] {
  const risks = risksOf(rows);
  const riskOf = (row: Row) => risks.get(row) ?? 0;
  const ranked = rows
    .filter(({ status }) => status === 'missed')
    .sort(
      (a, b) => riskOf(b) - riskOf(a) || clarityOf(b) - clarityOf(a) || weightOf(b) - weightOf(a),
    );
  return groupsOf(ranked, ({ file, line }) => `${line}:${file}`);
}
