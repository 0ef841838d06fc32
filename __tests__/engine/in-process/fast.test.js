import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { all, ids, judgeFast, launch, ONCE, ROOT, saying, step, WARM } from './world.js';
import { catches, onCalls, runs } from './program.js';

const shop = { mutants: ['a', 'b'], tests: { 'a::one': catches('a'), 'a::two': runs('b') } };
const USUAL = { a: 'caught', b: 'missed' };

test.each([ONCE, WARM])('only survivors cost a run of the whole suite', async (fast) => {
  const result = await judgeFast({ ...shop, fast });
  expect(result).toMatchObject({ confirmations: ['b'], plain: [], logs: [] });
  expect(result.outcomes).toEqual({
    a: { status: 'caught', caughtBy: 'a::one' },
    b: { status: 'missed', reachedBy: ['a::two'] },
  });
  expect(result.processes.filter(({ command }) => command === 'test')).toHaveLength(2);
  expect(result.processes.every(({ env }) => env.STEP && env.BUGBAIT_WORKER === '0')).toBe(true);
  expect(result.progress.map(({ done }) => done)).toEqual([1, 2]);
  expect([...result.hints.seconds]).toEqual([['a::one', fast === ONCE ? 1 : 0]]);
});

test('both engines agree on any project of independent tests, with any number of workers', async () => {
  const names = ids(5);
  const deed = fc.constantFrom('none', 'none', 'none', 'runs', 'runs', 'catches');
  const deeds = fc.array(fc.tuple(...names.map(() => deed)), { minLength: 1, maxLength: 3 });
  const setting = fc.record({ fast: fc.constantFrom(ONCE, WARM), jobs: fc.constantFrom(1, 2) });
  const agree = fc.asyncProperty(deeds, setting, async (table, more) => {
    const script = (row) => (t) =>
      row.every((does, n) => does === 'none' || !t.run(names[n]) || does === 'runs');
    const tests = Object.fromEntries(table.map((row, n) => [`f${n % 2}::t${n}`, script(row)]));
    const mutants = Object.fromEntries(names.map((id, n) => [id, { function: `f${n % 3}` }]));
    const truth = names.map((id, n) => {
      const does = (what) => table.some((row) => row[n] === what);
      return [id, does('catches') ? 'caught' : does('runs') ? 'missed' : 'unreached'];
    });
    for (const engine of ['plain', 'auto']) {
      const { statuses } = await judgeFast({ mutants, tests, engine, ...more });
      expect(Object.entries(statuses)).toEqual(truth);
    }
  });
  await fc.assert(agree, { seed: 1, numRuns: 8, endOnFailure: true });
});

describe('the plain engine takes over, and the log says why,', () => {
  const fastStep = step('test', 'test', { fast: ONCE });
  test.each([
    ['for a script', { steps: [step('opaque', 'make'), fastStep] }, /cannot see into `make`/],
    [
      'for a runner without a fast path',
      { steps: [step('build'), step('test')] },
      /path for `test`/,
    ],
    ['for a call that the path refuses', { fast: 'it uses a pool' }, /mutant: it uses a pool\./],
    ['for a language without switches', { files: { 'a.x': { switches: false } } }, /none of them/],
    [
      'when switches fail a test',
      { tests: { ...shop.tests, 'a::lines': (t) => !t.has('switched') } },
      /a::lines fails with run-time switches/,
    ],
    [
      'when they crash',
      { load: (t) => t.has('switched') && t.crash() },
      /`test` fails with run-time/,
    ],
  ])('%s', async (_, more, reason) => {
    const result = await judgeFast({ ...shop, ...more });
    expect(result).toMatchObject({ statuses: USUAL, plain: ['a', 'b'], logs: saying(reason) });
  });

  test('but not when there is nothing to try', async () => {
    const script = { mutants: ['a'], fast: 'it uses a pool' };
    expect((await judgeFast(script)).logs).toEqual([]);
    expect((await judgeFast({ ...script, load: runs('a') })).logs).toHaveLength(1);
  });

  test('for a flaky suite', async () => {
    const first = onCalls(1);
    expect(await judgeFast({ ...shop, load: (t) => first() && t.crash() })).toMatchObject({
      ...{ statuses: USUAL, plain: ['a', 'b'] },
      logs: saying(/for 2 of the mutants/, /flaky/),
    });
  });

  test('for just the mutants that have no switch', async () => {
    const result = await judgeFast({
      mutants: { a: {}, b: { unswitchable: true }, c: { file: 'c.y' }, idle: { file: 'c.y' } },
      files: { 'c.y': { switches: false } },
      tests: { 'a::one': catches('a', 'c'), 'a::two': runs('b') },
    });
    expect(result).toMatchObject({
      statuses: { ...USUAL, c: 'caught', idle: 'unreached' },
      outcomes: { b: { reachedBy: ['a::two'] } },
      ...{ plain: ['b', 'c'], logs: saying(/for 2 of the mutants/) },
    });
  });
});

