import { describe, expect, test } from 'vitest';
import { ids, judge, judgeFast, ONCE, ROOT, step } from './world.js';
import { targetOf } from '../../../src/engine/job.ts';
import { shareOut } from '../../../src/engine/queue.ts';
import { catches, onCalls, runs, when } from './program.js';

const shop = { mutants: ['a', 'b'], tests: { 'a::one': catches('a'), 'a::two': runs('b') } };
const four = {
  mutants: ids(4),
  jobs: 2,
  tests: { one: catches('m0', 'm2'), two: runs('m1', 'm3') },
};

test.each([undefined, ONCE])('a host need not listen to phases or output', async (fast) => {
  const host = { phase: undefined, onTestOutput: undefined };
  expect((await judge({ ...shop, fast, host })).statuses).toEqual({ a: 'caught', b: 'missed' });
});

test('nothing starts after a cancellation between two runs', async () => {
  let cancelling;
  const load = (t) => ({ cancelling } = t);
  const { stopped, processes } = await judge({
    ...shop,
    load,
    host: { progress: () => cancelling.abort() },
  });
  expect([stopped, processes.length]).toEqual(['cancelled', 3]);
});

test.each([
  ['plain', undefined, 15.5],
  ['fast', ONCE, 30.5],
])('the %s engine keeps back time in proportion to the suite', async (_, fast, reserve) => {
  const { processes } = await judgeFast({ ...shop, fast, budget: 10 + reserve + 0.25 });
  expect(processes[1].limits.seconds).toBeCloseTo(0.25);
});

test('a confirmation may use all that is left of the budget', async () => {
  const tests = { 'a::one': when('a', (t) => t.take(t.selection ? 0 : 21)) };
  const { statuses, stopped } = await judgeFast({ mutants: ['a'], tests, budget: 43.5 });
  expect([statuses.a, stopped]).toEqual(['missed', undefined]);
});

describe('the build is run on clean files', () => {
  const building = (fast, more) =>
    judge({ ...shop, fast, steps: [step('build'), step('test', 'test', { fast })], ...more });
  const buildsOf = ({ processes }) =>
    processes
      .filter(({ command }) => command === 'build')
      .map(({ files }) => files.get('a.x')?.kind ?? 'clean');

  test('once, whichever engine had the last word', async () => {
    expect(buildsOf(await building())).toEqual(['probed', 'probed', 'probed', 'clean']);
    expect(buildsOf(await building(ONCE))).toEqual(['switched', 'clean']);
    const mutants = { a: { unswitchable: true }, b: {} };
    expect(buildsOf(await building(ONCE, { mutants }))).toEqual(['switched', 'probed', 'clean']);
  });

  test('again after a wave that put the switches back', async () => {
    const mutants = { a: { unswitchable: true }, b: {} };
    const result = await building(ONCE, { mutants, schedule: (open) => open.map((one) => [one]) });
    expect(buildsOf(result).slice(-3)).toEqual(['clean', 'switched', 'clean']);
    expect(result.plain).toEqual(['a']);
  });
});

describe("the plain engine's workers", () => {
  test('leave a hang untried if the run is cancelled before its repeat', async () => {
    const first = onCalls(1);
    const three = when('m1', (t) => (first() ? t.hang() : t.cancel()));
    const { statuses } = await judge({ ...four, tests: { ...four.tests, three } });
    expect(statuses).toEqual({ m0: 'caught', m1: 'untried', m2: 'caught', m3: 'missed' });
  });

  test('have every catch of a flaky suite made again alone', async () => {
    const first = onCalls(1);
    const { trialsOf } = await judge({ ...four, load: (t) => first() && t.crash() });
    expect(ids(4).map((id) => trialsOf(id).length)).toEqual([6, 1, 6, 1]);
    expect(
      trialsOf('m2')
        .slice(3)
        .some(({ crowded }) => crowded),
    ).toBe(false);
  });

  test.each([
    [false, 2],
    [true, 1],
  ])('need to see constants loaded from their copy', async (ignoresCopies, trees) => {
    const mutants = Object.fromEntries(ids(4).map((id) => [id, { at: null }]));
    const { processes } = await judge({ ...four, mutants, ignoresCopies });
    expect(new Set(processes.filter(({ on }) => on.length > 0).map(({ cwd }) => cwd)).size).toBe(
      trees,
    );
  });

  test('need not see the code of files that have no mutant to try', async () => {
    const { notes } = await judge({
      ...{ ...four, max: 4, load: (t) => t.cwd === ROOT && t.run('late') },
      mutants: { m0: {}, m1: {}, m2: {}, m3: {}, late: { file: 'b.x' } },
    });
    expect(notes).toEqual([]);
  });
});

test('after a failure the queue hands out nothing, and waits for the others', async () => {
  const done = [];
  const sharing = shareOut([1, 2, 3, 4], ['fails', 'works'], async (worker, queue) => {
    for (const item of queue) {
      if (worker === 'fails') throw new Error('Broken.');
      await new Promise(setImmediate);
      done.push(item);
    }
  });
  await expect(sharing).rejects.toThrow('Broken.');
  expect(done).toEqual([2]);
});

test("a caller's mistakes are named", async () => {
  expect(() => targetOf({ targets: new Map() }, 'a.x')).toThrow('a.x was not planned.');
  await expect(judge({ ...shop, steps: [] })).rejects.toThrow('A suite has no steps.');
});
