import { describe, expect, test } from 'vitest';
import { judgeFast, ONCE, WARM } from './world.js';
import { catches, onCalls, runs, when } from './program.js';

const shop = { mutants: ['a', 'b'], tests: { 'a::one': catches('a'), 'a::two': runs('b') } };

describe('a failure of picked-out tests is no catch', () => {
  test('when the test needs an earlier one, and it is not picked out again', async () => {
    const { statuses, trialsOf, plain } = await judgeFast({
      mutants: ['a', 'b', 'c'],
      tests: {
        'a::first': (t) => void (t.state.ready = true),
        'a::second': (t) => runs('a', 'b')(t) ?? (!t.run('c') && t.state.ready === true),
      },
    });
    expect(statuses).toEqual({ a: 'missed', b: 'missed', c: 'caught' });
    expect(trialsOf('b')[0].tests).toEqual(['a::first', 'a::second']);
    expect(plain).toEqual(['c']);
  });

  test('when it does not happen again, and that test loses its other catches', async () => {
    const [twice, once] = [onCalls(1, 2), onCalls(1)];
    const one = (t) => !(t.run('a') && twice()) && !(t.run('b') && once());
    const { statuses } = await judgeFast({ ...shop, tests: { 'a::one': one } });
    expect(statuses).toEqual({ a: 'missed', b: 'missed' });
  });

  test('when the repeat fails before the mutant runs', async () => {
    const [first, second] = [onCalls(1), onCalls(2)];
    const load = (t) => t.on.length > 0 && second() && t.crash();
    const tests = { 'a::one': when('a', () => !first()) };
    expect((await judgeFast({ mutants: ['a'], tests, load })).statuses.a).toBe('missed');
  });
});

describe('a catch is still found', () => {
  test('by a later test in the file, which never runs the mutant', async () => {
    const { outcomes, hints, plain } = await judgeFast({
      mutants: ['a'],
      tests: {
        'a::fills': (t) => void (t.state.spoilt = t.run('a')),
        'a::checks': (t) => !t.state.spoilt,
      },
    });
    expect([outcomes.a, plain]).toEqual([{ status: 'caught', caughtBy: 'a::checks' }, []]);
    expect(hints.seconds.size).toBe(0);
  });

  test.each([ONCE, WARM])('when it kills the runner', async (fast) => {
    const tests = { 'a::one': runs('a'), 'a::two': when('a', (t) => t.crash()) };
    const { statuses, trialsOf, plain } = await judgeFast({ mutants: ['a'], tests, fast });
    expect([statuses.a, plain]).toEqual(['caught', []]);
    expect(trialsOf('a').at(-1).tests).toEqual(['a::two']);
  });

  test('when the runner names tests its own way', async () => {
    const report = (t) => t.failure && { reading: { tests: 'failed', failedTest: 'One' } };
    const { outcomes, plain } = await judgeFast({ ...shop, report });
    expect([outcomes.a.caughtBy, plain]).toEqual(['One', []]);
  });
});

describe('a mutant that acts on loading', () => {
  const script = {
    mutants: { other: { function: 'g' }, near: {}, a: {}, far: { file: 'b.x' } },
    load: (t) => void (t.state.spoilt = t.run('a')),
    tests: {
      'a::other': catches('other'),
      'b::near': (t) => !t.run('near') && !t.state.spoilt,
      'c::far': catches('far'),
    },
  };

  test.each([
    ['new processes', ONCE, /^some/],
    ['new processes, if the resident cannot reload', { ...WARM, ...ONCE }, /^some/],
    ['a resident that reloads', { ...WARM, reloads: true }, /^resident/],
  ])("is tried on its file's tests, the nearest first, in %s", async (_, fast, command) => {
    const { outcomes, trialsOf, plain } = await judgeFast({ ...script, fast });
    expect([outcomes.a.caughtBy, plain]).toEqual(['b::near', []]);
    expect(trialsOf('a')[0]).toMatchObject({
      command: expect.stringMatching(command),
      selection: { tests: ['b::near', 'a::other'], whole: true, fresh: true },
    });
  });

  test('goes to the plain engine if nothing can load it afresh', async () => {
    const { statuses, plain } = await judgeFast({ ...script, fast: WARM });
    expect([statuses.a, plain]).toEqual(['caught', ['a']]);
  });
});

