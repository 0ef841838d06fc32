import { findingsIn, type Finding } from '../findings/index.js';
import type { Report } from '../model/report.js';
import { describeBugs, spotOf, testToWrite, waiverFor } from './advice.js';
import { headline } from './headline.js';
import { plural } from './wording.js';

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

function titleOf({ kind, rows }: Finding): string {
  if (kind === 'weakened') return `The tests no longer catch ${plural(rows.length, 'bug')}`;
  if (kind === 'unloaded') return 'No test loads this file';
  if (kind === 'unreached') return 'No test runs this code';
  const missed = rows.filter(({ status }) => status === 'missed');
  return `${plural(missed.length, 'bug')} your tests would not notice`;
}

/** One annotation for each finding, the gravest first. */
export function annotationsOf(report: Report): Annotation[] {
  return findingsIn(report).map((finding) => ({
    ...spotOf(finding),
    title: titleOf(finding),
    message: [
      testToWrite(finding),
      `Unnoticed: ${describeBugs(finding)}.`,
      `To disagree, comment \`/bugbait accept ${finding.id} reason\`, or put ${waiverFor(finding)}.`,
    ].join('\n'),
  }));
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
