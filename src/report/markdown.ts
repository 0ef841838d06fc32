import { findingsIn, isUnreached, type Finding } from '../findings/index.js';
import { groupsOf } from '../model/group-by.js';
import type { Report, Row } from '../model/report.js';
import { isAboutUnrun } from '../model/unrun.js';
import { describeBugs, spotOf, testToWrite, waiverFor } from './advice.js';
import { diffLines } from './diff.js';
import { opening } from './headline.js';
import { fit, folded, type Section } from './markdown-fit.js';
import { clip, code, codeBlock, literal, prose } from './markdown-text.js';
import { pathShortener } from './paths.js';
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
const MOST_FILES = 10;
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

function place(
  at: { file: string; line?: number; endLine?: number },
  blobUrl?: string,
  name = at.file,
): string {
  const ends = at.line === undefined ? [] : [at.line];
  if (at.line !== undefined && at.endLine !== undefined && at.endLine > at.line) {
    ends.push(at.endLine);
  }
  const label = code(ends.length > 0 ? `${name}:${ends.join('-')}` : name);
  if (!blobUrl) return label;
  const path = encodeURIComponent(Buffer.from(at.file).toString())
    .replaceAll('%2F', '/')
    .replaceAll('(', '%28')
    .replaceAll(')', '%29');
  const anchor = ends.length > 0 ? `#${ends.map((line) => `L${line}`).join('-')}` : '';
  return `[${label}](${blobUrl}/${path}${anchor})`;
}

function findingEntry(finding: Finding, title: string): string {
  const { id, kind, lead, rows } = finding;
  const within =
    lead.function && kind !== 'unloaded' && kind !== 'weakened'
      ? ` in ${code(clip(lead.function, LINE_BYTES))}`
      : '';
  const command = (text: string) => code(clip(text, LINE_BYTES));
  // Without these words, the green line reads as a suggested fix.
  const diff = isUnreached(finding)
    ? ''
    : ` The tests still pass with this bug:\n\n${codeBlock(diffLines(lead).join('\n'), 'diff')}`;
  // An edit of a few characters is hard to spot in its diff, so that is named too.
  const namesBugs =
    !isUnreached(finding) && (rows.length > 1 || lead.original.length <= SMALL_EDIT);
  const small = [
    `${namesBugs ? `Unnoticed: ${sentence(describeBugs(finding))}. ` : ''}Try your test with ${command(`bugbait replay ${lead.id}`)}.`,
    `To disagree, comment ${command(`/bugbait accept ${id} reason`)}, or put ${sentence(waiverFor(finding))}.`,
  ].map((line) => `<sub>${line}</sub>`);
  // Two spaces end a line.
  return `${title}${within}  \n${sentence(testToWrite(finding))}${diff}\n\n${small.join('  \n')}\n\n`;
}

/** Which files the findings are in, where some of them are folded. */
function overview(findings: Finding[], nameOf: (file: string) => string): string {
  const files = groupsOf(findings, ({ file }) => file).sort((a, b) => b.length - a.length);
  if (findings.length <= UNFOLDED || files.length < 2) return '';
  const more = files.splice(MOST_FILES).length;
  const lines = files.map(
    (own) => `- ${own.length} in ${code(clip(nameOf(own[0].file), LINE_BYTES))}\n`,
  );
  return `${lines.join('')}${more > 0 ? `- the rest in ${plural(more, 'more file')}\n` : ''}\n`;
}

function findingSections(report: Report, blobUrl?: string): Section[] {
  const all = findingsIn(report);
  const isAllowed = (finding: Finding) => report.policy.allowUnreached && isUnreached(finding);
  // A link holds the whole path, so its text need not.
  const nameOf = blobUrl
    ? pathShortener(all.flatMap((one) => [one.file, spotOf(one).file]))
    : (file: string) => file;
  const entries = (findings: Finding[]) =>
    findings.map((one, index) =>
      findingEntry(
        one,
        `**${index + 1}.** ${place(spotOf(one), blobUrl, nameOf(spotOf(one).file))}`,
      ),
    );
  const gating = all.filter((finding) => !isAllowed(finding));
  const due = entries(gating);
  const waived = newlyWaived(report).map(
    (entry) => `- ${place(entry, blobUrl)}: ${literal(clip(entry.text, TEXT_BYTES))}\n`,
  );
  return [
    {
      open: `#### ${plural(due.length, 'test')} to add\n\n${overview(gating, nameOf)}`,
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
