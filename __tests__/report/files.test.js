import fs from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { UserError } from '../../src/model/errors.ts';
import { errorReport } from '../../src/model/report.ts';
import { renderSarif } from '../../src/report/sarif.ts';
import { scratch } from '../support/project.js';
import { markup, reportFullOf, reportOf, row, written } from '../support/report-files.js';
import { SCHEMAS } from '../support/schemas.js';

function valid(...args) {
  const files = written(...args);
  for (const [name, validate] of Object.entries(SCHEMAS)) {
    validate(files.json(name));
    expect(validate.errors, name).toBeNull();
  }
  return files;
}

const EVERY_STATUS = reportOf(
  [
    { status: 'caught', caughtBy: 'test_total' },
    { status: 'missed', reason: 'no-difference', hint: 'no test has a equal to b' },
    { status: 'unreached', reason: 'line-not-run' },
    { status: 'unreached', reason: 'line-not-run' },
    { status: 'timeout', reason: 'time' },
    { status: 'invalid' },
    { status: 'ignored', reason: 'tuned by hand' },
    { status: 'untried', operator: 'constant', original: '1', mutated: '2' },
  ].map((outcome, index) => row({ line: index + 1, ...outcome })),
);

const resultsOf = (report) => JSON.parse(renderSarif(report)).runs[0].results;

test("each status has its name in Stryker's and Gremlins' formats", () => {
  const { json } = valid(EVERY_STATUS);
  const { language, mutants } = json('stryker.json').files['shop.py'];
  expect(language).toBe('python');
  expect(mutants.map(({ status }) => status).join()).toBe(
    'Killed,Survived,NoCoverage,NoCoverage,Timeout,CompileError,Ignored,Pending',
  );
  expect(mutants[1]).toMatchObject({ replacement: '>', statusReason: 'no test has a equal to b' });

  const { files, ...totals } = json('gremlins.json');
  expect(files[0].mutations.map(({ status }) => status).join()).toBe(
    'KILLED,LIVED,NOT COVERED,NOT COVERED,TIMED OUT,NOT VIABLE,SKIPPED,RUNNABLE',
  );
  expect(files[0].mutations[1]).toEqual({
    ...{ type: 'CONDITIONALS_BOUNDARY', mutator: 'CONDITIONALS_BOUNDARY', status: 'LIVED' },
    ...{ line: 2, column: 8, original_code: '>=', replacement_code: '>' },
  });
  expect(totals).toEqual({
    ...{ go_module: '', elapsed_time: 0, test_efficacy: 50, mutations_coverage: 50 },
    ...{ mutants_total: 3, mutants_killed: 1, mutants_lived: 1 },
    ...{ mutants_not_viable: 1, mutants_not_covered: 2 },
    mutator_statistics: { conditionals_boundary: 7, constant: 1 },
  });
});

test('SARIF has the gaps alone, with all that code scanning requires', () => {
  const [{ tool, results }] = valid(EVERY_STATUS).json('report.sarif').runs;
  const regions = results.map((result) => result.locations[0].physicalLocation.region);
  expect(regions).toEqual([
    { startLine: 3, startColumn: 8, endLine: 4, endColumn: 10 },
    { startLine: 2, startColumn: 8, endLine: 2, endColumn: 10 },
  ]);
  expect(results[1].message.text).toContain('at the boundary in `if a >= b:`');
  const text = { text: expect.any(String) };
  expect(tool.driver.rules).toEqual(
    results.toReversed().map(({ ruleId: id }) => ({
      id,
      shortDescription: text,
      fullDescription: text,
      help: text,
    })),
  );
});

test('a SARIF result keeps its fingerprint when it moves, and its text makes no link', () => {
  const moved = { id: 'same', file: 'a:b/é 1%#.py', before: '[a](1) {0}' };
  const [first, second] = [2, 9].map((line) => resultsOf(reportOf([row({ ...moved, line })]))[0]);
  expect(first.partialFingerprints).toEqual({ 'bugbait/v1': expect.stringMatching(/^\w{8}$/) });
  expect(second.partialFingerprints).toEqual(first.partialFingerprints);
  expect(first.locations[0].physicalLocation.artifactLocation.uri).toBe(
    'a%3Ab/%C3%A9%201%25%23.py',
  );
  expect(first.message.text).toContain('\\[a\\](1) {{0}}');
});

