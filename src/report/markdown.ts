import type { Report, Row } from '../model/report.js';
import { groupRows } from './annotations.js';
import { clip, code, codeBlock, prose } from './markdown-text.js';
import { describeEdit, explain, headline, stretches } from './wording.js';

export interface MarkdownOptions {
  /** Whole entries are dropped, last first, to stay within this many bytes. */
  limit: number;
  /** The address that a file's path is appended to for a permalink. */
  blobUrl?: string;
}

/** Entries under a heading. A section without entries is not shown. */
interface Section {
  open: string;
  entries: string[];
  close: string;
}

const DIFF_LINES = 8;
const LINE_BYTES = 400;
const TEXT_BYTES = 2000;
const OUTPUT_CHARACTERS = 4000;

function icon({ result, exitCode }: Report): string {
  if (result === 'passed') return '✅';
  return exitCode === 0 ? '⚠️' : '❌';
}

function sentence(text: string): string {
  return prose(clip(text, TEXT_BYTES));
}

function place(at: { file: string; line?: number; endLine?: number }, blobUrl?: string): string {
  const ends = at.line === undefined ? [] : [at.line];
  if (at.line !== undefined && at.endLine !== undefined && at.endLine > at.line) {
    ends.push(at.endLine);
  }
  const label = code(ends.length > 0 ? `${at.file}:${ends.join('-')}` : at.file);
  if (!blobUrl) return label;
  const path = encodeURIComponent(Buffer.from(at.file).toString())
    .replaceAll('%2F', '/')
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
  const anchor = ends.length > 0 ? `#${ends.map((line) => `L${line}`).join('-')}` : '';
  return `[${label}](${blobUrl}/${path}${anchor})`;
}

function diffOf({ before, after }: Row): string {
  const sides = [before, after].map((text) => (text.trim() ? text.split(/\r\n?|\n/) : []));
  const indent = Math.min(
    ...sides.flat().flatMap((line) => (line.trim() ? [line.search(/\S/)] : [])),
  );
  const lines = sides.flatMap((side, index) => {
    const shown = side.slice(0, DIFF_LINES).map((line) => clip(line.slice(indent), LINE_BYTES));
    if (side.length > DIFF_LINES) shown.push('…');
    return shown.map((line) => `${index === 0 ? '-' : '+'} ${line}`);
  });
  return codeBlock(lines.join('\n'), 'diff');
}

function folded(title: string, items: string[]): Section {
  return {
    open: `<details><summary>${title} (${items.length})</summary>\n\n`,
    entries: items.map((item) => `- ${item}\n`),
    close: '\n</details>\n\n',
  };
}

function sectionsOf(report: Report, blobUrl?: string): Section[] {
  const having = (status: Row['status']) => report.mutants.filter((row) => row.status === status);
  const edit = (row: Row, remark?: string) =>
    `${place(row, blobUrl)} ${sentence(describeEdit(row))}${remark ? `: ${sentence(remark)}` : ''}`;

  const survivors = groupRows(having('missed'), (row) => row.file).map((rows) => ({
    open: `#### ${code(rows[0].file)}\n\n`,
    entries: rows.map((row) => `${edit(row, explain(row))}\n\n${diffOf(row)}\n\n`),
    close: '',
  }));
  const unreached = stretches(report.mutants).map(
    (stretch) =>
      place(stretch, blobUrl) +
      (stretch.reason === 'file-not-loaded' ? ': no test loads this file' : ''),
  );
  const listed = (status: Row['status']) => having(status).map((row) => edit(row, explain(row)));
  const notAssessed = report.notAssessed.map(
    (entry) => `${place(entry, blobUrl)}: ${sentence(entry.cause)}`,
  );
  const notes = report.notes.map((note) => `Note: ${sentence(note)}\n\n`);
  return [
    ...survivors,
    folded('Code that no test runs', unreached),
    folded('Timed out, which proves nothing', listed('timeout')),
    folded('Waived', listed('ignored')),
    folded('Not assessed', notAssessed),
    { open: '', entries: notes, close: '' },
  ];
}

function footer({ base, command }: Report): string {
  const facts = [
    base && `Compared with ${code(clip(base, LINE_BYTES))}.`,
    command && `Tested with ${code(clip(command, LINE_BYTES))}.`,
  ].filter(Boolean);
  return `<sub>${['bugbait', facts.join(' ')].filter(Boolean).join(' · ')}</sub>\n`;
}

function omission(entries: number): string {
  return `${entries} more did not fit here. The step's log and \`report.json\` have everything.\n\n`;
}

/** The report for the comment, the check run and the job summary. */
export function renderMarkdown(report: Report, { limit, blobUrl }: MarkdownOptions): string {
  let text = `${icon(report)} ${sentence(headline(report))}\n\n`;
  if (report.output?.trim()) {
    text += `${codeBlock(report.output.trimEnd().slice(-OUTPUT_CHARACTERS))}\n\n`;
  }
  const sections = sectionsOf(report, blobUrl);
  let left = sections.reduce((total, section) => total + section.entries.length, 0);
  let room = limit - Buffer.byteLength(text + omission(left) + footer(report));

  for (const { open, entries, close } of sections) {
    if (entries.length === 0) continue;
    room -= Buffer.byteLength(open + close);
    const fitting = entries.filter((entry) => (room -= Buffer.byteLength(entry)) >= 0);
    if (fitting.length > 0) text += open + fitting.join('') + close;
    left -= fitting.length;
  }
  return text + (left > 0 ? omission(left) : '') + footer(report);
}
