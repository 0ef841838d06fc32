import type { RiskReport } from '../ranking.js';
import { fit, folded } from '../../../report/markdown-fit.js';
import { clip, code, prose } from '../../../report/markdown-text.js';
import { figures, HEADINGS, marks, remarks, summary } from './wording.js';

/** GitHub refuses a comment of more than 65,536 characters. */
const COMMENT_BYTES = 60_000;
const TEXT_BYTES = 400;

export function renderRiskComment(report: RiskReport, limit = COMMENT_BYTES): string {
  const quoted = (text: string) => code(clip(text, TEXT_BYTES));
  // A bar ends a table's cell even inside code, and a backslash before it would undo its escape.
  const cell = (text: string) =>
    quoted(text).replace(/(\\?)\|/g, (_, slash) => `${slash && '\\ '}\\|`);
  const row = (cells: string[]) => `| ${cells.join(' | ')} |\n`;
  const headings = ['Function', 'Place', ...HEADINGS, 'Status'];
  const table = {
    open: row(headings) + row(headings.map((name) => (HEADINGS.includes(name) ? '--:' : '---'))),
    entries: report.functions.map((one) =>
      row([cell(one.function), cell(`${one.file}:${one.line}`), ...figures(one), marks(one)]),
    ),
    close: '\n',
  };
  const survivors = report.functions
    .flatMap((one) => one.survivors ?? [])
    .map(
      ({ file, line, description }) =>
        `- ${quoted(`${file}:${line}`)}: ${prose(clip(description, TEXT_BYTES))}\n`,
    );
  const notes = remarks(report).map((note) => `- Note: ${prose(clip(note, 2 * TEXT_BYTES))}\n`);
  const head = `<!-- bugbait-risk -->\n**Riskiest functions.** ${summary(report)}\n\n`;
  const omission = (count: number) =>
    `${count} more did not fit here. \`--format json\` has everything.\n`;
  const { text, dropped } = fit(
    [table, folded('Bugs that got through', survivors), folded('Notes', notes, true)],
    limit - Buffer.byteLength(head + omission(Number.MAX_SAFE_INTEGER)),
  );
  return head + text + (dropped > 0 ? omission(dropped) : '');
}