test("SARIF stays within code scanning's limits and says what it left out; Markdown has all", () => {
  const rows = Array.from({ length: 5001 }, (_, index) => row({ line: index + 1 }));
  const { text, json } = written(reportOf(rows));
  const [run] = json('report.sarif').runs;
  expect(run.results).toHaveLength(5000);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toMatch(/5000 of 5001/);
  expect(gzipSync(text('report.sarif')).length).toBeLessThan(10e6);
  expect(text('report.md')).toContain('shop.py:5001');
});

test('a source is shown only where its lines are those of the rows', () => {
  const shown = (text, line = 2) => {
    const sources = new Map([['shop.py', { text }]]);
    const files = valid(reportOf([row({ line })]), { sources });
    expect(files.text('report.json')).not.toContain('first');
    const { source, mutants } = files.json('stryker.json').files['shop.py'];
    return [source, mutants[0].location.start.line];
  };
  expect(shown('first\r\n  if a >= b:\r\n')).toEqual(['first\n  if a >= b:\n', 2]);
  expect(shown('first\u2028\n  if a >= b:')).toEqual(['first \n  if a >= b:', 2]);
  expect(shown('merged\nfirst\n  if a >= b:\n')).toEqual(['\n  if a >= b:', 2]);
  expect(shown('first', 4e9)).toEqual(['  if a >= b:', 1]);
});

test('a path in a report is never read', () => {
  const file = join(scratch(), 'other.py');
  fs.writeFileSync(file, 'private\n  if a >= b:\n');
  expect(valid(reportOf([row({ file })])).json('stryker.json').files[file].source).toBe(
    '\n  if a >= b:',
  );
});

test.each([
  ['an error', errorReport(new UserError('The tests fail.')), false, 'The tests fail.'],
  ['an empty report', reportOf([]), true, 'Nothing to mutate.'],
])('%s replaces every file of an earlier run with a valid one', (_, report, successful, says) => {
  const { folder } = written(EVERY_STATUS);
  const { text, json } = valid(report, {}, folder);
  const names = fs.readdirSync(folder);
  expect(names).toHaveLength(6);
  for (const name of names) expect(text(name), name).not.toContain('shop.py');
  expect(json('report.sarif').runs[0].invocations[0].executionSuccessful).toBe(successful);
  expect(json('gremlins.json')).toMatchObject({ files: [], test_efficacy: 0 });
  expect(text('report.html')).toContain(says);
});

test.skipIf(process.platform === 'win32')('a link in the folder is not written through', () => {
  const [folder, other] = [scratch(), join(scratch(), 'other')];
  fs.writeFileSync(other, 'kept');
  fs.symlinkSync(other, join(folder, 'report.html'));
  written(EVERY_STATUS, {}, folder);
  expect(fs.readFileSync(other, 'utf8')).toBe('kept');
});

test("users' text adds no element to the page, and comes out of its data unchanged", () => {
  const folder = scratch();
  const { DOMParser } = new JSDOM().window;
  const pageOf = (text, file) => {
    const html = valid(reportFullOf(text, file), {}, folder).text('report.html');
    return new DOMParser().parseFromString(html, 'text/html');
  };
  // As in the comment, backticks in a sentence decide what is shown as code.
  const tagsOf = (page) =>
    [...page.querySelectorAll('*')]
      .map((one) => one.cloneNode().outerHTML)
      .filter((tag) => tag !== '<code></code>');
  const plain = tagsOf(pageOf('text', 'a.py'));
  fc.assert(
    fc.property(markup, markup, (piece, file) => {
      const text = `x${piece}`;
      const page = pageOf(text, file);
      expect(tagsOf(page)).toEqual(plain);
      expect(page.querySelector('pre').textContent).toBe(text.toWellFormed());
      const { files } = JSON.parse(page.getElementById('report').textContent);
      expect(Object.keys(files)).toEqual([file.replaceAll('%', '％')]);
      expect(Object.values(files)[0].mutants[1].statusReason).toBe(text);
    }),
    { seed: 7, numRuns: 25, examples: [['<!--<script>', '__proto__']] },
  );
});
