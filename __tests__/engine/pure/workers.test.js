import { expect, test } from 'vitest';
import { createPool } from '../../../src/engine/schedule/pool.ts';
import { inOneTree } from '../../../src/engine/schedule/workers.ts';

const tests = Array.from({ length: 80 }, (_, n) => `f::t${n}`);

test.each([
  ['passes', () => 'passed', true, [8, 8]],
  ['fails for one worker', (worker) => (worker ? 'failed' : 'passed'), false, [8, 8]],
  ['needs its file', (_, { whole }) => (whole ? 'passed' : 'failed'), true, [8, 8, 1, 1]],
])('workers join by a sample of many tests, which %s', async (_, endOf, joins, sizes) => {
  const asked = [];
  const executorFor = (worker) => ({
    async run(_, { scope }) {
      asked.push(scope.tests.length);
      return { end: endOf(worker, scope) };
    },
  });
  const executors = { sideBySide: (_, __, work) => work([0, 1].map(executorFor), ['f']) };
  const [bench, baseline] = [{ host: { log() {} } }, { leftBy: { runner: new Set() } }];
  const joined = await inOneTree(bench, baseline, executors, { count: 2, tests }, async () => {});
  expect([joined, asked]).toEqual([joins, sizes]);
});

test.each([
  ['fails alone too', 'failed', ['pair', 'alone', 'pair']],
  ['passes alone', 'passed', ['pair', 'alone', 'alone']],
])('after a run that fails beside another and %s', async (_, end, expected) => {
  const batches = [0, 1].map(() => ({ executor: 'switched', scope: 'suite', mutants: [] }));
  const runs = [];
  const executors = {
    pair: async (_, [first]) => (runs.push('pair'), [{ ...first, end: 'passed' }]),
    run: async (_, trial) => (runs.push('alone'), [{ ...trial, end }]),
  };
  const pool = createPool({ jobs: 2 }, {}, { add() {} }, executors);
  for (let turn = 0; turn < 3; turn++) await pool.share(batches, []);
  expect(runs).toEqual(expected);
});
