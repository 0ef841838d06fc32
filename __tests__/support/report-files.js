import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { writeReportFiles } from '../../src/commands/shared/report-files.ts';
import { buildReport } from '../../src/model/report.ts';
import { scratch } from './project.js';

/** A survivor on `  if a >= b:`. */
export function row(changes = {}) {
  const line = changes.line ?? 2;
  return {
    ...{ id: `m${line}`, file: 'shop.py', function: '', status: 'missed', operator: 'comparison' },
    ...{ line, endLine: line, column: 8, endColumn: 10, original: '>=', mutated: '>' },
    ...{ before: '  if a >= b:', after: '  if a > b:' },
    ...changes,
  };
}

export function reportOf(mutants, rest = {}) {
  const findings = { base: 'main', mutants, notAssessed: [], notes: [], ...rest };
  return buildReport(findings, { failOnMissed: true });
}

/** Writes a report's files into `folder`, and gives a reader of them. */
export function written(report, context, folder = scratch()) {
  writeReportFiles(report, folder, context);
  const text = (name) => readFileSync(join(folder, name), 'utf8');
  return { folder, text, json: (name) => JSON.parse(text(name)) };
}

export const MARKUP = [
  ...['</script>', '<!--', '<script>', '-->', '<img src=x onerror=alert(1)>', '</h1>', '</pre>'],
  ...['"', "'", '&lt;', '\u2028', '$&', '\\', '`', '{0}', '[a](1)', '%', '#', '?', ' ', 'é', '😀'],
];

export const markup = fc
  .array(fc.constantFrom(...MARKUP, '__proto__', '\ud800'), { minLength: 1, maxLength: 6 })
  .map((pieces) => pieces.join(''));

/** A report with `text` wherever users' text can be. */
export function reportFullOf(text, file) {
  const lines = { before: `  if a >= b: ${text}`, after: `  if a >${text} b: ${text}` };
  const edit = { file, ...lines, mutated: `>${text}`, operator: text };
  return reportOf(
    [
      row({ ...edit, line: 1, id: `1${text}`, reason: 'no-difference', hint: text }),
      row({ ...edit, line: 2, status: 'ignored', reason: text }),
      row({ ...edit, line: 3, status: 'caught', caughtBy: text }),
    ],
    {
      base: text,
      command: text,
      output: text,
      notes: [text],
      notAssessed: [{ file, cause: text }],
    },
  );
}
