import { describe, expect, test } from 'vitest';
import { judge, ONCE, saying, step, suite } from './world.js';
import { catches, onCalls, runs, when } from './program.js';

const NOT_RUN = { status: 'unreached', reason: 'line-not-run' };
const NOT_LOADED = { status: 'unreached', reason: 'file-not-loaded' };
const WAYS = [
  ['probes', {}],
  ['switches', { fast: ONCE }],
  ['traps, where probes cannot report', { sealed: true }],
  ['traps, where probes break the tests', { load: (t) => t.has('probed') && t.crash() }],
];

describe.each(WAYS)('with %s', (_, way) => {
  test('code that no test runs is unreached, for the right reason', async () => {
    const { outcomes, unrunnable } = await judge({
      ...way,
      mutants: {
        caught: {},
        missed: {},
        idle: {},
        constant: { at: null },
        unloaded: { file: 'b.x' },
        unloadedConstant: { file: 'b.x', at: null },
        onlyLoaded: { file: 'c.x' },
        blind: { file: 'd.x' },
        blindRun: { file: 'd.x' },
        blindConstant: { file: 'e.x', at: null },
      },
      files: { 'd.x': { seesLoading: false }, 'e.x': { seesLoading: false } },
      tests: {
        'a::one': catches('caught'),
        'a::two': runs('missed', 'blindRun'),
        'a::three': (t) => t.load('c.x'),
      },
    });
    const missed = { status: 'missed' };
    expect(outcomes).toMatchObject({
      ...{ caught: { status: 'caught' }, missed, constant: missed },
      ...{ idle: NOT_RUN, onlyLoaded: NOT_RUN, unloaded: NOT_LOADED, unloadedConstant: NOT_LOADED },
      ...{ blind: NOT_RUN, blindRun: missed, blindConstant: missed },
    });
    expect(unrunnable).toBeUndefined();
  });

  test('a language that the runner cannot run is not assessed, unless it was loaded', async () => {
    const result = await judge({
      ...way,
      mutants: { a: {}, own: { file: 'b.x' }, foreign: { file: 'c.y' }, loaded: { file: 'd.y' } },
      files: { 'c.y': { language: 'y' }, 'd.y': { language: 'y' } },
      suites: [{ ...suite(step('test', 'test', way)), languages: ['x'] }],
      tests: { 'a::one': catches('a'), 'a::two': (t) => t.load('d.y') },
    });
    expect(result).toMatchObject({
      statuses: { a: 'caught', own: 'unreached', foreign: 'not assessed', loaded: 'unreached' },
      unassessed: { foreign: 'the test command runs no y code' },
      unrunnable: true,
    });
  });

  test('code that this platform does not build is not assessed', async () => {
    const [here, elsewhere] = [
      { start: 100, end: 200 },
      { start: 300, end: 400 },
    ];
    const build = ({ files }) => ({ code: files.get('a.x')?.region?.start === 100 ? 1 : 0 });
    const { statuses, unassessed } = await judge({
      ...way,
      mutants: {
        before: { at: [0, 5] },
        after: { at: [500, 505] },
        otherFile: { at: [310, 315], file: 'b.x' },
        built: { at: [110, 115], conditional: here },
        builtConstant: { at: null, conditional: here },
        absent: { at: [310, 315], conditional: elsewhere },
        absentConstant: { at: null, conditional: elsewhere },
      },
      steps: [step('build'), step('test', 'test', way)],
      commands: { build },
      tests: { 'a::one': runs('before', 'after', 'otherFile') },
    });
    expect(statuses).toMatchObject({
      ...{ built: 'unreached', builtConstant: 'missed' },
      ...{ absent: 'not assessed', absentConstant: 'not assessed' },
    });
    expect(unassessed.absent).toMatch(/not built on this platform/);
  });
});

