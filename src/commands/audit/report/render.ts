import picocolors from 'picocolors';
import type { Audit } from '../audit.js';
import { code, codeBlock, prose } from '../../../report/markdown-text.js';
import { printable, printableLine } from '../../../report/printable.js';
import type { TerminalOptions } from '../../../report/terminal.js';
import { closingLine, sectionsOf, type Entry, type Section } from './sections.js';

const MOST_SHOWN = 10;

const COLOURS = {
  measured: 'green',
  inferred: 'cyan',
  unverified: 'yellow',
  'not assessed': 'dim',
} as const;

function linesOf(
  { entries }: Section,
  all: boolean,
  line: (entry: Entry) => string,
  bullet: string,
) {
  const shown = all ? entries : entries.slice(0, MOST_SHOWN);
  const more = entries.length - shown.length;
  return [...shown.map(line), ...(more > 0 ? [`and ${more} more: see --all`] : [])]
    .map((text) => `${bullet}${text}\n`)
    .join('');
}

export function renderAuditTerminal(audit: Audit, { all, color }: TerminalOptions): string {
  const paint = picocolors.createColors(color);
  const line = ({ evidence, subject, detail, command }: Entry) =>
    `${paint[COLOURS[evidence]](`[${evidence}]`)} ${printableLine(subject ? `${subject}  ${detail}` : detail)}` +
    (command ? `\n      $ ${printableLine(command)}` : '');
  const block = (section: Section, title: string) =>
    `${paint.bold(title)}\n${linesOf(section, all, line, '  ')}`;
  const [summary, ...sections] = sectionsOf(audit, all);
  return [
    ...sections.map((section) => block(section, `${section.title} (${section.entries.length})`)),
    block(summary, summary.title),
    ...(audit.output ? [`${printable(audit.output)}\n`] : []),
    `${printableLine(closingLine(audit))}\n`,
  ].join('\n');
}

export function renderAuditMarkdown(audit: Audit, all: boolean): string {
  const line = ({ evidence, subject, detail, command }: Entry) =>
    [`**${evidence}**`, subject && code(subject), prose(detail), command && `Run ${code(command)}`]
      .filter(Boolean)
      .join(' ');
  const [summary, ...sections] = sectionsOf(audit, all);
  const list = (section: Section) => linesOf(section, all, line, '- ');
  const notes = audit.notes.map((note) => `- Note: ${prose(note)}\n`).join('');
  // It may be printed to a terminal or a workflow log.
  return printable(
    [
      '# Test suite audit\n',
      `${prose(closingLine(audit))}\n`,
      ...(audit.output ? [`${codeBlock(audit.output)}\n`] : []),
      list(summary) + notes,
      ...sections.map((one) => `## ${one.title} (${one.entries.length})\n\n${list(one)}`),
    ].join('\n'),
  );
}
