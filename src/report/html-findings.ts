// The page's list of tests to add, file by file.
import { findingsIn, isUnreached, type Finding } from '../findings/index.js';
import { groupsOf } from '../model/group-by.js';
import type { Report } from '../model/report.js';
import { testToWrite, waiverFor } from './advice.js';
import { diffLines } from './diff.js';
import { element, escapeHtml } from './html-text.js';
import { CODE_SPAN } from './markdown-text.js';
import { lineRange, plural } from './wording.js';

/** With more findings the files start folded, so that the viewer stays in sight. */
const UNFOLDED = 5;

function prose(text: string): string {
  return text
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 ? element('code', part) : escapeHtml(part)))
    .join('');
}

function entry(finding: Finding): string {
  const { id, lead, line, endLine } = finding;
  const diff = diffLines(lead).map((text) => element(text.startsWith('-') ? 'del' : 'ins', text));
  return [
    `<li><b>${lineRange(line, endLine)}</b>: ${prose(testToWrite(finding))}`,
    isUnreached(finding) ? '' : ` The tests still pass with this bug:<samp>${diff.join('')}</samp>`,
    `<p>Try your test with ${element('code', `bugbait replay ${lead.id}`)}. `,
    `${prose(`To waive finding ${id}, put ${waiverFor(finding)}.`)}</p></li>`,
  ].join('');
}

/** The file with the gravest finding comes first, and each file reads from top to bottom. */
export function findingsList(report: Report, nameInViewer: (file: string) => string): string {
  const findings = findingsIn(report);
  if (findings.length === 0) return '';
  const open = findings.length > UNFOLDED ? '' : ' open';
  const files = groupsOf(findings, ({ file }) => file).map((own) => {
    const title = `${plural(own.length, 'test')} for ${element('a', nameInViewer(own[0].file))}`;
    const entries = own.sort((a, b) => a.line - b.line).map(entry);
    return `<details${open}><summary>${title}</summary><ul>${entries.join('')}</ul></details>`;
  });
  return `<h2>${plural(findings.length, 'test')} to add</h2>\n${files.join('\n')}`;
}
