import { expect, test } from 'vitest';
import { project, withStatus } from '../support/project.js';

const CHECK = ['--cmd', 'node test/check.js'];
const tests = (text) => ({
  'test/check.js': `const { deepEqual } = require('node:assert/strict');\nconst lib = require('../lib.js');\n${text}\n`,
});

test('a fast path is no gap once a test takes it, and an excluded branch needs no test', async () => {
  const lib = `exports.sizes = function sizes(words) {
  if (!words.length) return [];
  /* istanbul ignore if */
  if (words === globalThis) return -5;
  return words.map(String);
};\n`;
  const repo = project(tests(`deepEqual(lib.sizes([1]), ['1']);`), { 'lib.js': lib });
  const untaken = (await repo.check(CHECK)).report;
  expect(withStatus(untaken, 'missed')).toEqual(['2: !words.length -> false']);
  repo.write(tests(`deepEqual(lib.sizes([1]), ['1']);\ndeepEqual(lib.sizes([]), []);`));
  const { code, report } = await repo.check(CHECK);
  const reasons = report.mutants
    .filter(({ status }) => status === 'ignored')
    .map((row) => row.reason);
  expect([code, ...new Set(reasons)]).toEqual([
    0,
    expect.stringMatching(/shortcut/),
    'istanbul ignore if',
  ]);
});

test.each([
  ['owner = order.buyer', '', 1, 1],
  ['owner = order.buyer', 'lib.route({}, () => {});', 0, 0],
  ['owner = order.seller; console.log(order.id)', '', 0, 0],
])('`%s` with no mutant needs a test that runs it: %s', async (edit, call, code, rows) => {
  const lib = (line) =>
    `function route(order, tell) {\n  const ${line};\n  tell(owner);\n}\nexports.route = route;\n`;
  const repo = project(
    { 'lib.js': lib('owner = order.seller'), ...tests(call) },
    { 'lib.js': lib(edit) },
  );
  const { report } = await repo.check(CHECK);
  expect([report.exitCode, report.unreached, report.mutants.length]).toEqual([code, rows, rows]);
});