test('one run with traps settles all that probes did not see, and switches need none', async () => {
  const script = { mutants: { a: {}, b: {}, c: { file: 'b.x' } }, tests: { 'a::one': runs('a') } };
  const trapped = ({ processes }) => processes.filter((t) => t.has('trapped')).length;
  const plain = await judge(script);
  expect([trapped(plain), plain.plain]).toEqual([1, ['a']]);
  expect(trapped(await judge({ ...script, fast: ONCE }))).toBe(0);
});

test('a region in which code ran needs no proof that it is built', async () => {
  const conditional = { start: 0, end: 50 };
  const { statuses } = await judge({
    mutants: { whole: { at: [0, 50], conditional }, idle: { at: [10, 15], conditional } },
    tests: { one: runs('whole') },
  });
  expect(statuses).toEqual({ whole: 'missed', idle: 'unreached' });
});

test('a caught constant is built, whatever region it is in', async () => {
  const mutants = { a: { at: null, conditional: { start: 0, end: 50 } } };
  expect((await judge({ mutants, tests: { one: catches('a') } })).statuses.a).toBe('caught');
});

test('the report says when probes cannot report, and the fast engine is then not trusted', async () => {
  const result = await judge({
    mutants: { a: {}, idle: {}, b: { file: 'b.y' } },
    files: { 'b.y': { switches: false } },
    tests: { 'a::one': catches('a', 'b') },
    ...{ sealed: true, fast: ONCE },
  });
  expect(result).toMatchObject({
    statuses: { a: 'caught', idle: 'unreached', b: 'caught' },
    notes: saying(/probes cannot report/),
    plain: ['a', 'idle', 'b'],
  });
});

test('a flaky failure does not pass for a sprung trap', async () => {
  const [first, firstTrapped] = [onCalls(1), onCalls(1)];
  const { statuses, plain } = await judge({
    mutants: ['a', 'idle'],
    tests: { one: runs('a'), flaky: (t) => !first() && !(t.has('trapped') && firstTrapped()) },
  });
  expect([statuses, plain]).toEqual([{ a: 'missed', idle: 'unreached' }, ['a']]);
});

describe('a run that stops before it knows whether a survivor is built reports no gap', () => {
  const conditional = { start: 100, end: 200 };

  test('for a constant', async () => {
    const { statuses, stopped } = await judge({
      mutants: { windows: { at: null, conditional }, everywhere: { at: null }, a: {} },
      tests: { one: when('a', (t) => t.hang()) },
      budget: 8,
    });
    expect(stopped).toBe('budget');
    expect(statuses).toEqual({ windows: 'untried', everywhere: 'missed', a: 'untried' });
  });

  test('for code that traps found not to run', async () => {
    const { statuses } = await judge({
      mutants: { a: {}, windows: { at: [110, 115], conditional } },
      tests: { one: runs('a'), two: (t) => (t.has('broken') ? t.cancel() : true) },
      sealed: true,
    });
    expect(statuses).toEqual({ a: 'missed', windows: 'untried' });
  });
});

test('where only some probes can report, only the other survivors cost traps', async () => {
  const { statuses, processes } = await judge({
    mutants: { a: {}, constant: { at: null }, boxed: {} },
    tests: { one: runs('a'), two: (t) => runs('boxed')(Object.assign(t, { sealed: true })) },
  });
  expect(statuses).toEqual({ a: 'missed', constant: 'missed', boxed: 'missed' });
  const traps = processes.flatMap(({ files }) => files.get('a.x')?.traps ?? []);
  expect(traps.map((trap) => trap.start ?? trap)).toEqual([20, 'load', 20]);
});

test('a constant in a file whose loading cannot be seen costs no trap', async () => {
  const { statuses, processes } = await judge({
    mutants: { constant: { at: null } },
    files: { 'a.x': { seesLoading: false } },
    tests: { one: runs('constant') },
  });
  expect([statuses.constant, processes.length]).toEqual(['missed', 3]);
});
