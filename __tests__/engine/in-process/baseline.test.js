import { totalmem } from 'node:os';
import { describe, expect, test } from 'vitest';
import { judge, ONCE, saying, step, suite } from './world.js';
import { baselineLimits, brokenLimit } from '../../../src/engine/limits.ts';
import { catches, onCalls, runs, when } from './program.js';

const MB = 2 ** 20;
const shop = { mutants: ['a', 'b'], tests: { one: catches('a'), two: runs('b') } };
const USUAL = { a: 'caught', b: 'missed' };
const withTest = (third, more) => judge({ ...shop, tests: { ...shop.tests, third }, ...more });
const printing = (text, reading = {}) => ({ report: () => ({ code: 1, text, reading }) });

describe('tests that cannot judge are refused', () => {
  test.each([
    ['red', { tests: { one: () => false } }, /fail without any mutant \(in .*one\).*`run tests`/],
    ['absent', { tests: {} }, /`run tests` ran no tests/],
    ['absent and red', { tests: {}, ...printing('', { tests: 'none' }) }, /ran no tests/],
    ['absent after a build', { tests: {}, steps: [step('build'), step('test')] }, /ran no tests/],
    ['endless', { load: (t) => t.hang() }, /did not end within 1800 seconds/],
    ['endless, with a timeout', { load: (t) => t.hang(), timeout: 4 }, /within 20 seconds/],
    ['too large', { load: (t) => t.eat(Infinity) }, /ran out of memory/],
    ['not installed', printing('', { missing: 'jest' }), /needs jest, which is not/],
    ['over the timeout', { load: (t) => t.take(2), timeout: 2 }, /take 3\.0 seconds without/],
    ['over the memory limit', { load: (t) => t.eat(2.5 * MB), memoryLimit: MB }, /use 3 MB/],
  ])('%s', (_, script, message) => expect(judge({ ...shop, ...script })).rejects.toThrow(message));

  test('with the end of their output', async () => {
    for (const reading of [{}, { missing: 'jest' }]) {
      const { output } = await judge({ ...shop, ...printing('it is down', reading) }).catch(
        (error) => error,
      );
      expect(output).toContain('it is down');
    }
  });

  test('but not when only one of two steps finds none', async () => {
    const commands = { empty: () => ({ reading: { tests: 'none' } }) };
    const steps = [step('test'), step('test', 'empty')];
    expect((await judge({ ...shop, commands, steps })).statuses).toEqual(USUAL);
  });

  test('nor when only the first, cold run is over the timeout', async () => {
    const cold = onCalls(1);
    const { statuses } = await withTest((t) => t.take(cold() ? 5 : 0), { timeout: 2 });
    expect(statuses).toEqual(USUAL);
  });

  test('nor when they use just the memory that is allowed', async () => {
    const { statuses } = await withTest((t) => t.eat(MB), { memoryLimit: MB });
    expect(statuses).toEqual(USUAL);
  });
});

describe('a mutant gets', () => {
  const limitsOf = async (act, more) => (await withTest(act, more)).trialsOf('b')[0].limits;

  test('10 seconds and 3 times the baseline, or the timeout', async () => {
    expect((await limitsOf((t) => t.take(4))).seconds).toBe(25);
    expect((await limitsOf(() => true, { timeout: 7, patience: 1 })).seconds).toBe(7);
  });

  test('less where patience is short, but enough for the tests', async () => {
    expect((await limitsOf((t) => t.take(4), { patience: 1 })).seconds).toBe(12);
    expect((await limitsOf((t) => t.take(4), { patience: 20 })).seconds).toBe(20);
  });

  test('4 times the peak memory and at least 2 GB, within what the machine can spare', async () => {
    const machine = Math.min(totalmem(), process.constrainedMemory() || Infinity);
    const bytesAfter = async (peak, more) => (await limitsOf((t) => t.eat(peak), more)).memoryBytes;
    expect(await bytesAfter(MB)).toBe(Math.min(2048 * MB, 0.75 * machine));
    expect(await bytesAfter(600 * MB)).toBe(Math.min(2400 * MB, 0.75 * machine));
    expect(await bytesAfter(machine / 2)).toBe(0.75 * machine);
    expect(await bytesAfter(0.75 * machine)).toBe(0.9375 * machine);
    expect(await bytesAfter(MB, { memoryLimit: 9 * MB })).toBe(9 * MB);
  });
});