describe('switches that do not compile', () => {
  const building = (bad, file = join(ROOT, 'a.x')) => {
    const lines = ids(11).map((id, line) => [id, { line }]);
    const build = (t) => {
      const line = bad.find((n) => t.holdsSwitch(`m${n}`));
      return line && { code: 1, reading: { errorsAt: [{ file, line, column: 1 }] } };
    };
    return judgeFast({
      mutants: { ...Object.fromEntries(lines), other: { file: 'b.x', line: 1 } },
      steps: [step('build'), step('test', 'test', { fast: ONCE })],
      commands: { build },
      tests: { 'a::one': catches(...ids(11), 'other') },
    });
  };

  test('are taken out, for up to eight rounds', async () => {
    const eight = [1, 2, 3, 4, 5, 6, 7, 8];
    expect((await building(eight)).plain).toEqual(eight.map((n) => `m${n}`));
    expect((await building([...eight, 9])).plain).toHaveLength(12);
  });

  test('are given up at once when the errors point elsewhere', async () => {
    const { plain, processes } = await building([1], 'other.x');
    expect([plain.length, processes.filter((t) => t.has('switched')).length]).toEqual([12, 2]);
  });
});

describe('a path that builds test binaries', () => {
  const prepare = async (run, folder) =>
    (await run(launch(`compile ${folder}`))).passed ? undefined : 'no binaries';
  const fast = { ...ONCE, prepare, keeping: (folder) => launch(`test ${folder}`) };

  test('finds what the probe run kept, and builds on the switched files', async () => {
    const commands = { compile: (t) => ({ code: t.has('switched') ? 0 : 1 }) };
    const { statuses, logs, processes } = await judgeFast({ ...shop, fast, commands });
    expect([statuses, logs]).toEqual([USUAL, []]);
    expect(processes[1].command).toBe(processes[0].command.replace('test', 'compile'));
  });

  test('may turn out not to work', async () => {
    const commands = { compile: () => ({ code: 1 }) };
    expect(await judgeFast({ ...shop, fast, commands })).toMatchObject({
      ...{ statuses: USUAL, plain: ['a', 'b'] },
      logs: saying(/cannot run single tests: no binaries/, /for 2 of/),
    });
  });

  test('builds nothing when no mutant needs a trial', async () => {
    const mutants = { a: { watch: { proof: 'exact' } } };
    const { processes } = await judgeFast({ mutants, fast, tests: { 'a::one': runs('a') } });
    expect(processes).toHaveLength(1);
  });
});

describe('why a mutant survived', () => {
  const watched = (watch, value) =>
    judgeFast({
      mutants: { a: { watch: { hint: 'no test has 100', ...watch } } },
      tests: { 'a::same': runs('a'), 'b::other': (t) => void t.run('a', value) },
    });
  const reachedBy = ['a::same', 'b::other'];

  test.each([
    ['exact', 0],
    ['likely', 1],
    ['weak', 3],
  ])('no difference, where the proof is %s', async (proof, cost) => {
    const { outcomes, trialsOf, progress, plain } = await watched({ proof });
    const hint = 'no test has 100';
    expect(outcomes.a).toEqual({ status: 'missed', reason: 'no-difference', hint, reachedBy });
    expect([trialsOf('a').length, progress.length, plain]).toEqual([cost, 1, []]);
  });

  test('a difference that is not asserted, with the tests that saw it first', async () => {
    const { outcomes, trialsOf } = await watched({ proof: 'exact' }, 'differs');
    const reason = 'not-asserted';
    expect(outcomes.a).toEqual({ status: 'missed', reason, reachedBy: reachedBy.toReversed() });
    expect(trialsOf('a')[0].tests).toEqual(['b::other']);
    expect((await watched({ proof: 'exact', always: true })).outcomes.a.reason).toBe(reason);
  });

  test('unknown, where a value could not be compared', async () => {
    const { outcomes, trialsOf } = await watched({ proof: 'exact' }, 'unknown');
    expect(outcomes.a).toEqual({ status: 'missed', reachedBy });
    expect(trialsOf('a')[0].tests).toEqual(['b::other']);
  });

  test('names twenty tests at most, relative to the repository', async () => {
    const names = ids(21, 'a::t');
    const tests = all(
      names.map((name) => join(ROOT, name)),
      runs('a'),
    );
    const { outcomes } = await judgeFast({ mutants: ['a'], tests, load: runs('a') });
    expect(outcomes.a.reachedBy).toEqual(names.slice(0, 20));
  });
});

test('one mutant that is left to the plain engine is logged too', async () => {
  const { logs } = await judgeFast({ ...shop, mutants: { a: { unswitchable: true }, b: {} } });
  expect(logs).toEqual(saying(/for 1 of the mutants/));
});

test('a suite with no test step has no fast path', async () => {
  const { statuses } = await judgeFast({ mutants: ['a'], steps: [step('build')] });
  expect(statuses.a).toBe('unreached');
});

test('hints keep the time of a named catcher to the millisecond, and nothing of a nameless one', async () => {
  const one = (t) => t.take(0.23456) ?? !t.run('a');
  const two = (t) => t.run('b') && t.crash();
  const { hints, statuses } = await judgeFast({
    ...shop,
    tests: { 'a::one': one, 'a::two': (t) => void two(t) },
  });
  expect(statuses).toEqual({ a: 'caught', b: 'caught' });
  expect([[...hints.seconds], [...hints.catchers]]).toEqual([
    [['a::one', 1.235]],
    [['a', 'a::one']],
  ]);
});

test('a fault during a trial is thrown, and starts no confirmation', async () => {
  const load = vi.fn((t) => t.on.includes('a') && JSON.parse('{'));
  await expect(judgeFast({ ...shop, mutants: ['b', 'a'], load })).rejects.toThrow(SyntaxError);
  expect(load.mock.lastCall[0].on).toEqual(['a']);
});
