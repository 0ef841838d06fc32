// One page that needs no other file: the verdict, then the mutation-testing-elements viewer.
import { createHash } from 'node:crypto';
import type { Report } from '../model/report.js';
import { headline } from './headline.js';
import { findingsList } from './html-findings.js';
import { element, escapeHtml } from './html-text.js';
import type { Listing } from './listing.js';
import { strykerReport } from './stryker.js';
import { newlyWaived } from './waived.js';
import { describeNotAssessed } from './wording.js';

/** The viewer's own widths in rem, so that the header and its drawer line up with it. */
const WIDTHS = [40, 48, 64, 80, 96];

const STYLE = `
:root { color-scheme: light dark; }
body { margin: 0 auto; padding: 0 1rem; font-family: sans-serif; background: Canvas; }
${WIDTHS.map((rem) => `@media (min-width: ${rem}rem) { body { max-width: ${rem}rem; } }`).join('\n')}
header { padding-top: 1rem; line-height: 1.5; overflow-wrap: anywhere; }
h1 { margin: 0; padding-left: 0.75rem; border-left: 0.3rem solid #d97706; font-size: 1.25rem; }
h1.passed { border-color: #16a34a; }
h1.failed { border-color: #dc2626; }
header p { margin: 0.5rem 0 0; font-size: 0.875rem; opacity: 0.8; }
details { margin-top: 0.5rem; font-size: 0.875rem; }
h2 { margin: 1rem 0 0; font-size: 1rem; }
li { margin-top: 0.75rem; }
code { padding: 0.1em 0.3em; border-radius: 0.25em; background: #8882; }
samp, del, ins { display: block; text-decoration: none; white-space: pre-wrap; }
samp { margin-top: 0.25rem; }
del { background: #f443; }
ins { background: #2c53; }
main { margin-top: 1.5rem; }
pre { padding: 1rem; background: #8882; white-space: pre-wrap; }
`;

const START = `
const app = document.querySelector('mutation-test-report-app');
app.addEventListener('theme-changed', ({ detail }) => {
  document.documentElement.style.colorScheme = detail.theme;
  document.body.style.background = detail.themeBackgroundColor;
});
app.report = JSON.parse(document.getElementById('report').textContent);
// The viewer's addresses leave out the folders that all files share.
const folders = Object.keys(app.report.files).map((file) => file.split('/').slice(0, -1));
let shared = 0;
while (folders.every((own) => shared < own.length && own[shared] === folders[0][shared])) shared++;
for (const link of document.querySelectorAll('summary a')) {
  link.href = '#mutant/' + link.textContent.split('/').slice(shared).join('/');
  link.addEventListener('click', () => setTimeout(() => app.scrollIntoView()));
}
`;

/** Only our two scripts may run, and nothing may be fetched. */
function policyFor(scripts: string[]): string {
  const hashes = scripts.map(
    (script) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
  );
  return [
    "default-src 'none'",
    `script-src ${hashes.join(' ') || "'none'"}`,
    "style-src 'unsafe-inline'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
}

/** The viewer puts a path in the address unencoded, and could not open a file with these in it. */
function nameInViewer(file: string): string {
  return file.replaceAll('%', '\uff05').replace(/[\t\r\n]/g, '\ufffd');
}

const linkable = (listing: Listing): Listing => ({ ...listing, file: nameInViewer(listing.file) });

function headerOf(report: Report, listings: Listing[]): string {
  const { base, command, result, exitCode, notAssessed, output } = report;
  const tone = result === 'passed' ? 'passed' : exitCode === 0 ? 'forgiven' : 'failed';
  const remarks = [
    [base && `Compared with ${base}.`, command && `Tested with ${command}.`].join(' ').trim(),
    ...report.notes,
    ...newlyWaived(report).map(({ file, line, text }) => `${file}:${line}: ${text}`),
    report.mutants.some((row) => row.status === 'timeout') &&
      "The viewer's score counts a timeout as caught. The verdict above does not.",
    listings.some(({ whole }) => !whole) && 'Some files show only their lines with mutants.',
  ];
  const causes = notAssessed.map((entry) => element('li', describeNotAssessed(entry)));
  return [
    `<h1 class="${tone}">${escapeHtml(headline(report))}</h1>`,
    ...remarks.map((remark) => remark && element('p', remark)),
    findingsList(report, nameInViewer),
    causes.length > 0 &&
      `<details><summary>Not assessed (${causes.length})</summary><ul>${causes.join('')}</ul></details>`,
    output?.trim() && element('pre', output),
  ]
    .filter(Boolean)
    .join('\n');
}

function viewerOf(report: Report, listings: Listing[], scripts: string[]): string {
  // Without a `<`, nothing in the data can end its element or open a comment.
  const data = JSON.stringify(strykerReport(report, listings.map(linkable)));
  return `<main><mutation-test-report-app title-postfix="bugbait"></mutation-test-report-app></main>
<noscript>The mutants are shown by a script. report.md lists the findings too.</noscript>
<script type="application/json" id="report">${data.replaceAll('<', '\\u003c')}</script>
<!-- The viewer is mutation-testing-elements, under the Apache License 2.0. -->
${scripts.map((script) => `<script>${script}</script>`).join('\n')}`;
}

/** `viewer` is the script of mutation-testing-elements. A page without mutants leaves it out. */
export function renderHtml(report: Report, listings: Listing[], viewer: string): string {
  const scripts = listings.length > 0 ? [viewer, START] : [];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policyFor(scripts)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>bugbait</title>
<style>${STYLE}</style>
</head>
<body>
<header>
${headerOf(report, listings)}
</header>
${scripts.length > 0 ? viewerOf(report, listings, scripts) : ''}
</body>
</html>
`;
}
