import { describe, expect, test } from 'vitest';
import { all, ids, judge, launch, ONCE, ROOT, saying, step, suite, WARM } from './world.js';
import { catches, onCalls, runs, when } from './program.js';

const four = {
  mutants: ids(4),
  tests: { 'a::one': catches('m0', 'm2'), 'a::two': runs('m1', 'm3') },
};
const FOUR = { m0: 'caught', m1: 'missed', m2: 'caught', m3: 'missed' };
const workersOf = ({ processes }) =>
  [...new Set(processes.filter(({ on }) => on.length).map(({ env }) => env.BUGBAIT_WORKER))].sort();

describe('choosing mutants', () => {
  const script = { mutants: ['idle', ...ids(4)], tests: four.tests };

  test('max is not spent on unreached ones', async () => {
    const { statuses, chosen } = await judge({ ...script, max: 2 });
    expect(statuses).toEqual({ ...FOUR, idle: 'unreached', m2: 'untried', m3: 'untried' });
    expect(chosen.map(({ id }) => id)).toEqual(['m0', 'm1']);
  });

  test('a shard tries its share of what max chose', async () => {
    const { plain, chosen } = await judge({ ...script, max: 3, shard: { index: 1, total: 2 } });
    expect([plain, chosen.length]).toEqual([['m0', 'm2'], 3]);
  });

  test.each([
    ['plain', undefined, undefined],
    ['fast', ONCE, ['a::one']],
  ])('a schedule learns from each wave of the %s engine', async (_, fast, tests) => {
    const known = [];
    function* schedule([m0, m1, , , constant], { ran, testsOf, outcomes }) {
      known.push(ran(m0), ran(constant), testsOf(m0));
      yield [m0];
      known.push(outcomes.get(m0).status);
      yield [m1];
    }
    const { statuses } = await judge({
      ...{ ...four, fast, schedule, load: runs('m0') },
      mutants: { ...all(ids(4), {}), constant: { at: null } },
      steps: [step('build'), step('test', 'test', { fast })],
    });
    expect(known).toEqual([true, false, tests, 'caught']);
    expect(statuses).toMatchObject({ m0: 'caught', m1: 'missed', m2: 'untried' });
  });

  test.each([undefined, ONCE])('each group is judged by its own command', async (fast) => {
    const group = (mutant) => ({
      suites: [suite(step('build'), step('test', 'test', { fast, env: { ONLY: mutant.id } }))],
      mutants: [mutant],
    });
    const { statuses, plain, tree } = await judge({
      fast,
      mutants: { a: {}, b: { file: 'b.x' } },
      groups: (mutants) => mutants.map(group),
      tests: { 'a::one': (t) => !t.run(t.env.ONLY) },
    });
    expect(statuses).toEqual({ a: 'caught', b: 'caught' });
    expect([plain, tree.built.size]).toEqual([fast ? [] : ['a', 'b'], 0]);
  });
});

test('progress counts each mutant once, and estimates the rest by the trials after the first', async () => {
  const first = onCalls(1);
  const tests = { one: runs('a', 'b'), two: when('c', () => !first()), three: catches('d') };
  const { progress } = await judge({ mutants: ['d', 'a', 'b', 'c'], tests });
  expect(progress).toEqual(
    [undefined, undefined, 1, 0].map((secondsLeft, n) => ({ done: n + 1, total: 4, secondsLeft })),
  );
});

test('the benchmark is told each phase', async () => {
  expect((await judge(four)).phases).toEqual(['probe run', 'trials', 'clean-up']);
  expect((await judge({ ...four, fast: ONCE })).phases).toEqual(
    'probe run,trials,confirmation,plain trials,rebuild,clean-up'.split(','),
  );
});

describe('the budget', () => {
  const caught = { mutants: ids(9), tests: { 'a::one': catches(...ids(9)) } };
  const countOf = ({ statuses }, status) =>
    Object.values(statuses).filter((s) => s === status).length;

  test('keeps back time for the control that makes the catches count', async () => {
    const result = await judge({ ...caught, budget: 7.5 });
    expect([result.stopped, countOf(result, 'caught'), countOf(result, 'untried')]).toEqual([
      'budget',
      2,
      7,
    ]);
    expect(result.seconds).toBe(6.5);
  });

  test('that ends during a hang does not make it a timeout', async () => {
    const script = { mutants: ['a'], tests: { 'a::one': when('a', (t) => t.hang()) } };
    for (const fast of [undefined, ONCE, WARM]) {
      const { stopped, statuses } = await judge({ ...script, fast, budget: 7 });
      expect([stopped, statuses.a]).toEqual(['budget', 'untried']);
    }
  });

  test('that is spent starts nothing', async () => {
    expect(await judge({ ...four, budget: 0 })).toMatchObject({ stopped: 'budget', processes: [] });
  });

  test('leaves the fast engine time to confirm the survivors that it has', async () => {
    const tests = { 'a::one': runs(...ids(9)) };
    const result = await judge({ mutants: ids(9), tests, fast: ONCE, budget: 9 });
    expect([result.stopped, result.confirmations]).toEqual(['budget', ['m0', 'm1', 'm2']]);
    expect([countOf(result, 'missed'), countOf(result, 'untried')]).toEqual([3, 6]);
    expect(result.seconds).toBeLessThan(9);
  });

  test('does not stop the switches from being built out again', async () => {
    const fast = { ...ONCE, rebuild: launch('tidy') };
    const { stopped, tree, processes } = await judge({
      ...{ ...caught, fast, budget: 5, commands: { tidy: () => ({}) } },
      steps: [step('build'), step('test', 'test', { fast })],
    });
    expect([stopped, tree.built.size, processes.at(-1).command]).toEqual(['budget', 0, 'tidy']);
  });

  test('nor the probes, when it ends before the first trial', async () => {
    const steps = [step('build'), step('test')];
    const { stopped, tree } = await judge({ ...four, mutants: ids(5), steps, budget: 2 });
    expect([stopped, tree.built.size]).toEqual(['budget', 0]);
  });
});

