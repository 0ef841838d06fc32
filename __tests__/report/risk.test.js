import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { mergeReports } from '../../src/commands/merge/run.ts';
import { reportSchema } from '../../src/model/report-schema.ts';
import { rankFunctions } from '../../src/commands/risk/ranking.ts';
import { annotationsOf } from '../../src/report/annotations.ts';
import { renderMarkdown } from '../../src/report/markdown.ts';
import { renderRiskSarif } from '../../src/commands/risk/report/sarif.ts';
import { renderRiskComment } from '../../src/commands/risk/report/comment.ts';
import { MARKUP, reportOf, row } from '../support/report-files.js';
import { STRICT } from '../support/reports.js';
import { SCHEMAS } from '../support/schemas.js';

/** Functions of rising complexity, each with a survivor, and `text` wherever users' text can be. */
function ranking(text, count) {
  const places = Array.from({ length: count }, (_, at) => ({
    file: text,
    line: at + 1,
    column: 1,
  }));
  const measured = places.map((at) => ({
    ...at,
    function: text,
    endLine: at.line,
    endColumn: 9,
    bodyLine: at.line,
    complexity: at.line,
  }));
  const trials = places.map((at) => ({ ...at, status: 'missed', description: text }));
  const functions = rankFunctions(measured, { reaches: [], trials }, 30);
  const totals = { functions: count };
  return { threshold: 30, coverageOf: 'lines', totals, functions, notes: [text], notAssessed: [] };
}

test("users' text stays text in the comment, and the SARIF stays valid", () => {
  const parser = new MarkdownIt({ html: true, linkify: true });
  const elements = (text) =>
    parser
      .render(renderRiskComment(ranking(text, 2)))
      .replace(/<\/?code>/g, '')
      .match(/<[^>]*>/g);
  const pieces = fc.array(fc.constantFrom(...MARKUP, '|', '\\|', '\n', '**a**'), {
    minLength: 1,
    maxLength: 6,
  });
  fc.assert(
    fc.property(pieces, (some) => {
      const text = `a${some.join('')}`;
      expect(elements(text)).toEqual(elements('a'));
      expect(SCHEMAS['report.sarif'](JSON.parse(renderRiskSarif(ranking(text, 6))))).toBe(true);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('SARIF warns above the threshold, notes the untrusted, and tells overloads apart', () => {
  const { results } = JSON.parse(renderRiskSarif(ranking('f', 6))).runs[0];
  expect(results.map(({ level }) => level)).toEqual(['warning', ...Array(5).fill('note')]);
  expect(new Set(results.map((one) => one.partialFingerprints['bugbait/v1'])).size).toBe(6);
});

test('a long comment keeps the riskiest and fits the limit', () => {
  const comment = renderRiskComment(ranking('é'.repeat(100), 500));
  expect(Buffer.byteLength(comment)).toBeLessThan(65_536);
  expect(comment).toMatch(/\| 250500\.00 \|[^]*more did not fit/);
});

test('a check lists the findings of riskier functions first, also after a merge', () => {
  const unreached = { status: 'unreached', reason: 'line-not-run' };
  const saved = reportOf([
    row({ line: 10, function: 'a', complexity: 2, reason: 'no-difference', hint: 'a clear hint' }),
    row({ line: 20, function: 'b', complexity: 7 }),
    row({ line: 30, function: 'c', complexity: 5, status: 'caught' }),
    row({ line: 31, function: 'c', complexity: 5, ...unreached }),
    row({ line: 40, function: 'd', complexity: 4, ...unreached }),
  ]);
  const read = reportSchema.parse({ ...saved, policy: STRICT });
  const report = mergeReports([{ path: 'report.json', report: read }], STRICT);
  expect(annotationsOf(report).map(({ line }) => line)).toEqual([40, 31, 20, 10]);
  expect(renderMarkdown(report, { limit: 9000 }).match(/(?<=shop\.py:)\d+/g)).toEqual([
    '40',
    '31',
    '20',
    '10',
  ]);
});