describe('hangs', () => {
  const hanging = (act, more) =>
    judgeFast({ mutants: ['a'], tests: { 'a::one': when('a', act) }, ...more });

  test.each([ONCE, WARM])('an endless loop is ended early', async (fast) => {
    const { outcomes, plain } = await hanging((t) => t.loop(Infinity), { fast });
    expect([outcomes.a, plain]).toEqual([{ status: 'timeout', reason: 'time' }, []]);
  });

  test.each([ONCE, WARM])('any other slow trial gets the full time', async (fast) => {
    const { statuses, trialsOf, plain } = await hanging((t) => t.take(20), { fast });
    expect([statuses.a, plain]).toEqual(['missed', ['a']]);
    expect(trialsOf('a').map(({ seconds }) => seconds)).toEqual([14, 30]);
  });

  test('too much memory in a resident is no catch', async () => {
    const { outcomes } = await hanging((t) => t.eat(2500), { fast: WARM, memoryLimit: 1000 });
    expect(outcomes.a).toEqual({ status: 'timeout', reason: 'memory' });
  });

  test('no loop is ended early where unmutated ones are long', async () => {
    const tests = { 'a::one': (t) => runs('a')(t) ?? t.loop(1e6) };
    const result = await judgeFast({ mutants: ['a'], tests });
    expect(result).toMatchObject({ statuses: { a: 'missed' }, confirmations: ['a'], plain: [] });
  });

  test('a loop that is endless whenever its test is picked out is not blamed on the mutant', async () => {
    const tests = { 'a::one': (t) => runs('a')(t) ?? (t.selection ? t.loop(Infinity) : true) };
    expect((await judgeFast({ mutants: ['a'], tests })).statuses.a).toBe('missed');
  });
});

test('a trial gets no more than the timeout', async () => {
  const { trialsOf } = await judgeFast({ ...shop, timeout: 11 });
  expect(trialsOf('a')[0].limits.seconds).toBe(11);
});

test('an endless loop that the mutant is not to blame for is left to the plain engine', async () => {
  const tests = { 'a::one': (t) => runs('a')(t) ?? (t.selection ? t.loop(Infinity) : true) };
  const { plain, confirmations } = await judgeFast({ mutants: ['a'], tests });
  expect([plain, confirmations]).toEqual([['a'], []]);
});

test('a test that is killed on the repeat keeps the name that it had at first', async () => {
  const again = onCalls(2);
  const tests = { 'a::one': when('a', (t) => again() && t.crash()) };
  expect((await judgeFast({ mutants: ['a'], tests })).outcomes.a.caughtBy).toBe('a::one');
});

test('the test that failed is the one that is checked, though others ran after it', async () => {
  const report = (t) =>
    t.on.length > 0 && t.tests.includes('a::one') && { code: 1, reading: { failedTest: 'a::one' } };
  const tests = { 'a::one': runs('a'), 'a::two': runs('a') };
  const { trialsOf } = await judgeFast({ mutants: ['a'], tests, report });
  expect(trialsOf('a').map((t) => t.tests)).toEqual([['a::one', 'a::two'], ['a::one']]);
});

test('a test that needs an earlier one is checked with its file, never with a few others', async () => {
  const { trialsOf } = await judgeFast({
    mutants: ['a'],
    tests: {
      'a::first': (t) => void (t.state.ready = true),
      'a::second': (t) => !t.run('a') && t.state.ready === true,
    },
  });
  const picked = trialsOf('a').flatMap(({ selection }) => selection?.whole ?? []);
  expect(picked).toEqual([false, true, true]);
});

test('a failure that needs company and then goes away costs its test no other catch', async () => {
  const once = onCalls(1);
  const report = (t) =>
    t.on.includes('b') && once() && { code: 1, reading: { failedTest: 'a::one' } };
  const tests = { 'a::one': catches('a'), 'b::two': runs('b') };
  expect(await judgeFast({ ...shop, tests, report })).toMatchObject({
    statuses: { a: 'caught', b: 'missed' },
    plain: [],
  });
});

test('a survivor that acts on loading has passed nothing unless it ran on loading', async () => {
  const load = (t) => t.command === 'test' && t.run('a');
  const { confirmations } = await judgeFast({ ...shop, load, tests: { 'a::one': runs('a', 'b') } });
  expect(confirmations).toEqual(['a', 'b']);
});
