import { writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { all, ids, launch, onCalls, openWorld, saying, step, suite } from './machine.js';
import { studyTests } from '../../src/commands/audit/study-tests/index.ts';

const examination = {
  picks: true,
  launch: (order, file) => launch(`exam ${JSON.stringify({ ...order, file })}`),
  read: (text) => JSON.parse(text || '[]'),
  reproduce: ({ seed, only }) => `run ${only ?? seed ?? 'all'}`,
};
const examined = (label = 'test', more) =>
  step('test', label, { examination: { ...examination, ...more } });
const ok = () => true;

/** A test gives false to fail, or part of its result. Any seed reverses the order. */
async function study({ tests, before, steps = [examined()], seed = 7, commands, ...script }) {
  function exam(t, json) {
    const { file, ...order } = JSON.parse(json);
    Object.assign(t, order).take(1);
    const instead = before?.(t, file);
    if (instead) return instead;
    const names = order.only ?? (order.seed ? Object.keys(tests).reverse() : Object.keys(tests));
    const results = names.map((test) => {
      const given = tests[test](t);
      return { test, passed: given !== false, ...given };
    });
    writeFileSync(file, JSON.stringify(results));
  }
  const { bench, machine } = openWorld({ ...script, commands: { ...commands, exam } });
  const result = await studyTests({ ...bench, suites: [suite(...steps), suite()], seed });
  const gaps = Object.fromEntries(result.notAssessed.map(({ topic, reason }) => [topic, reason]));
  return { ...result, gaps, seeds: result.runs.map(({ seed }) => seed ?? '-').join(' '), machine };
}

const nothing = (reason) =>
  all(['order', 'flakiness', 'time', 'set-up'], expect.stringMatching(reason));
const polluted = {
  victim: (t) => !t.state.dirty,
  ...all(ids(3, 'x'), ok),
  polluter: (t) => void (t.state.dirty = true),
  ...all(ids(2, 'y'), ok),
};

test('sound tests get three runs in file order and five shuffles', async () => {
  const file = () => ({ container: true });
  const result = await study({
    tests: { file, one: () => ({ seconds: 1, setupSeconds: 0 }), two: (t) => t.take(0.12345) },
  });
  expect(result).toMatchObject({
    tests: 2,
    findings: [],
    notAssessed: [],
    seeds: '- 7 - 8 9 10 11 -',
  });
  expect(result.runs[1]).toEqual({ command: 'test', seed: 7, tests: 2, failed: 0, seconds: 1.123 });
});

test('seeds stay within what every runner takes', async () => {
  expect((await study({ tests: { ok }, seed: 0 })).seeds).toBe('- 1 - 2 3 4 5 -');
  expect((await study({ tests: { ok }, seed: 2 ** 31 - 1 })).seeds).toBe(
    '- 2147483647 - 1 2 3 4 -',
  );
});

test('a broken test and a flaky one are told apart', async () => {
  const fails = onCalls(3);
  const { findings, runs } = await study({ tests: { flaky: () => !fails(), broken: () => false } });
  const facts = { command: 'test', evidence: 'measured', reproduce: 'run all' };
  expect(findings).toEqual([
    { ...facts, test: 'broken', kind: 'always-fails', detail: 'Failed in 8 of 8 runs.' },
    {
      ...facts,
      test: 'flaky',
      kind: 'flaky',
      detail: 'Failed in 1 of 3 runs in file order, and passed in the rest.',
    },
  ]);
  expect(runs.slice(0, 3).map(({ failed }) => failed)).toEqual([1, 1, 2]);
});

test('a chance failure in a shuffle is repeated, and proves flaky', async () => {
  const fails = onCalls(2);
  const { findings } = await study({ tests: { flaky: () => !fails() } });
  expect(findings).toMatchObject([{ kind: 'flaky', seed: 7, reproduce: 'run 7' }]);
});

test('tests that share a name fail if any of them does', async () => {
  const results = [true, false, true].map((passed) => ({ test: 'twin', passed }));
  const before = (_, file) => writeFileSync(file, JSON.stringify(results)) ?? {};
  expect(await study({ before })).toMatchObject({ tests: 1, findings: [{ kind: 'always-fails' }] });
});

test('a file that fails to load is a finding, though it has no test', async () => {
  const result = await study({ tests: { file: () => ({ container: true, passed: false }) } });
  expect(result).toMatchObject({ tests: 0, findings: [{ test: 'file', kind: 'always-fails' }] });
});

describe('a test that depends on order', () => {
  const SEEN = 'Failed in 4 of 4 runs with seed 7, and passed in 4 of 4 runs in file order.';

  test('is repeated in both orders, and its polluter is named', async () => {
    const { findings, runs } = await study({ tests: polluted });
    expect(findings).toEqual([
      {
        ...{
          test: 'victim',
          kind: 'order-dependent',
          evidence: 'measured',
          command: 'test',
          seed: 7,
        },
        detail: `${SEEN} It fails after polluter, and passes alone.`,
        reproduce: 'run polluter,victim',
      },
    ]);
    expect(runs.map(({ tests }) => tests)).toEqual([...Array(12).fill(7), 1, 4, 3, 2, 2]);
  });

  test('may need an earlier test instead', async () => {
    const tests = {
      first: (t) => void (t.state.ready = true),
      needy: (t) => t.state.ready === true,
    };
    expect((await study({ tests })).findings).toMatchObject([
      { detail: `${SEEN} It fails when run alone.`, reproduce: 'run needy' },
    ]);
  });

  const dirties = (t) => void (t.state.dirt = (t.state.dirt ?? 0) + 1);
  test.each([
    ['the runner cannot pick tests', { steps: [examined('test', { picks: false })] }],
    ['picking fails', { before: (t) => t.only && {} }],
    [
      'it takes two others',
      { tests: { victim: (t) => t.state.dirt !== 2, a: dirties, b: dirties } },
    ],
    [
      'the names are too long',
      { tests: { victim: polluted.victim, ['p'.repeat(1e5)]: polluted.polluter } },
    ],
    [
      'it is a file',
      { tests: { ...polluted, victim: (t) => ({ container: true, passed: !t.state.dirty }) } },
    ],
  ])('is reproduced by its seed when %s', async (_, more) => {
    const { findings } = await study({ tests: polluted, ...more });
    expect(findings).toMatchObject([{ detail: SEEN, reproduce: 'run 7' }]);
  });

  test('is narrowed only if it is among the first five', async () => {
    const tests = { ...all(ids(6), polluted.victim), polluter: polluted.polluter, a: () => false };
    const { findings } = await study({ tests });
    expect(findings.map(({ reproduce }) => reproduce)).toEqual([
      'run all',
      ...ids(5, 'run polluter,m'),
      'run 7',
    ]);
  });

  test('is unverified when there was no time to repeat it', async () => {
    const { findings } = await study({ tests: polluted, budget: 3.5 });
    const detail =
      'Failed in 1 of 1 run with seed 7, and passed in 2 of 2 runs in file order. That is too few to rule out a flaky test.';
    expect(findings).toMatchObject([{ evidence: 'unverified', detail }]);
  });

  test('and is mostly absent is not repeated without end', async () => {
    const once = onCalls(1);
    const before = (t, file) => {
      const rare = !t.seed || once() ? [{ test: 'rare', passed: !t.seed }] : [];
      return writeFileSync(file, JSON.stringify([{ test: 'ok', passed: true }, ...rare])) ?? {};
    };
    const { findings, runs } = await study({ before, steps: [examined('test', { picks: false })] });
    expect([findings[0].evidence, runs.length]).toEqual(['unverified', 24 + 4 + 1]);
  });
});

describe('times', () => {
  test('are medians of file order, the slowest first, without the negligible', async () => {
    const varying = [9, 1, 2.00049];
    const { slowest, setupHeavy } = await study({
      tests: {
        quick: () => ({ seconds: 0.009 }),
        least: () => ({ seconds: 0.01, setupSeconds: 0.01 }),
        untimed: ok,
        varies: (t) => ({ seconds: t.seed ? 50 : varying.pop() }),
        file: () => ({ container: true, seconds: 30, setupSeconds: 5 }),
      },
    });
    const least = { test: 'least', seconds: 0.01, setupSeconds: 0.01, evidence: 'measured' };
    expect(slowest).toEqual([{ test: 'varies', seconds: 2, evidence: 'measured' }, least]);
    expect(setupHeavy).toEqual([
      { test: 'file', seconds: 30, setupSeconds: 5, evidence: 'inferred' },
      least,
    ]);
  });

  test('are listed for ten tests, and say when set-up is unknown', async () => {
    const { slowest, notAssessed } = await study({ tests: all(ids(11), () => ({ seconds: 1 })) });
    expect(slowest).toHaveLength(10);
    const [reason] = saying(/does not tell set-up/);
    expect(notAssessed).toEqual([{ topic: 'set-up', evidence: 'not assessed', reason }]);
  });
});

describe('what could not be studied is said', () => {
  const tests = { one: () => ({ seconds: 1, setupSeconds: 1 }) };

  test.each([
    ['a hang', { before: (t) => t.hang() }, /^`test` ran out of time\.$/],
    [
      'unreadable results',
      { before: (_, file) => writeFileSync(file, '"Garbled."') ?? {} },
      /^Garbled/,
    ],
    ['no results', { before: () => ({ text: 'a\nb\nc\nd\n' }) }, /no test\. It ended with: b c d$/],
    ['long output', { before: () => ({ text: 'x'.repeat(999) }) }, /It ended with: x{300}$/],
    ['only files', { tests: { file: () => ({ container: true }) } }, /reported on no test/],
    ['no time', { budget: 0.5 }, /^The budget ran out before `test` had run often/],
    ['cancellation', { before: (t) => t.cancel() }, /^The run was cancelled before/],
    ['an unknown runner', { steps: [step('opaque', 'make')] }, /single tests of `make`/],
    [
      'a failed build',
      { steps: [step('build'), examined()], commands: { build: () => ({ code: 1 }) } },
      /`build` failed/,
    ],
    [
      'no time to build',
      { steps: [step('build'), examined()], budget: 0 },
      /before the tests could start/,
    ],
  ])('%s', async (_, more, reason) => {
    const result = await study({ tests, ...more });
    expect([result.tests, result.runs, result.gaps]).toEqual([0, [], nothing(reason)]);
    expect(result.machine.processes.length).toBeLessThan(2);
  });

  test('a runner that cannot shuffle', async () => {
    const { seeds, gaps } = await study({
      tests,
      steps: [examined('test', { cannotShuffle: 'Too old.' })],
    });
    expect([seeds, gaps]).toEqual(['- - -', { order: 'Too old.' }]);
  });

  test("a shuffle that gives no results, which is not credited with the last run's", async () => {
    const { seeds, gaps } = await study({ tests, before: (t) => t.seed && {} });
    expect([seeds, gaps]).toEqual(['- - -', { order: expect.stringMatching(/^With seed 7: /) }]);
  });

  test('time for one run', async () => {
    const { gaps, findings } = await study({ tests: { ...tests, bad: () => false }, budget: 1.5 });
    expect(gaps).toEqual(all(['order', 'flakiness'], expect.stringMatching(/budget ran out/)));
    expect(findings).toMatchObject([{ evidence: 'unverified', detail: 'Failed in 1 of 1 run.' }]);
  });

  test('time for two, and none is started that cannot end', async () => {
    const { gaps, machine } = await study({ tests, budget: 2.5 });
    expect([Object.keys(gaps), machine.processes.length]).toEqual([['flakiness'], 2]);
    expect((await study({ tests, budget: 3.5 })).gaps).toEqual({});
  });

  test('but a fault of its own is thrown', () =>
    expect(study({ tests: { one: () => JSON.parse('{') } })).rejects.toThrow(SyntaxError));
});

test('steps share the time, after whatever they may need, even a red test step', async () => {
  const { runs, gaps, tests, machine } = await study({
    tests: { one: () => ({ seconds: 1, setupSeconds: 1 }) },
    steps: [step('build'), step('test', 'red'), examined('a'), examined('b'), step('build')],
    commands: { red: () => ({ code: 1 }) },
    budget: 6.5,
  });
  expect(runs.map(({ command }) => command).join('')).toBe('aaabbb');
  expect([tests, gaps]).toEqual([2, nothing(/single tests of `red`/)]);
  expect(machine.processes.filter(({ command }) => command === 'build')).toHaveLength(1);
});

test('a run is started if the quickest so far would end in time', async () => {
  const cold = onCalls(1);
  const { seeds } = await study({ tests: { one: (t) => t.take(cold() ? 9 : 0) }, budget: 12.5 });
  expect(seeds).toBe('- 7 -');
});

test('no polluter is named when the run alone tells nothing', async () => {
  const { findings } = await study({ tests: polluted, before: (t) => t.only?.length === 1 && {} });
  expect(findings).toMatchObject([{ reproduce: 'run 7' }]);
});
