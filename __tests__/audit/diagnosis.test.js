import { expect, test } from 'vitest';
import { diagnose } from '../../src/commands/audit/study-tests/diagnose.ts';
import { studyTests } from '../../src/commands/audit/study-tests/index.ts';
import { timesOf } from '../../src/commands/audit/study-tests/times.ts';

const sitting = (seed, result) => ({
  seed,
  results: new Map(result && [['t', { test: 't', ...result }]]),
});
const sittings = (seed, count, passed) => Array(count).fill(sitting(seed, { passed }));

test('the orders that were run most are the ones compared', () => {
  const all = [
    ...[...sittings(1, 1, false), ...sittings(2, 1, true)],
    ...[...sittings(3, 4, false), ...sittings(4, 5, true)],
  ];
  const detail = 'Failed in 4 of 4 runs with seed 3, and passed in 5 of 5 runs with seed 4.';
  expect(diagnose(all)).toEqual([
    { test: 't', kind: 'order-dependent', evidence: 'measured', seed: 3, detail },
  ]);
});

test('the order with less evidence is wanted again, the failing one first', () => {
  const wanted = (failing, passing) =>
    diagnose([...sittings(1, failing, false), ...sittings(2, passing, true)])[0].wanted.seed;
  expect([wanted(2, 2), wanted(3, 2), wanted(2, 3)]).toEqual([1, 2, 1]);
});

test('a run without the test is no pass, and two failures are evidence', () => {
  expect(diagnose([sitting(undefined), ...sittings(1, 2, false)])).toMatchObject([
    { kind: 'always-fails', evidence: 'measured', seed: 1, detail: 'Failed in 2 of 2 runs.' },
  ]);
});

test('a median is of the runs that gave a time, and the lower of two', () => {
  const results = [
    {},
    {},
    {},
    { seconds: 2.3456, setupSeconds: 2 },
    { seconds: 3, setupSeconds: 1 },
  ];
  expect(timesOf(results.map((result) => sitting(undefined, result)))).toMatchObject([
    { seconds: 2.346, setupSeconds: 1 },
  ]);
  expect(timesOf([sitting(undefined, {})])).toEqual([]);
});

test('no suite gives an empty study', async () => {
  expect(await studyTests({ suites: [] })).toMatchObject({ tests: 0, runs: [], notAssessed: [] });
});
