import { findingsIn, isUnreached, type Finding } from '../findings/index.js';
import { isVoid } from '../model/gate.js';
import type { Report } from '../model/report.js';
import { describeBugs, testToWrite, waiverFor } from './advice.js';
import { headline } from './headline.js';
import { renderSarifLog, type SarifFinding, type SarifRule } from './sarif-log.js';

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

function resultOf(finding: Finding, { policy }: Report): SarifFinding {
  const { id, file, kind, lead } = finding;
  const rows = kind === 'weakened' ? [lead] : finding.rows;
  const { line, column } = rows[0]!;
  const { endLine, endColumn } = rows.reduce((last, row) =>
    (row.endLine - last.endLine || row.endColumn - last.endColumn) > 0 ? row : last,
  );
  const unreached = isUnreached(finding);
  return {
    ruleId: (unreached ? UNREACHED : MISSED).id,
    level: unreached && policy.allowUnreached ? 'note' : 'warning',
    message: `${testToWrite(finding)} Unnoticed: ${describeBugs(finding)}. To waive finding ${id}, put ${waiverFor(finding)}.`,
    ...{ file, line, column, endLine, endColumn },
    fingerprint: id,
  };
}

/** One result for each finding, the gravest first. */
export function renderSarif(report: Report): string {
  const failed = report.result === 'error' || isVoid(report, report.stopped);
  return renderSarifLog({
    rules: [MISSED, UNREACHED],
    findings: findingsIn(report).map((finding) => resultOf(finding, report)),
    failure: failed ? headline(report) : undefined,
    notes: failed ? report.notes : [headline(report), ...report.notes],
  });
}
