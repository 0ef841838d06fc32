import { describe, expect, test } from 'vitest';
import { judge, saying, some, step } from './world.js';
import { rule } from '../../../src/engine/verdict.ts';
import { catches, onCalls, runs, when } from './program.js';

const CAUGHT = { status: 'caught', caughtBy: 'one' };
const FAILED = { tests: 'failed', failedTest: 'one' };
const invalid = (detail) => ({ status: 'invalid', detail: expect.stringMatching(detail) });
const shop = { mutants: ['a', 'b'], tests: { one: catches('a'), two: runs('b') } };
const USUAL = { a: 'caught', b: 'missed' };

test.each([
  ['a hang', { endedBy: 'time' }, { status: 'timeout', reason: 'time' }],
  ['a failure, then a hang', { endedBy: 'time', reading: FAILED }, CAUGHT, true],
  [
    'a failure elsewhere, then too much memory',
    { endedBy: 'memory', reading: FAILED, ran: false },
    { status: 'timeout', reason: 'memory' },
  ],
  ['a pass', { passed: true }, { status: 'missed' }],
  [
    'a pass without the code',
    { passed: true, ran: false },
    { status: 'unreached', reason: 'line-not-run' },
    true,
  ],
  ['a failed build', { kind: 'build' }, invalid(/`make` failed$/)],
  ['a build with a diagnostic', { kind: 'build', reading: { rejection: 'E1' } }, invalid(/E1/)],
  ['a diagnostic alone', { reading: { rejection: 'E1' } }, invalid(/E1/)],
  ['a diagnostic and a failed test', { reading: { ...FAILED, rejection: 'E1' } }, CAUGHT, true],
  [
    'both, without the code',
    { reading: { ...FAILED, rejection: 'E1' }, ran: false },
    invalid(/E1/),
  ],
  ['a failure without the code', { reading: FAILED, ran: false }, invalid(/before the/), true],
  [
    'a script that fails late',
    { kind: 'opaque', reading: { tests: 'passed' } },
    invalid(/else/),
    true,
  ],
  ['a runner that fails late', { reading: { tests: 'passed' } }, { status: 'caught' }, true],
  ['a silent script', { kind: 'opaque' }, { status: 'caught' }, true],
  ['a silent script with a checker', { kind: 'opaque', checker: true }, invalid(/no sign/), true],
  ['a silent runner beside a checker', { checker: true }, { status: 'caught' }, true],
  [
    'a failed test beside a checker',
    { kind: 'opaque', checker: true, reading: FAILED },
    CAUGHT,
    true,
  ],
])('the ruling on %s', (_, given, outcome, needsRepeat = undefined) => {
  const { kind = 'test', ran = true, checker = false, ...run } = given;
  const whole = { passed: false, reading: {}, step: { kind, label: 'make' }, ...run };
  expect(rule(whole, { ran }, checker)).toEqual({ outcome, needsRepeat });
});

test('a catch is seen twice and a survivor once, and then the tests pass on clean files', async () => {
  const { outcomes, trialsOf, processes, hints, notes, logs, outputs } = await judge(shop);
  expect(outcomes).toEqual({ a: CAUGHT, b: { status: 'missed' } });
  expect([trialsOf('a').length, trialsOf('b').length, processes.length]).toEqual([2, 1, 5]);
  expect(processes.at(-1).files.size).toBe(0);
  expect(processes[0].env).toEqual({ BUGBAIT_WORKER: '0', STEP: 'test' });
  expect([...hints.catchers]).toEqual([['a', 'one']]);
  expect([...notes, ...logs]).toEqual([]);
  expect(outputs).toEqual(saying(/failed/, /passed/));
});

