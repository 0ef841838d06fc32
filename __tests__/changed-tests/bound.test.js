// What a search may spend, on a clock that only its trials and runs move.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { inTime, NARROW, WIDE } from '../../src/commands/check/changed-tests/bound.ts';
import { editsOf } from '../../src/commands/check/changed-tests/edits.ts';
import { passingOldTests } from '../../src/commands/check/changed-tests/old-tests.ts';
import { resultsOf } from '../../src/commands/check/changed-tests/results.ts';
import { runOnce, suiteOf, takenBack } from '../../src/commands/check/changed-tests/trees.ts';
import { decodeSource } from '../../src/model/source.ts';
import { outlineFor } from '../../src/mutate/outline/index.ts';

vi.mock('../../src/commands/check/changed-tests/trees.ts');
beforeEach(() => {
  takenBack.mockReturnValue({ groups: [{ suites: [] }] });
  suiteOf.mockReturnValue({ steps: [] });
});
afterEach(() => vi.restoreAllMocks());

function clock() {
  let seconds = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => 1000 * seconds);
  return (more) => (seconds += more);
}

test.each([
  ['narrow', 20, 3, true, 8],
  ['narrow', 20, 0.5, true, 46],
  ['narrow', 20, 20, false, 1],
  ['narrow', 1, 1, false, 4],
  ['wide', 20, 2, true, 50],
])('a %s search, with a suite of %d s and trials of %d s (fast: %s), tries %d', async (...row) => {
  const [name, suite, trial, isFast, wanted] = row;
  const spend = clock();
  const engine = { baselines: [{ seconds: suite }], isFast: () => isFast };
  const pace = { allowance: { narrow: NARROW, wide: WIDE }[name].screening, atOnce: 25 };
  let tried = 0;
  await inTime(engine, Array(400).fill({}), pace, ({ length }) => {
    tried += length;
    spend(length * trial);
  });
  expect(tried).toBe(wanted);
});

test.each([
  [1, 1, 3],
  [20, 1, 1],
  [20, 2, 2],
])('with runs of %d s that stop at a failure, and %d paid for, %d are made', async (...row) => {
  const [seconds, runs, made] = row;
  const names = ['test_a', 'test_b', 'test_c'];
  const text = names.map((name) => `def ${name}():\n    pass\n`).join('');
  const before = decodeSource('test_x.py', Buffer.from(text));
  const { tests } = await outlineFor(before);
  const spend = clock();
  runOnce.mockImplementation(() => {
    spend(seconds);
    return { passed: false, output: '', reading: { failedTest: names.shift() }, step: {} };
  });
  const tree = { files: [{ before, tests }], others: [] };
  const { results, unrun } = await resultsOf({}, tree, tests, { seconds: 60, runs });
  expect([results.length, unrun]).toEqual([made, 3 - made]);
});

const classLine = (name, failures, skipped = 0) =>
  `[ERROR] Tests run: 2, Failures: ${failures}, Errors: 0, Skipped: ${skipped}, Time elapsed: 0.4 s <<< FAILURE! -- in p.${name}\n`;
const failureLine = (name) => `[ERROR] ${name} -- Time elapsed: 0.1 s <<< FAILURE!\n`;
const A_FAILS = classLine('ATest', 1) + failureLine('p.ATest.one');

test.each([
  [classLine('BTest', 1) + failureLine('p.BTest.two(int)[2]'), 'fails passes passes fails', 1],
  [classLine('BTest', 1) + failureLine('two(p.BTest)'), 'fails passes passes fails', 1],
  [classLine('BTest', 0), 'fails passes passes passes', 1],
  [classLine('BTest', 0, 1), 'fails passes', 2],
  [classLine('BTest', 1) + failureLine('p.BTest'), 'fails passes', 2],
  ['', 'fails passes', 2],
])('beside a failure, Maven prints %j: that tells %j, in %d runs', async (more, wanted, runs) => {
  const files = [];
  for (const name of ['ATest', 'BTest']) {
    const text = `class ${name} {\n  @Test void one() {}\n  @Test void two() {}\n}\n`;
    const before = decodeSource(`src/test/java/p/${name}.java`, Buffer.from(text));
    files.push({ before, tests: (await outlineFor(before)).tests });
  }
  const run = { passed: false, output: '', reading: { failedTest: 'other' }, step: {} };
  runOnce.mockReset().mockReturnValue(run);
  runOnce.mockReturnValueOnce({ ...run, output: A_FAILS + more });
  const tests = files.flatMap((file) => file.tests);
  const { results } = await resultsOf({}, { files, others: [] }, tests, { seconds: 60, runs: 3 });
  expect(results.map(({ outcome }) => outcome).join(' ')).toBe(wanted);
  expect(runOnce).toHaveBeenCalledTimes(runs);
});

function revision(path, ...texts) {
  const [before, now] = texts.map((text) => decodeSource(path, Buffer.from(text)));
  return { before, now };
}

test.each([
  ['test_a', false],
  ['test_b', true],
])('if an old file does not load, and %s fails in the new one, it searches: %j', async (...row) => {
  const [failedTest, searches] = row;
  const file = (n) => `N = ${n}\ndef test_a():\n    assert ${n}\ndef test_b():\n    assert N\n`;
  const edits = await editsOf([revision('test_x.py', file(1), file(2))]);
  const run = { passed: false, output: '', reading: {}, step: {} };
  runOnce.mockReset().mockReturnValue({ ...run, passed: true });
  runOnce.mockReturnValueOnce({ ...run, output: 'ImportError' });
  runOnce.mockReturnValueOnce({ ...run, reading: { failedTest } });
  const revisions = await passingOldTests({}, edits, [revision('a.py', 'x', 'y')], 60);
  expect(revisions !== undefined).toBe(searches);
});

test.each([
  ['fixture alone', 'pass'],
  ['fixture and a test', 'assert 1'],
])('old tests that pass take one run to tell, after an edit of a %s', async (_, body) => {
  const edits = await editsOf([
    revision('test/a.json', '1', '2'),
    revision('test_x.py', `def test_a():\n    ${body}\n`, 'def test_a():\n    pass\n'),
  ]);
  runOnce.mockReset().mockReturnValue({ passed: true, output: '', reading: {} });
  expect(await passingOldTests({}, edits, [revision('a.py', '1', '2')], 60)).toHaveLength(2);
  expect(runOnce).toHaveBeenCalledOnce();
});
