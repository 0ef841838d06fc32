// What a search may spend, on a clock that only its trials and runs move.
import { afterEach, expect, test, vi } from 'vitest';
import { inTime, NARROW, WIDE } from '../../src/commands/check/changed-tests/bound.ts';
import { editsOf } from '../../src/commands/check/changed-tests/edits.ts';
import { passingOldTests } from '../../src/commands/check/changed-tests/old-tests.ts';
import { resultsOf } from '../../src/commands/check/changed-tests/results.ts';
import { runOnce, takenBack } from '../../src/commands/check/changed-tests/trees.ts';
import { decodeSource } from '../../src/model/source.ts';
import { outlineFor } from '../../src/mutate/outline/index.ts';

vi.mock('../../src/commands/check/changed-tests/trees.ts');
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
  const pace = { allowance: { narrow: NARROW, wide: WIDE }[name].finding, atOnce: 25 };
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
  takenBack.mockReturnValue({ groups: [{ suites: [] }] });
  runOnce.mockImplementation(() => {
    spend(seconds);
    return { passed: false, output: '', reading: { failedTest: names.shift() }, step: {} };
  });
  const tree = { files: [{ before, tests }], others: [] };
  const { results, unrun } = await resultsOf({}, tree, tests, { seconds: 60, runs });
  expect([results.length, unrun.length]).toEqual([made, 3 - made]);
});

test.each([
  ['fixture alone', 'pass'],
  ['fixture and a test', 'assert 1'],
])('old tests that pass take one run to tell, after an edit of a %s', async (_, body) => {
  const revision = (path, ...texts) => {
    const [before, now] = texts.map((text) => decodeSource(path, Buffer.from(text)));
    return { before, now };
  };
  const edits = await editsOf([
    revision('test/a.json', '1', '2'),
    revision('test_x.py', `def test_a():\n    ${body}\n`, 'def test_a():\n    pass\n'),
  ]);
  takenBack.mockReturnValue({ groups: [{ suites: [] }] });
  runOnce.mockReset().mockReturnValue({ passed: true, output: '', reading: {} });
  expect(await passingOldTests({}, edits, [revision('a.py', '1', '2')], 60)).toHaveLength(2);
  expect(runOnce).toHaveBeenCalledOnce();
});