describe('a slow run', () => {
  const slow = (busy, seconds, more) =>
    judge({
      mutants: ['a'],
      tests: { one: when('a', (t) => Object.assign(t, { busy }).take(seconds)) },
      ...more,
    });
  const tries = ({ trialsOf }) => trialsOf('a').map(({ seconds }) => seconds);

  test('that kept a core busy is a timeout at once', async () => {
    const result = await slow(0.8, 20);
    expect(result.outcomes.a).toEqual({ status: 'timeout', reason: 'time' });
    expect(tries(result)).toEqual([13]);
  });

  test('that may have been starved gets twice the time', async () => {
    const result = await slow(0.7, 20);
    expect([result.statuses.a, tries(result)]).toEqual(['missed', [13, 21]]);
  });

  test('gets no more than the timeout, or than patience allows', async () => {
    expect(tries(await slow(0, 99, { timeout: 5 }))).toEqual([5, 5]);
    expect(tries(await slow(0, 99, { patience: 25 }))).toEqual([13]);
    expect(tries(await slow(0, 99, { patience: 26 }))).toEqual([13, 26]);
    expect(tries(await slow(0, 0))).toEqual([1]);
  });
});

describe('with a build step', () => {
  const steps = [step('build'), step('test')];
  const commandsOf = (trials) => trials.map(({ command }) => command).join(' ');

  test('a repeat needs no build, and the output ends up clean', async () => {
    const { statuses, trialsOf, tree } = await judge({ ...shop, steps });
    expect(statuses).toEqual(USUAL);
    expect(commandsOf(trialsOf('a'))).toBe('build test test');
    expect(tree.built.size).toBe(0);
  });

  test('output that is put back after each run is built for each repeat', async () => {
    const { statuses, trialsOf, notes } = await judge({ ...shop, steps, tracksBuild: true });
    expect([statuses, notes]).toEqual([USUAL, []]);
    expect(commandsOf(trialsOf('a'))).toBe('build test build test');
  });

  test('mutants that do not compile are invalid, even if all are', async () => {
    const commands = { build: (t) => ({ code: t.on.length }) };
    const { statuses, trialsOf } = await judge({ ...shop, steps, commands });
    expect(statuses).toEqual({ a: 'invalid', b: 'invalid' });
    expect(trialsOf('a')).toHaveLength(1);
  });
});

describe('a command that lies', () => {
  test('by hiding failures is refused', () =>
    expect(judge({ ...shop, report: () => ({ code: 0 }) })).rejects.toThrow(/exits with 0/));

  test('twice may only be retrying a flaky test', async () => {
    const hides = onCalls(1, 2);
    const report = (t) => (t.on.includes('a') && hides() ? { code: 0 } : {});
    const { statuses, trialsOf } = await judge({ ...shop, report });
    expect([statuses, trialsOf('a').length]).toEqual([USUAL, 4]);
  });

  test('about a failure even unmutated is believed by its exit code', async () => {
    const { statuses } = await judge({ ...shop, report: () => ({ reading: FAILED }) });
    expect(statuses).toEqual(USUAL);
  });

  test('by replaying results is refused', () => {
    const first = onCalls(1);
    const tests = { one: (t) => !first() || !t.run('a') };
    return expect(judge({ mutants: ['a'], tests })).rejects.toThrow(/without loading a\.x/);
  });

  test('by checking every mutant away is refused, except in one wave of a schedule', async () => {
    const checking = (...refused) => ({
      ...shop,
      steps: [step('opaque')],
      load: (t) => refused.includes(t.on[0]) && t.crash(),
    });
    await expect(judge(checking('a', 'b'))).rejects.toThrow(/`opaque` rejected every mutant/);
    expect((await judge(checking('a'))).statuses).toEqual({ a: 'invalid', b: 'missed' });
    const { statuses } = await judge({ ...checking('a', 'b'), schedule: (open) => [open] });
    expect(statuses).toEqual({ a: 'invalid', b: 'invalid' });
  });
});

