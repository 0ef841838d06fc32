import type { Report } from '../model/report.js';
import { headline } from './headline.js';
import { stretchesByRisk, survivorsByLine } from './ranking.js';
import { describeEdit, explain, plural } from './wording.js';

/** A finding pinned to lines of a file, as plain text. */
export interface Annotation {
  file: string;
  line: number;
  endLine: number;
  title: string;
  message: string;
}

/** The runner shows no more warnings than this for one step. */
const WARNINGS_SHOWN = 10;

/** One annotation for each line with survivors, the most useful first, then one for each stretch of unreached code. */
export function annotationsOf(report: Report): Annotation[] {
  const survivors = survivorsByLine(report.mutants).map((rows) => ({
    file: rows[0].file,
    line: rows[0].line,
    endLine: rows[0].line,
    title: `${plural(rows.length, 'bug')} your tests would not notice`,
    message: rows
      .map((row) => [describeEdit(row), explain(row)].filter(Boolean).join(': '))
      .join('\n'),
  }));
  const unreached = stretchesByRisk(report.mutants).map(
    ({ file, line, endLine, reason, rows }) => ({
      file,
      line,
      endLine: Math.max(line, endLine),
      title: reason === 'file-not-loaded' ? 'No test loads this file' : 'No test runs this code',
      message: `${plural(rows.length, 'bug')} here would go unnoticed. Add a test that runs this code.`,
    }),
  );
  return [...survivors, ...unreached];
}

function escapeData(text: string): string {
  return text.replace(/[%\r\n]/g, encodeURIComponent);
}

function escapeProperty(text: string): string {
  return text.replace(/[%\r\n:,]/g, encodeURIComponent);
}

/** The lines that make a runner show the findings, and the result when it fails the step. */
export function workflowCommands(report: Report): string[] {
  const annotations = annotationsOf(report);
  const lines = annotations.slice(0, WARNINGS_SHOWN).map(({ message, ...place }) => {
    const properties = Object.entries(place).map(
      ([name, value]) => `${name}=${escapeProperty(String(value))}`,
    );
    return `::warning ${properties.join(',')}::${escapeData(message)}`;
  });
  const omitted = annotations.length - lines.length;
  if (omitted > 0) {
    lines.push(
      `::notice title=bugbait::A step can show ${WARNINGS_SHOWN} annotations. The log has the other ${omitted}.`,
    );
  }
  return [...lines, ...failureCommand(report)];
}

/** Says why the step fails; empty when it does not. */
export function failureCommand(report: Report): string[] {
  return report.exitCode === 0 ? [] : [`::error title=bugbait::${escapeData(headline(report))}`];
}
