// Findings that someone with write access accepted.
import { buildReport, type Report, type Row } from '../model/report.js';

export interface Acceptance {
  finding: string;
  by: string;
  reason: string;
}

function accepted(row: Row, { by, reason }: Acceptance): Row {
  if (row.status === 'missed') {
    const { status, reason: why, hint, reachedBy, ...facts } = row;
    const was = { status, reason: why, hint, reachedBy };
    return { ...facts, status: 'ignored', reason, accepted: { by, was } };
  }
  if (row.status !== 'unreached') return row;
  const { status, reason: why, detail, ...facts } = row;
  const was = { status, reason: why, detail };
  return { ...facts, status: 'ignored', reason, accepted: { by, was } };
}

/** The rows as they were before any acceptance. */
export function unaccepted(rows: readonly Row[]): Row[] {
  return rows.map((row) => {
    if (row.status !== 'ignored' || !row.accepted) return row;
    return { ...row, accepted: undefined, reason: undefined, ...row.accepted.was };
  });
}

/** The report with other rows, counted and judged again. */
export function withRows(report: Report, mutants: Row[]): Report {
  if (report.result === 'error') return report;
  const { base, stopped, lacking, notAssessed, notes, policy } = report;
  return {
    ...report,
    ...buildReport({ base, stopped, lacking, notAssessed, notes, mutants }, policy),
  };
}

/** Of two acceptances of one finding, the later counts. */
export function accept(report: Report, acceptances: readonly Acceptance[]): Report {
  if (acceptances.length === 0) return report;
  const byFinding = new Map(acceptances.map((one) => [one.finding, one]));
  const rows = report.mutants.map((row) => {
    const acceptance = byFinding.get(row.finding ?? '');
    return acceptance ? accepted(row, acceptance) : row;
  });
  return withRows(report, rows);
}
