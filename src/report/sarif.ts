import { isVoid } from '../model/gate.js';
import type { Report, Row } from '../model/report.js';
import { headline } from './headline.js';
import { renderSarifLog, type SarifFinding, type SarifRule } from './sarif-log.js';
import { stretches } from './stretches.js';
import { describeEdit, explain, plural } from './wording.js';

const MISSED: SarifRule = {
  id: 'bugbait/missed',
  title: 'A bug that the tests would not notice',
  description: 'The tests still passed with a small bug planted in this code.',
  help: 'Add a test that fails with this edit. If the edit cannot change behaviour, waive it with a "bugbait: ignore" comment that says why.',
};

const UNREACHED: SarifRule = {
  id: 'bugbait/unreached',
  title: 'Code that no test runs',
  description: 'No test runs this changed code, so any bug in it would go unnoticed.',
  help: 'Add a test that runs this code and checks what it does.',
};

function placeOf({ file, line, column, endLine, endColumn, id }: Row) {
  return { file, line, column, endLine, endColumn, fingerprint: id };
}

function survivor(row: Row): SarifFinding {
  const edit = [describeEdit(row), explain(row)].filter(Boolean).join(': ');
  const message = `Your tests would not notice this bug. ${edit}`;
  return { ruleId: MISSED.id, level: 'warning', message, ...placeOf(row) };
}

function unreached(rows: Row[], level: SarifFinding['level']): SarifFinding {
  const first = rows[0]!;
  const { endLine, endColumn } = rows.reduce((last, row) =>
    (row.endLine - last.endLine || row.endColumn - last.endColumn) > 0 ? row : last,
  );
  const message = `${plural(rows.length, 'bug')} here would go unnoticed: ${explain(first)}`;
  return { ruleId: UNREACHED.id, level, message, ...placeOf(first), endLine, endColumn };
}

/** One result for each survivor, then one for each stretch of code that no test runs. */
export function renderSarif(report: Report): string {
  const level = report.policy.allowUnreached ? 'note' : 'warning';
  const failed = report.result === 'error' || isVoid(report, report.stopped);
  return renderSarifLog({
    rules: [MISSED, UNREACHED],
    findings: [
      ...report.mutants.filter((row) => row.status === 'missed').map(survivor),
      ...stretches(report.mutants).map(({ rows }) => unreached(rows, level)),
    ],
    failure: failed ? headline(report) : undefined,
    notes: failed ? report.notes : [headline(report), ...report.notes],
  });
}
