// The findings of a report: one for each missing test, the gravest first.
import { isGap } from '../model/outcome.js';
import { effectiveCrap } from '../model/complexity.js';
import { groupsOf } from '../model/group-by.js';
import { isLost, type Report, type Row } from '../model/report.js';
import { withFindings } from './group.js';
import { kindOf, KINDS, rankOf, type Kind } from './kinds.js';
import { forcedTo } from './placed.js';

export interface Finding {
  id: string;
  kind: Kind;
  file: string;
  line: number;
  endLine: number;
  /** The row that shows best what is missing. */
  lead: Row;
  /** In order of position. */
  rows: Row[];
  /** An existing test that runs this code, or the code nearest to it in its function. */
  beside?: string;
}

/** A survivor that explains others starts no later than they do, and spans more. */
function leadOf(rows: Row[]): Row {
  const survivors = rows.filter(({ status }) => status === 'missed');
  const forced = survivors.filter((row) => forcedTo(row) !== undefined);
  const [first] = survivors;
  if (!first || isLost(first)) return first ?? rows[0]!;
  if (['guard', 'effect', 'result'].includes(kindOf(first))) return first;
  const order = (row: Row) =>
    row.operator === 'comparison' ? KINDS.indexOf('result') : rankOf(row);
  return (forced.length > 0 ? forced : survivors).reduce((a, b) => (order(b) < order(a) ? b : a));
}

function testOf(row: Row): string | undefined {
  if (row.status === 'missed') return row.reachedBy?.[0];
  return row.status === 'caught' ? row.caughtBy : undefined;
}

/** For each row, the effective CRAP of its function and the nearest test known to run that. */
function neighbourhoods(rows: readonly Row[]): Map<Row, { risk: number; test?: string }> {
  const known = new Map<Row, { risk: number; test?: string }>();
  const counted = rows.filter(({ status }) => status !== 'ignored');
  for (const own of groupsOf(counted, (row) => `${row.complexity}\0${row.function}\0${row.file}`)) {
    const count = (wanted: Row['status']) => own.filter(({ status }) => status === wanted).length;
    // A check probes only what changed, so coverage is the share of mutants that tests reach.
    const coverage = 1 - count('unreached') / own.length;
    const risk = effectiveCrap(own[0].complexity ?? 1, coverage, count('missed'));
    let test = own.map(testOf).find(Boolean);
    for (const row of own) known.set(row, { risk, test: (test = testOf(row) ?? test) });
  }
  return known;
}

/** Whether no test runs any of it. */
export const isUnreached = ({ lead }: Finding): boolean => lead.status === 'unreached';

export function findingsIn({ mutants, policy }: Pick<Report, 'mutants' | 'policy'>): Finding[] {
  const rows = mutants.some((row) => isGap(row) && !row.finding) ? withFindings(mutants) : mutants;
  const around = neighbourhoods(rows);
  const ranked = groupsOf(
    rows.filter(isGap),
    (row) => `${row.finding}\0${isLost(row) ? '' : row.file}`,
  ).map((own) => {
    const lead = leadOf(own);
    // What one old test caught may lie anywhere.
    const near = isLost(lead) ? [lead] : own;
    const { risk, test } = around.get(lead)!;
    const finding: Finding = {
      id: lead.finding!,
      kind: kindOf(lead),
      file: lead.file,
      line: near.reduce((least, row) => Math.min(least, row.line), lead.line),
      endLine: near.reduce((most, row) => Math.max(most, row.endLine), lead.line),
      lead,
      rows: own,
      beside: test,
    };
    // Gaps that the gate forgives come last.
    const counted = own.filter(({ status }) => status === 'missed' || !policy.allowUnreached);
    const rank = counted.reduce<number>((least, row) => Math.min(least, rankOf(row)), KINDS.length);
    return { finding, rank, risk };
  });
  return ranked.sort((a, b) => a.rank - b.rank || b.risk - a.risk).map(({ finding }) => finding);
}