describe('of several ways to run the command', () => {
  const tuned = { ...suite(step('test', 'tuned')), notes: ['Tuned.'] };
  const suites = [tuned, { ...suite(step('test')), notes: ['As given.'] }];

  test('the first is used, and its notes are passed on', async () => {
    expect(await judge({ ...shop, suites })).toMatchObject({ statuses: USUAL, notes: ['Tuned.'] });
  });

  test('one that fails gives way to the next', async () => {
    const commands = { tuned: () => ({ code: 2 }) };
    expect(await judge({ ...shop, suites, commands })).toMatchObject({
      statuses: USUAL,
      notes: saying(/`tuned` fails with bugbait's adjustments/, /As given/),
    });
  });

  test('one that hangs is not waited for a second time', async () => {
    const commands = { tuned: (t) => t.hang() };
    await expect(judge({ ...shop, suites, commands })).rejects.toThrow(/did not end/);
  });
});

describe('a step that judges text', () => {
  const picky = (reading) => ({ picky: (t) => ({ code: t.files.size, reading }) });

  test('is left out if another can test', async () => {
    const suites = [{ ...suite(step('opaque', 'picky'), step('test')), notes: ['Tuned.'] }];
    expect(await judge({ ...shop, suites, commands: picky() })).toMatchObject({
      statuses: USUAL,
      notes: saying(/Tuned/, /Left out `picky`/),
    });
  });

  test.each([
    ['is all that tests', [step('build'), step('opaque', 'picky')], {}, /behaviour, so it would/],
    ['is a test runner', [step('test', 'picky'), step('test')], {}, /`picky` fails on an edit/],
    [
      'runs tests',
      [step('opaque', 'picky'), step('test')],
      { tests: 'failed', failedTest: 'checksum' },
      /no behaviour \(in checksum\)/,
    ],
  ])('stops the run if it %s', (_, steps, reading, message) =>
    expect(judge({ ...shop, steps, commands: picky(reading) })).rejects.toThrow(message),
  );
});

describe('when the probe run fails', () => {
  test('once, the test is known to be flaky', async () => {
    const fails = onCalls(1);
    expect(await withTest(() => !fails())).toMatchObject({
      statuses: USUAL,
      notes: saying(/flaky \(third\)/),
    });
  });

  test('always, traps give the same verdicts, past one chance failure', async () => {
    const fails = onCalls(1);
    const third = (t) => !t.has('probed') && !(t.has('reworded') && fails());
    expect(await withTest(third, { mutants: ['a', 'b', 'c'] })).toMatchObject({
      statuses: { ...USUAL, c: 'unreached' },
      notes: saying(/Probes made `test` fail/),
    });
  });

  test('by hanging, it is not repeated', async () => {
    const { statuses, processes } = await withTest((t) => (t.has('probed') ? t.hang() : true));
    expect(statuses).toEqual(USUAL);
    expect(processes.filter((t) => t.has('probed'))).toHaveLength(1);
  });

  test.each([
    ['before any code ran, a silent failure is no catch', 'opaque', false, 'invalid'],
    ['after code ran, it is one', 'opaque', true, 'caught'],
    ['in a known runner, it is one', 'test', false, 'caught'],
  ])('%s', async (_, kind, late, status) => {
    const refuse = (t) => (t.has('probed') ? t.crash() : true);
    const { statuses } = await judge({
      mutants: ['a', 'b'],
      steps: [step(kind)],
      load: late ? undefined : refuse,
      tests: { one: when('a', (t) => t.crash()), two: catches('b'), refuse },
    });
    expect(statuses).toEqual({ a: status, b: 'caught' });
  });
});

describe('a detected command that judges text', () => {
  const withResort = (more) => {
    const other = { command: 'run bare', suites: [suite(step('test'))] };
    const group = { command: 'run tests', suites: [suite(step('opaque', 'picky'))] };
    return judge({
      ...shop,
      commands: { picky: (t) => ({ code: t.files.size }) },
      groups: (mutants) => [{ ...group, mutants, lastResort: () => other }],
      ...more,
    });
  };

  test('gives way to its runner, which the report then names', async () => {
    const { statuses, notes, commands } = await withResort();
    expect([statuses, ...commands.values()]).toEqual([USUAL, 'run bare']);
    expect(notes).toEqual(saying(/Ran `run bare` in place of `run tests`/));
  });

  test.each([
    ['fails', { load: (t) => t.crash() }, /`picky` fails on an edit/],
    [
      'loads only some files',
      { mutants: { a: {}, b: {}, c: { file: 'b.x' } } },
      /`picky` fails on/,
    ],
    ['meets a fault', { load: () => JSON.parse('{') }, SyntaxError],
    ['is wanted for red tests', { commands: { picky: () => ({ code: 1 }) } }, /without any mutant/],
  ])('but not if that %s', (_, more, error) => expect(withResort(more)).rejects.toThrow(error));
});

test('the timeout must allow for probes, which every trial has, but not for switches', async () => {
  const slowWith = (kind) => ({ ...shop, timeout: 3, load: (t) => t.has(kind) && t.take(5) });
  await expect(judge(slowWith('probed'))).rejects.toThrow(/more than timeout allows/);
  expect((await judge({ ...slowWith('switched'), fast: ONCE })).statuses).toEqual(USUAL);
  expect(brokenLimit({ timeout: 3 }, { seconds: 3 })).toBeUndefined();
});

test("the first run may use all of the machine's memory, or more if the user allows it", () => {
  expect(baselineLimits({ memoryLimit: MB })).toEqual(baselineLimits({}));
  expect(baselineLimits({ memoryLimit: 2 ** 60 }).memoryBytes).toBe(2 ** 60);
});

test('tests that fail with switches and with probes are run bare only once before the trials', async () => {
  const load = (t) => (t.has('switched') || t.has('probed')) && t.crash();
  const { processes } = await judge({ ...shop, load, fast: ONCE });
  const kinds = processes.map(({ files }) => files.get('a.x')?.kind ?? 'bare');
  expect(kinds.slice(0, 5)).toEqual(['switched', 'bare', 'switched', 'probed', 'reworded']);
  expect((await judge({ ...shop, load })).logs).toEqual(saying(/Probes made/));
});
