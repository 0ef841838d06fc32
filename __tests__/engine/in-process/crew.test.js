import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { all, ids, judgeFast, ONCE, saying, WARM } from './world.js';
import { catches, onCalls, runs, when } from './program.js';

const shop = {
  mutants: { a: { function: 'f' }, b: { function: 'g' } },
  tests: { 'a::one': catches('a'), 'b::two': runs('b') },
};
const USUAL = { a: 'caught', b: 'missed' };

describe('a resident', () => {
  const starts = ({ processes }) =>
    processes.filter((t) => /^resident/.test(t.command) && !t.selection);

  test('is started once, for the files that matter, with no mutant on and twice the memory', async () => {
    const result = await judgeFast({ ...shop, fast: { ...WARM, ...ONCE }, memoryLimit: 1000 });
    expect(starts(result)).toMatchObject([
      { command: 'resident a,b', on: [], limits: { memoryBytes: 2000 } },
    ]);
    expect(result.processes.filter(({ command }) => /^some/.test(command))).toEqual([]);
  });

  test('that a mutant ended is replaced, again with no mutant on', async () => {
    const tests = { ...shop.tests, 'a::one': when('a', (t) => t.crash()) };
    const result = await judgeFast({ ...shop, tests, fast: WARM });
    expect([result.statuses, starts(result).map(({ on }) => on)]).toEqual([USUAL, [[], [], []]]);
  });

  test('is not started for code that only runs on loading', async () => {
    const fast = { ...WARM, reloads: true };
    const result = await judgeFast({ mutants: ['a'], load: runs('a'), fast });
    expect([result.statuses.a, starts(result)]).toEqual(['missed', []]);
  });

  describe.each([
    ['is late', (t) => t.hang(), 'it did not get ready in time.'],
    ['dies', (t) => t.crash(), 'it ended with "last words".'],
    ['refuses to start', () => ({ unable: 'threads' }), 'threads'],
    ['refuses a trial', (_, selection) => selection && { unable: 'threads' }, 'threads'],
  ])('that %s gives way', (_, warmUp, cause) => {
    const line = (instead) => `\`test\` cannot be kept warm, so each trial ${instead}: ${cause}`;

    test('to new processes', async () => {
      const result = await judgeFast({ ...shop, warmUp, fast: { ...WARM, ...ONCE } });
      expect(result).toMatchObject({ statuses: USUAL, plain: [], logs: [line('starts it anew')] });
    });

    test('or to the plain engine, and progress waits for that', async () => {
      const times = [];
      const host = { progress: () => times.push(performance.now()) };
      const result = await judgeFast({ ...shop, warmUp, fast: WARM, host });
      expect(result).toMatchObject({ statuses: USUAL, plain: ['a', 'b'] });
      expect(result.logs[0]).toBe(line('runs the whole command'));
      expect(times[1] - times[0]).toBeGreaterThanOrEqual(10_000);
    });
  });
});

describe("the fast engine's workers", () => {
  const sideBySide = (more) => judgeFast({ ...shop, jobs: 4, ...more });
  const seats = ({ trialsOf }, id) =>
    trialsOf(id).flatMap(({ selection, env }) =>
      selection ? `${env.BUGBAIT_WORKER}/${env.BUGBAIT_SLOT ?? 0}` : [],
    );

  test.each([ONCE, WARM])(
    'have their own switches, and a catch is repeated alone',
    async (fast) => {
      const result = await sideBySide({ fast });
      expect(result).toMatchObject({ statuses: USUAL, logs: [], plain: [] });
      expect([seats(result, 'a'), seats(result, 'b')]).toEqual([
        ['0/1', '0/1', '0/1'],
        ['1/2', '1/2'],
      ]);
      expect(result.trialsOf('a').at(-1).crowded).toBe(false);
      expect(result.processes.some(({ env }) => env.BUGBAIT_WORKER > 1)).toBe(false);
    },
  );

  test("share one function's mutants only when there are more than eight", async () => {
    const some = (count) =>
      sideBySide({ mutants: ids(count), tests: { 'a::one': catches(...ids(count)) } });
    expect(seats(await some(8), 'm7')[0]).toBe('0/0');
    expect(seats(await some(9), 'm8')[0]).toBe('1/2');
  });

  test('leave a mutant that acts on loading to one', async () => {
    const mutants = { ...shop.mutants, loading: { function: '' } };
    const result = await sideBySide({ mutants, load: runs('loading') });
    expect([result.statuses.loading, seats(result, 'loading')]).toEqual(['missed', ['0/0']]);
  });

  test.each([
    ['collide', (t) => t.crash(), saying(/side by side/)],
    ['are too slow', (t) => t.hang(), []],
  ])('give way to one when the unmutated tests %s', async (_, act, notes) => {
    const result = await sideBySide({ load: (t) => t.env.BUGBAIT_WORKER === '1' && act(t) });
    expect(result).toMatchObject({ statuses: USUAL, notes, plain: [] });
    expect(seats(result, 'b')).toEqual(['0/0', '0/0']);
  });

  test('drop a catch that needs company', async () => {
    const inCompany = onCalls(1, 2);
    const tests = { ...shop.tests, 'b::two': when('b', () => !inCompany()) };
    expect(await sideBySide({ tests })).toMatchObject({ statuses: USUAL, plain: [] });
  });

  test("drop their catches when a mutant spoilt the user's files", async () => {
    const spoils = when('a', (t) => void t.tree.disturbances++);
    const tests = { 'a::one': spoils, 'b::two': when('b', (t) => !t.env.BUGBAIT_SLOT) };
    const result = await sideBySide({ tests });
    expect(result.statuses).toEqual({ a: 'missed', b: 'missed' });
    expect(seats(result, 'a')).not.toContain('0/0');
  });

  test('drop their catches when they are cancelled before the repeat', async () => {
    const second = onCalls(2);
    const tests = { ...shop.tests, 'b::two': when('b', (t) => (second() ? t.cancel() : true)) };
    const mutants = { ...shop.mutants, c: { function: 'g' } };
    const result = await sideBySide({ mutants, tests: { ...tests, 'b::three': runs('c') } });
    expect(result.statuses).toEqual(all(['a', 'b', 'c'], 'untried'));
  });
});

