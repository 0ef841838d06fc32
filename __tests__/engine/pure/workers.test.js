import { expect, test } from 'vitest';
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
