import picocolors from 'picocolors';
import { findingsIn } from '../findings/index.js';
import type { Status } from '../model/outcome.js';
import type { Report, Row } from '../model/report.js';
import { isAboutUnrun } from '../model/unrun.js';
import { describeBugs, placeOf, testToWrite, waiverFor } from './advice.js';
import { diffLines } from './diff.js';
import { headline } from './headline.js';
import { printable, printableLine } from './printable.js';
import { describeEdit, describeNotAssessed, explain, plural } from './wording.js';

export interface TerminalOptions {
  all: boolean;
  color: boolean;
}

const COLOURS = {
  caught: 'green',
  missed: 'red',
  unreached: 'yellow',
  timeout: 'magenta',
  invalid: 'dim',
  ignored: 'dim',
  untried: 'dim',
} as const;

/** Explanations line up, unless an edit is longer than this. */
const WIDEST_COLUMN = 56;

interface Line {
  status: Status;
  what: string;
  why?: string;
  /** Further lines, set under `what`. */
  more?: string[];
}

function rowLine(row: Row): Line {
  const what = `${row.file}:${row.line}  ${describeEdit(row)}`;
  return {
    status: row.status,
    what,
    why: row.newWaiver ? `new waiver: ${explain(row) ?? 'no reason given'}` : explain(row),
  };
}

function findingLines(report: Report, all: boolean): Line[] {
  const { mutants } = report;
  const rows = (...statuses: Status[]) =>
    statuses.flatMap((status) => mutants.filter((row) => row.status === status).map(rowLine));
  const findings = findingsIn(report).map((finding): Line => ({
    status: finding.lead.status,
    what: `${placeOf(finding)}  ${describeBugs(finding)}`,
    more: [testToWrite(finding), `Finding ${finding.id}. To waive it: ${waiverFor(finding)}`],
  }));
  return [
    ...(all ? rows('caught', 'invalid', 'untried') : []),
    ...rows('ignored', 'timeout'),
    ...findings,
  ];
}

function renderLines(lines: Line[], color: boolean): string[] {
  const paint = picocolors.createColors(color);
  const widest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, text.length), 0);
  const statusWidth = widest(lines.map(({ status }) => status));
  const whatWidth = Math.min(
    WIDEST_COLUMN,
    widest(lines.map(({ what, why }) => (why ? what : ''))),
  );
  return lines.map(({ status, what, why, more = [] }) => {
    const label = paint[COLOURS[status]](status.toUpperCase().padEnd(statusWidth));
    const under = more.map((text) => `\n${' '.repeat(statusWidth + 4)}${printableLine(text)}`);
    if (!why) return `  ${label}  ${printableLine(what)}${under.join('')}`;
    return `  ${label}  ${printableLine(what).padEnd(whatWidth)}  ${paint.dim(printableLine(why))}`;
  });
}

function notAssessedLines({ notAssessed }: Report): string[] {
  return notAssessed.map((entry) => printableLine(`  not assessed: ${describeNotAssessed(entry)}`));
}

function paragraphs(...groups: string[][]): string {
  const filled = groups.filter((lines) => lines.length > 0);
  return `${filled.map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

export function renderTerminal(report: Report, { all, color }: TerminalOptions): string {
  if (report.result === 'error') {
    const output = report.output?.trim() ? [printable(report.output.trimEnd())] : [];
    return paragraphs(output, [printable(`error: ${report.message}`)]);
  }
  const aside =
    report.invalid > 0 && !all
      ? [`  ${plural(report.invalid, 'mutant')} invalid, outside the score`]
      : [];
  return paragraphs(
    report.notes.filter(isAboutUnrun).map(printableLine),
    [...notAssessedLines(report), ...aside],
    renderLines(findingLines(report, all), color),
    [picocolors.createColors(color).bold(printableLine(headline(report)))],
  );
}

/** What `replay` prints: the bug, what the tests said, and the verdict. */
export function renderReplay(report: Report, color: boolean): string {
  const { red, green } = picocolors.createColors(color);
  const diff = report.mutants
    .flatMap(diffLines)
    .map((line) => (line.startsWith('-') ? red : green)(printableLine(line)));
  return paragraphs(diff, report.output?.trim() ? [printable(report.output)] : [], [
    ...notAssessedLines(report),
    ...renderLines(report.mutants.map(rowLine), color),
  ]);
}

function filteredLines({ filtered = [] }: Report): string[] {
  return filtered.map(({ file, line, operator, original = '', mutated = '', reason }) => {
    const mutant = line ? `:${line}  ${operator}  ${describeEdit({ original, mutated })}` : '';
    return printableLine(`  skipped   ${file}${mutant}  (${reason})`);
  });
}

/** What `--list` prints. */
export function renderList(report: Report): string {
  const lines = report.mutants.map((row) => {
    const waived =
      row.status === 'ignored' ? `  (waived${row.reason ? `: ${row.reason}` : ''})` : '';
    return printableLine(
      `  ${row.id}  ${row.file}:${row.line}  ${row.operator}  ${describeEdit(row)}${waived}`,
    );
  });
  const total = report.message ?? `${plural(lines.length, 'mutant')}, none run.`;
  return paragraphs(notAssessedLines(report), filteredLines(report), lines, [printableLine(total)]);
}
