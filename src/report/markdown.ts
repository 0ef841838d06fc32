import { groupsOf } from '../model/group-by.js';
import type { Report, Row } from '../model/report.js';
import { diffLines } from './diff.js';
import { opening } from './headline.js';
import { fit, folded, type Section } from './markdown-fit.js';
import { clip, code, codeBlock, prose } from './markdown-text.js';
import { stretchesByRisk, survivorsByLine } from './ranking.js';
import { describeEdit, explain, lackingTest } from './wording.js';

export interface MarkdownOptions {
  /** Whole entries are dropped, the least useful first, to stay within this many bytes. */
  limit: number;
  /** The address that a file's path is appended to for a permalink. */
  blobUrl?: string;
}

/** So many survivors are in sight, each from another line unless there are no more than this. */
const UNFOLDED = 5;
const SMALL_EDIT = 8;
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

function survivorEntry(row: Row, blobUrl?: string): string {
  const within = row.function ? ` in ${code(clip(row.function, LINE_BYTES))}` : '';
  const replay = code(clip(`bugbait replay ${row.id}`, LINE_BYTES));
  // An edit of a few characters is hard to spot in its diff.
  const edit = row.original.length <= SMALL_EDIT ? `: ${sentence(describeEdit(row))}` : '';
  const title = `${place(row, blobUrl)}${within}${edit} · ${replay}`;
  // Two spaces end a line.
  return `${title}  \n${sentence(lackingTest(row))}\n\n${codeBlock(diffLines(row).join('\n'), 'diff')}\n\n`;
}

function survivorSections({ mutants }: Report, blobUrl?: string): Section[] {
  const lines = survivorsByLine(mutants);
  const all = [...lines.map(([best]) => best), ...lines.flatMap((rows) => rows.slice(1))];
  const count = all.length <= UNFOLDED ? all.length : Math.min(UNFOLDED, lines.length);
  const entries = (rows: Row[]) => rows.map((row) => survivorEntry(row, blobUrl));
  return [
    ...groupsOf(all.slice(0, count), (row) => row.file).map((rows) => ({
      open: `#### ${code(clip(rows[0].file, LINE_BYTES))}\n\n`,
      entries: entries(rows),
      close: '',
    })),
    folded('More bugs that got through', entries(all.slice(count))),
  ];
}

function sectionsOf(report: Report, blobUrl?: string): Section[] {
  const item = (...parts: (string | undefined)[]) => `- ${parts.filter(Boolean).join(': ')}\n`;
  const listed = (status: Row['status']) =>
    report.mutants
      .filter((row) => row.status === status)
      .map((row) =>
        item(`${place(row, blobUrl)} ${sentence(describeEdit(row))}`, sentence(explain(row) ?? '')),
      );
  const unreached = stretchesByRisk(report.mutants).map(({ rows, ...stretch }) =>
    item(place(stretch, blobUrl), sentence(explain(rows[0]!) ?? '')),
  );
  const notAssessed = report.notAssessed.map((entry) =>
    item(place(entry, blobUrl), sentence(entry.cause)),
  );
  const notes = report.notes.map((note) => `Note: ${sentence(note)}\n\n`);
  return [
    ...survivorSections(report, blobUrl),
    // Open when it is all that there is to fix.
    folded('Code that no test runs', unreached, report.missed === 0 && report.exitCode === 1),
    folded('Timed out, which proves nothing', listed('timeout')),
    folded('Waived', listed('ignored')),
    folded('Not assessed', notAssessed),
    { open: '', entries: notes, close: '' },
  ];
}

function footer({ base, command, missed }: Report): string {
  const facts = [
    'bugbait',
    base && `compared with ${code(clip(base, LINE_BYTES))}`,
    command && `tested with ${code(clip(command, LINE_BYTES))}`,
  ];
  const advice = 'If a bug cannot matter, waive its line with the comment `bugbait: ignore`.\n\n';
  return `${missed > 0 ? advice : ''}<sub>${facts.filter(Boolean).join(' · ')}</sub>\n`;
}

function omission(entries: number): string {
  return `${entries} more did not fit here. The step's log and \`report.json\` have everything.\n\n`;
}

/** The report for the comment, the check run and the job summary. */
export function renderMarkdown(report: Report, { limit, blobUrl }: MarkdownOptions): string {
  const { result, remarks } = opening(report);
  let head = `${icon(report)} **${result}** ${sentence(remarks.trim())}`.trimEnd() + '\n\n';
  if (report.output?.trim()) {
    head += `${codeBlock(report.output.trimEnd().slice(-OUTPUT_CHARACTERS))}\n\n`;
  }
  const frame = head + omission(Number.MAX_SAFE_INTEGER) + footer(report);
  const { text, dropped } = fit(sectionsOf(report, blobUrl), limit - Buffer.byteLength(frame));
  return head + text + (dropped > 0 ? omission(dropped) : '') + footer(report);
}