describe('a coverage threshold', () => {
  const short = (more) => ({
    cover: (t) => ({
      code: t.run('b') || !more ? 1 : 0,
      reading: { tests: 'passed', coverageShort: true, ...(t.on.includes('b') && more) },
    }),
  });
  const script = { ...shop, tests: { one: catches('a') } };

  test('catches nothing, and the steps after it still run', async () => {
    const steps = [step('test', 'cover'), step('test')];
    expect(await judge({ ...script, steps, commands: short() })).toMatchObject({
      statuses: USUAL,
      notes: [],
    });
  });

  test('inside a script is warned of', async () => {
    const steps = [step('test'), step('opaque', 'cover')];
    expect(await judge({ ...script, steps, commands: short() })).toMatchObject({
      statuses: USUAL,
      notes: saying(/coverage threshold failed `cover`/),
    });
  });

  test.each([
    [FAILED, 'caught'],
    [{ rejection: 'E1' }, 'invalid'],
    [{ coverageShort: false }, 'invalid'],
  ])('does not excuse %o', async (more, b) => {
    const steps = [step('test'), step('opaque', 'cover')];
    const { statuses, notes } = await judge({ ...script, steps, commands: short(more) });
    expect([statuses.b, notes]).toEqual([b, []]);
  });
});

describe('related tests', () => {
  const related = (_path, output, catcher = 'one') =>
    output.includes('passed') && some({ tests: [catcher] });
  const script = {
    ...shop,
    engine: 'auto',
    steps: [step('build'), step('test', 'test', { related })],
  };
  const ranWith = ({ trialsOf }, id) => trialsOf(id).map(({ tests }) => tests.join(' '));

  test('may catch, but only the whole command can miss', async () => {
    const result = await judge(script);
    expect(result.statuses).toEqual(USUAL);
    expect(ranWith(result, 'a')).toEqual(['', 'one', 'one']);
    expect(ranWith(result, 'b')).toEqual(['', 'one', '', 'one two']);
  });

  test('include an earlier catcher, and need one control', async () => {
    const hints = { catchers: new Map(Object.entries({ a: 'two', b: 'two' })), seconds: new Map() };
    const tests = { one: () => true, two: catches('a', 'b') };
    const result = await judge({ ...script, tests, hints });
    expect(ranWith(result, 'b')).toEqual(['', 'two', 'two']);
    expect(result.processes.filter((t) => t.selection && t.on.length === 0)).toHaveLength(1);
  });

  test('that fail by themselves catch nothing, and are dropped', async () => {
    const one = (t) => runs('a', 'b')(t) ?? !t.selection;
    const result = await judge({ ...script, tests: { one } });
    expect(result.statuses).toEqual({ a: 'missed', b: 'missed' });
    expect(result.trialsOf('b').some((t) => t.selection)).toBe(false);
  });

  test.each([
    ['by the plain engine', { engine: 'plain' }],
    ['without probes', { sealed: true }],
  ])('are not used %s', async (_, more) => {
    const { statuses, processes } = await judge({ ...script, ...more });
    expect([statuses, processes.some((t) => t.selection)]).toEqual([USUAL, false]);
  });
});

test('a failure that is hidden three times is refused', () => {
  const hides = onCalls(1, 2, 3);
  const report = (t) => t.on.includes('a') && hides() && { code: 0 };
  return expect(judge({ ...shop, report })).rejects.toThrow(/exits with 0/);
});

test('a hang of related tests is left to the whole command, without a repeat', async () => {
  const related = () => some({ tests: ['one'], whole: true });
  const one = when('a', (t) => (t.selection ? ((t.failure = FAILED), t.hang()) : true));
  const steps = [step('test', 'test', { related })];
  const { statuses, trialsOf } = await judge({
    mutants: ['a'],
    tests: { one },
    engine: 'auto',
    steps,
  });
  expect([statuses.a, trialsOf('a').length]).toEqual(['missed', 2]);
});

test('the steps before and after a coverage threshold count as one run', async () => {
  const cover = (t) => t.take(4) ?? { code: 1, reading: { tests: 'passed', coverageShort: true } };
  const { statuses, trialsOf } = await judge({
    ...{ mutants: ['a'], tests: {}, load: runs('a'), commands: { cover } },
    steps: [step('test', 'cover'), step('test')],
  });
  expect([statuses.a, trialsOf('a')[0].limits.seconds]).toEqual(['missed', 25]);
});

test('a script that passes in spite of its coverage threshold is not warned of', async () => {
  const report = (_, { reading }) => ({ reading: { ...reading, coverageShort: true } });
  expect(await judge({ ...shop, steps: [step('opaque')], report })).toMatchObject({
    statuses: USUAL,
    notes: [],
  });
});
