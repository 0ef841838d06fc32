import { describe, expect, test } from 'vitest';
import { all, ids, judge, saying, step } from './world.js';
import { catches, onCalls, runs, when } from './program.js';

const shop = { mutants: ['a', 'b'], tests: { one: catches('a'), two: runs('b') } };
const USUAL = { a: 'caught', b: 'missed' };

describe('flaky tests', () => {
  test('that fail once with a survivor do not catch it, and earlier catches are repeated', async () => {
    const fails = onCalls(1);
    const two = when('b', () => !fails());
    const { statuses, notes, trialsOf } = await judge({ ...shop, tests: { ...shop.tests, two } });
    expect([statuses, notes]).toEqual([USUAL, saying(/flaky \(two\)/)]);
    expect(trialsOf('a')).toHaveLength(2 + 3);
  });

  test('lose a catch that was accepted before a control showed them up', async () => {
    const [byChance, inControl] = [onCalls(1, 2), onCalls(1)];
    const one = (t) => !(t.run('a') && byChance()) && !(t.files.size === 0 && inControl());
    const { statuses } = await judge({ ...shop, tests: { ...shop.tests, one } });
    expect(statuses).toEqual({ a: 'missed', b: 'missed' });
  });

  test('must fail 8 times in a row, as must a nameless failure', async () => {
    const first = onCalls(1);
    const { statuses, trialsOf } = await judge({
      mutants: ['a', 'b'],
      tests: { one: (t) => !t.run('a') && !first(), two: when('b', (t) => t.crash()) },
    });
    expect(statuses).toEqual({ a: 'caught', b: 'caught' });
    expect([trialsOf('a').length, trialsOf('b').length]).toEqual([8, 8]);
  });

  test('cannot make a mutant invalid by failing before it runs', async () => {
    const [early, inControl] = [onCalls(1, 2), onCalls(1)];
    const load = (t) =>
      (t.on.length > 0 ? early() : t.files.size === 0 && inControl()) && t.crash();
    const { statuses, notes } = await judge({ ...shop, load });
    expect([statuses, notes]).toEqual([USUAL, saying(/are flaky: they/)]);
  });

  test('leave a catch untried if the run is cancelled before it is repeated', async () => {
    const fails = onCalls(1);
    const { statuses } = await judge({
      mutants: ['a', 'ok', 'b', 'c'],
      tests: {
        one: catches('a'),
        ok: runs('ok'),
        two: when('b', () => !fails()),
        three: when('c', (t) => t.cancel()),
      },
    });
    expect(statuses).toEqual({ a: 'untried', ok: 'missed', b: 'missed', c: 'untried' });
  });
});

describe('controls', () => {
  const failingControls = (...calls) => {
    const fails = onCalls(...calls);
    return judge({ ...shop, load: (t) => t.files.size === 0 && fails() && t.crash() });
  };

  test('may fail twice, but not three times', async () => {
    expect((await failingControls(1, 2)).statuses).toEqual(USUAL);
    await expect(failingControls(1, 2, 3)).rejects.toThrow(/passed at first and now fail/);
  });

  test('get more time than a mutant', async () => {
    const load = (t) => t.files.size === 0 && t.take(20);
    expect((await judge({ ...shop, load })).statuses).toEqual(USUAL);
  });

  test('come after twelve failures in a row, and only catches before one count', async () => {
    const mutants = ids(14);
    const tests = { one: catches(...mutants), two: when('m13', (t) => t.cancel()) };
    expect(await judge({ mutants, tests })).toMatchObject({
      statuses: { ...all(ids(12), 'caught'), m12: 'untried', m13: 'untried' },
      stopped: 'cancelled',
    });
  });
});

test('the note on flakiness names three tests at most', async () => {
  const flaky = ids(4).map((id) => [
    `t${id}`,
    when(
      id,
      (
        (fails) => () =>
          !fails()
      )(onCalls(1)),
    ),
  ]);
  const { notes } = await judge({ mutants: ids(4), tests: Object.fromEntries(flaky) });
  expect(notes).toEqual(saying(/flaky \(tm0, tm1, tm2\):/));
});

test('a mutant that does not compile is not repeated for a flaky suite', async () => {
  const first = onCalls(1);
  const { statuses, trialsOf } = await judge({
    ...{ ...shop, steps: [step('build'), step('test')], load: (t) => first() && t.crash() },
    commands: { build: (t) => ({ code: t.on.includes('a') ? 1 : 0 }) },
  });
  expect([statuses.a, trialsOf('a').length]).toEqual(['invalid', 1]);
});

test('the closing control may use all that is left of the budget', async () => {
  const load = (t) => t.files.size === 0 && t.take(0.8);
  const { statuses, stopped } = await judge({
    ...shop,
    mutants: ['a'],
    tests: { one: catches('a') },
    load,
    budget: 5.1,
  });
  expect([statuses.a, stopped]).toEqual(['caught', undefined]);
});

test('a control gets twice the time of a mutant', async () => {
  expect((await judge(shop)).processes.at(-1).limits.seconds).toBe(26);
});

test('a run that is cancelled as it fails catches nothing', async () => {
  const again = onCalls(2);
  const one = when('a', (t) => (again() && t.cancelling.abort(), false));
  const { stopped, statuses, progress } = await judge({ mutants: ['a'], tests: { one } });
  expect([stopped, statuses.a, progress]).toEqual(['cancelled', 'untried', []]);
});