test.each([
  ['plain', undefined, 'missed'],
  ['new processes', ONCE, 'untried'],
  ['a resident', WARM, 'untried'],
])('cancelling keeps what is sure, and starts no more: %s', async (_, fast, m1) => {
  const tests = { ...four.tests, 'a::two': (t) => runs('m1')(t) ?? when('m3', t.cancel)(t) };
  const { stopped, statuses, processes } = await judge({ ...four, fast, tests });
  expect(stopped).toBe('cancelled');
  expect(statuses).toEqual({ m0: 'caught', m1, m2: fast ? 'caught' : 'untried', m3: 'untried' });
  expect(processes.filter(({ on }) => on.includes('m3'))).toEqual([processes.at(-1)]);
});

describe("the plain engine's workers", () => {
  const two = { ...four, jobs: 2 };
  const withTest = (third, more) => judge({ ...two, tests: { ...four.tests, third }, ...more });

  test('give the same verdicts, each in its own tree', async () => {
    const env = { DATA: `${ROOT}/data:${ROOT}-old`, UNSET: undefined };
    const result = await judge({ ...two, jobs: 8, steps: [step('test', `test ${ROOT}`, { env })] });
    expect([result.statuses, result.notes, workersOf(result)]).toEqual([FOUR, [], ['0', '1']]);
    const { cwd, ...copy } = result.processes.find((t) => t.env.BUGBAIT_WORKER === '1');
    expect([copy.command, copy.env.DATA]).toEqual([`test ${cwd}`, `${cwd}/data:${ROOT}-old`]);
    expect(ids(4).map((id) => result.trialsOf(id).length)).toEqual([2, 1, 2, 1]);
  });

  test('are not worth it for three mutants', async () => {
    const { processes, logs } = await judge({ ...two, max: 3 });
    expect([processes.length, logs]).toEqual([7, []]);
  });

  test('need not see code run that never did, or a constant', async () => {
    const mutants = { ...all(ids(5), {}), constant: { at: null } };
    expect(workersOf(await judge({ ...two, mutants }))).toEqual(['0', '1']);
  });

  const inCopy = (t) => t.cwd !== ROOT;
  test.each([
    ['the tests collide', { load: (t) => t.crowded && inCopy(t) && t.crash() }, /side by side/],
    ['they load the first tree', { ignoresCopies: true }, /not seen to run the code in a copy/],
    [
      'a copy runs only some of the code',
      { tests: { ...four.tests, 'a::two': (t) => inCopy(t) || runs('m1', 'm3')(t) } },
      /not seen to run/,
    ],
    ['probes cannot report', { sealed: true }, /without probes, nothing proves/],
  ])('give way to one when %s', async (_, more, reason) => {
    const result = await judge({ ...two, ...more });
    expect([result.statuses, workersOf(result)]).toEqual([FOUR, ['0']]);
    expect(result.logs.at(-1)).toMatch(reason);
  });

  test('get more time when sharing makes them slower', async () => {
    const { processes } = await withTest((t) => t.take(t.crowded ? (inCopy(t) ? 4 : 2) : 0));
    expect(processes.find((t) => inCopy(t) && t.on.length > 0).limits.seconds).toBe(19);
  });

  test('repeat a hang alone', async () => {
    const first = onCalls(1);
    const { statuses } = await withTest(when('m1', (t) => (first() ? t.hang() : true)));
    expect(statuses).toEqual(FOUR);
  });

  test('repeat every failure alone once one has come and gone', async () => {
    const [chance, collides] = [onCalls(1), onCalls(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)];
    const third = (t) =>
      !(t.on[0] === 'm1' && chance()) && !(t.on[0] === 'm3' && inCopy(t) && collides());
    const result = await withTest(third, { mutants: ['m1', 'm3', 'm0', 'm2'] });
    expect([result.statuses, result.notes]).toEqual([FOUR, saying(/flaky/)]);
    expect(result.trialsOf('m1')).toHaveLength(2);
  });

  test('all stop when one finds that the command lies', async () => {
    const mutants = ids(20);
    const tried = new Set();
    const one = (t) => (tried.add(t.on[0]), runs(...mutants)(t), !t.on.includes('m0'));
    const script = { mutants, tests: { one }, jobs: 2, report: () => ({ code: 0 }) };
    await expect(judge(script)).rejects.toThrow(/exits with 0/);
    expect(tried).not.toContain('m19');
  });
});