describe('the first tests to be tried', () => {
  const names = ['a::one', 'a::two', 'b::three'];
  const firstFor = async (id, more) => {
    const tests = all(names, runs('a'));
    return (await judgeFast({ mutants: ['a'], tests, ...more })).trialsOf(id)[0].selection.tests;
  };
  const hints = (catchers, seconds = {}) => ({
    catchers: new Map(Object.entries(catchers)),
    seconds: new Map(Object.entries(seconds)),
  });

  test('are those that the change touched', async () => {
    expect(await firstFor('a')).toEqual(names);
    expect(await firstFor('a', { changedPaths: ['a.x', 'b'] })).toEqual([
      'b::three',
      'a::one',
      'a::two',
    ]);
  });

  test('before them, those that saw a different value', async () => {
    const tests = { ...all(names, runs('a')), 'a::two': (t) => void t.run('a', 'differs') };
    expect(await firstFor('a', { tests, changedPaths: ['b'] })).toEqual([
      'a::two',
      'b::three',
      'a::one',
    ]);
  });

  test('before all, an earlier catcher; and slow ones come last', async () => {
    const earlier = hints({ a: 'b::three' }, { 'a::one': 0.5, 'b::three': 60 });
    expect(await firstFor('a', { hints: earlier })).toEqual(names.toReversed());
    expect(await firstFor('a', { hints: hints({ a: 'gone::test' }) })).toEqual(names);
  });

  test("include one that caught a neighbour, even ahead of the change's", async () => {
    const tests = { ...all(names, runs('a', 'b')), 'a::two': (t) => runs('b')(t) ?? !t.run('a') };
    const order = await firstFor('b', { mutants: ['a', 'b'], tests, changedPaths: ['b'] });
    expect(order).toEqual(['a::two', 'b::three', 'a::one']);
  });

  test('give each parametrised test a turn before any gets two', async () => {
    const tests = all(['a::p[1]', 'a::p[2]', 'a::q[1]'], runs('a'));
    expect(await firstFor('a', { tests })).toEqual(['a::p[1]', 'a::q[1]', 'a::p[2]']);
  });

  test("keep the suite's order for a mutant in a loop", async () => {
    expect(await firstFor('a', { mutants: { a: { inLoop: true } }, changedPaths: ['b'] })).toEqual(
      names,
    );
  });

  test.each([false, true])('are 24 at most, and the rest follow', async (inLoop) => {
    const tests = { ...all(ids(24, 'a::t'), runs('a')), 'b::last': catches('a') };
    const { outcomes, trialsOf, plain } = await judgeFast({ mutants: { a: { inLoop } }, tests });
    expect(trialsOf('a')[0].tests).toHaveLength(24);
    expect([outcomes.a.caughtBy, plain]).toEqual(['b::last', []]);
  });
});

test('signs of a likely catcher add up', async () => {
  const differs = (t) => void t.run('b', 'differs');
  const { trialsOf } = await judgeFast({
    mutants: ['a', 'b'],
    changedPaths: ['b'],
    tests: {
      'a::none': runs('b'),
      'b::changed': runs('b'),
      'a::differs': differs,
      'a::neighbour': (t) => runs('b')(t) ?? !t.run('a'),
      'b::both': differs,
    },
  });
  expect(trialsOf('b')[0].tests).toEqual([
    'b::both',
    'a::neighbour',
    'a::differs',
    'b::changed',
    'a::none',
  ]);
});

test.each([
  ['the budget', { budget: 60, warmUp: (t) => t.hang() }, 'budget'],
  ['a cancellation', { warmUp: (t) => t.cancel() }, 'cancelled'],
])('a resident is not blamed when %s ends its start', async (_, more, stopped) => {
  const result = await judgeFast({ ...shop, fast: WARM, ...more });
  expect(result).toMatchObject({ stopped, logs: [] });
  expect(result.seconds).toBeLessThan(30);
});

describe('side by side', () => {
  test('the control runs whole files, and a process that loses its slot sees nothing on', async () => {
    const seen = new Set();
    const load = ({ env, files }) =>
      env.BUGBAIT_SLOT &&
      seen.add(readFileSync(join(files.get('a.x').folder, '0/active'), 'utf8').trim());
    const { processes } = await judgeFast({ ...shop, jobs: 2, load });
    expect([...seen]).toEqual(['']);
    expect(processes[1].selection).toEqual({ tests: ['a', 'b'], whole: true, fresh: false });
  });

  test('is not for one job', async () => {
    const { processes } = await judgeFast(shop);
    expect(processes.filter(({ env }) => env.BUGBAIT_SLOT)).toEqual([]);
  });

  test('a dropped catch is tried again by one resident, once the others have gone', async () => {
    const inCompany = onCalls(1, 2);
    const result = await judgeFast({
      ...{ jobs: 2, fast: WARM, mutants: { ...shop.mutants, c: { function: 'g' } } },
      tests: { ...shop.tests, 'b::two': when('b', () => !inCompany()), 'b::three': runs('c') },
    });
    expect(result).toMatchObject({ statuses: { ...USUAL, c: 'missed' }, plain: [] });
    expect(result.trialsOf('b').findLast((t) => t.selection).residents).toBe(1);
  });
});
