import { findingsIn, isUnreached, type Finding } from '../findings/index.js';
import { isClean, type Report, type Row } from '../model/report.js';
import { isAboutUnrun } from '../model/unrun.js';
import { describeBugs, testToWrite, waiverFor } from './advice.js';
import { diffLines } from './diff.js';
import { opening } from './headline.js';
import { fit, folded, type Section } from './markdown-fit.js';
import { clip, code, codeBlock, literal, prose } from './markdown-text.js';
import { isNewlyWaived, newlyWaived } from './waived.js';
import { describeEdit, explain, plural } from './wording.js';

export interface MarkdownOptions {
  /** Whole entries are dropped, the least useful first, to stay within this many bytes. */
  limit: number;
  /** The address that a file's path is appended to for a permalink. */
  blobUrl?: string;
}

/** So many findings are in sight. */
const UNFOLDED = 5;
const SMALL_EDIT = 8;
const LINE_BYTES = 400;
const TEXT_BYTES = 2000;
const OUTPUT_CHARACTERS = 4000;

function icon(report: Report): string {
  if (isClean(report)) return '✅';
  return report.exitCode === 0 ? '⚠️' : '❌';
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

function findingEntry(finding: Finding, blobUrl?: string): string {
  const { id, lead, rows } = finding;
  const within = lead.function ? ` in ${code(clip(lead.function, LINE_BYTES))}` : '';
  const command = (text: string) => code(clip(text, LINE_BYTES));
  const diff = isUnreached(finding) ? '' : `${codeBlock(diffLines(lead).join('\n'), 'diff')}\n\n`;
  const small = [
    // An edit of a few characters is hard to spot in its diff, so that is named too.
    (rows.length > 1 || lead.original.length <= SMALL_EDIT) && sentence(describeBugs(finding)),
    command(`bugbait replay ${lead.id}`),
    `to disagree: ${command(`/bugbait accept ${id} reason`)}, or ${sentence(waiverFor(finding))}`,
  ];
  // Two spaces end a line.
  return `${place(finding, blobUrl)}${within}  \n${sentence(testToWrite(finding))}\n\n${diff}<sub>${small.filter(Boolean).join(' · ')}</sub>\n\n`;
}

function findingSections(report: Report, blobUrl?: string): Section[] {
  const all = findingsIn(report);
  const isAllowed = (finding: Finding) => report.policy.allowUnreached && isUnreached(finding);
  const entries = (findings: Finding[]) => findings.map((one) => findingEntry(one, blobUrl));
  const due = entries(all.filter((finding) => !isAllowed(finding)));
  const waived = newlyWaived(report).map(
    (entry) => `- ${place(entry, blobUrl)}: ${literal(clip(entry.text, TEXT_BYTES))}\n`,
  );
  return [
    {
      open: `#### ${plural(due.length, 'test')} to add\n\n`,
      entries: due.slice(0, UNFOLDED),
      close: '',
    },
    folded('More tests to add', due.slice(UNFOLDED)),
    { open: '#### Waived in this pull request\n\n', entries: waived, close: '\n' },
    folded('Code that no test runs', entries(all.filter(isAllowed))),
  ];
}

function sectionsOf(report: Report, blobUrl?: string): Section[] {
  const item = (...parts: (string | undefined)[]) => `- ${parts.filter(Boolean).join(': ')}\n`;
  const listed = (status: Row['status']) =>
    report.mutants
      .filter((row) => row.status === status && !isNewlyWaived(row))
      .map((row) =>
        item(`${place(row, blobUrl)} ${sentence(describeEdit(row))}`, sentence(explain(row) ?? '')),
      );
  const notAssessed = report.notAssessed.map((entry) =>
    item(place(entry, blobUrl), sentence(entry.cause)),
  );
  const asNote = (note: string) => `Note: ${sentence(note)}\n\n`;
  const notes = report.notes.filter((note) => !isAboutUnrun(note)).map(asNote);
  return [
    { open: '', entries: report.notes.filter(isAboutUnrun).map(asNote), close: '' },
    ...findingSections(report, blobUrl),
    folded('Timed out, which proves nothing', listed('timeout')),
    folded('Waived', listed('ignored')),
    folded('Not assessed', notAssessed),
    { open: '', entries: notes, close: '' },
    {
      open: '',
      entries: report.cost ? [`<sub>${sentence(report.cost)}</sub>\n\n`] : [],
      close: '',
    },
  ];
}

function footer({ base, command }: Report): string {
  const facts = [
    'bugbait',
    base && `compared with ${code(clip(base, LINE_BYTES))}`,
    command && `tested with ${code(clip(command, LINE_BYTES))}`,
  ];
  return `<sub>${facts.filter(Boolean).join(' · ')}</sub>\n`;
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
