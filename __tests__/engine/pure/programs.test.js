// Random programs whose truth is known: that of the suite, in order, with one mutant written in.
import { expect, onTestFinished, test, vi } from 'vitest';
import { mutantNamed, random, runTests, simulate } from './simulation.js';

/** Each adds to an `early` and a `late` test. `add` makes a mutant. `key` is its own piece of state. */
const FEATURES = {
  survivor: ({ add, early, late }, m = add()) =>
    [early, late].map((t) => t.push(({ run }) => void run(m))),
  caught: ({ add, late }, m = add()) => late.push(({ run }) => !run(m)),
  unswitched: ({ add, late }, m = add({ unswitched: true })) => late.push(({ run }) => !run(m)),
  uncompilable: ({ add, late }, m = add({ uncompilable: true })) =>
    late.push(({ run }) => void run(m)),
  unreached: ({ add }) => add(),
  hangs: ({ add, late }, m = add({ slow: true })) => late.push(({ run }) => !run(m) || 'hang'),
  hangsOnlyAlone(
    { add, early, late, key },
    m = add({ slow: true, effects: { globals: [], others: ['()'] } }),
  ) {
    early.push(({ state }) => void (state[key] = true));
    late.push(({ run, state }) => !run(m) || state[key] === true || 'hang');
  },
  slow: ({ add, late }, m = add({ slow: true })) => late.push(({ run }) => !run(m) || 'slow'),
  failsOnlyAlone({ add, early, late, key }, m = add()) {
    early.push(({ state }) => void (state[key] = true));
    late.push(({ run, state }) => !run(m) || state[key] === true);
  },
  failsOnlyInOrder({ add, early, late, key }, m = add()) {
    early.push(({ state }) => void (state[key] = true));
    late.push(({ run, state }) => !run(m) || !state[key]);
  },
  needsEarlierTest({ early, late, key }) {
    early.push(({ state }) => void (state[key] = true));
    late.push(({ state }) => state[key] === true);
  },
  spoilsWarmProcess(
    { add, early, late, key },
    m = add({ effects: { globals: [key], others: [] } }),
  ) {
    early.push(({ state }) => !state[key]);
    late.push(({ run, state }) => void (state[key] ||= run(m)));
  },
  hiddenByReader({ add, early, late, key }) {
    const [writer, reader] = [add({ effects: { globals: [key], others: [] } }), add()];
    early.push(({ run, state }) => void (state[key] = run(writer)));
    late.push(({ run, state }) => run(reader) || !state[key]);
  },
  healsItself({ add, early, late, key, sameFile }) {
    if (!sameFile) return;
    const m = add({ effects: { globals: [], others: [key] } });
    early.push(({ run, state }) => void (state[key] = run(m)));
    late.push(({ run, state }) => !run(m) || state[key] === true);
  },
  cancelling({ add, early, late, key }) {
    for (const shift of [1, -1]) {
      const m = add({ effects: { globals: [key], others: [] } });
      early.push(({ run, state }) => void (state[key] = (state[key] ?? 0) + shift * run(m)));
    }
    late.push(({ state }) => !state[key]);
  },
};

function programFrom(seed) {
  const next = random(seed * 7919);
  const below = (n) => Math.floor(next() * n);
  const maybe = () => next() < 0.5;
  const switches = below(6) > 0;
  const runner =
    switches && below(5) > 0
      ? { isolates: maybe(), replays: maybe(), narrows: maybe() }
      : undefined;
  if (runner?.isolates) Object.assign(runner, { isExact: seed % 2 === 0, resides: seed % 4 === 0 });
  const tests = Array.from({ length: 9 }, (_, n) => ({
    name: `f${Math.floor(n / 3)}::t${n}`,
    steps: [],
  }));
  const mutants = [];
  const names = Object.keys(FEATURES);
  for (let key = 1 + below(7); key > 0; key--) {
    const first = runner?.isolates ? 3 * below(3) : below(7);
    const last = runner?.isolates ? first + 1 + below(2) : first + 1 + below(8 - first);
    const name = names[below(names.length)];
    const add = (more) =>
      mutants[mutants.push(mutantNamed(name + mutants.length, mutants.length, more)) - 1];
    const sameFile = Math.floor(first / 3) === Math.floor(last / 3);
    const [early, late] = [tests[first].steps, tests[last].steps];
    FEATURES[name]({ add, early, late, key: `k${key}`, sameFile });
  }
  const slow = mutants.some((one) => one.slow);
  return {
    tests,
    mutants,
    switches,
    runner,
    slow,
    namesTests: maybe(),
    jobs: 1 + below(2),
    count: maybe() ? 8 : 2 ** 20,
  };
}

const isGap = (status) => status === 'missed' || status === 'unreached';
const survives = (program, mutant) =>
  !mutant.uncompilable &&
  runTests(program, { scope: 'suite', mutants: [mutant], patience: 1 }).end === 'passed';

test('every mutant gets a verdict, and is a gap exactly if the suite passes with it', async () => {
  for (let seed = 1; seed <= 300; seed++) {
    const program = programFrom(seed);
    const statuses = await simulate(program);
    const label = (gap, at) => `${program.mutants[at].id} ${gap}`;
    expect(
      statuses.filter((one) => ['untried', 'refused'].includes(one)),
      `seed ${seed}`,
    ).toEqual([]);
    expect(statuses.map(isGap).map(label), `seed ${seed}`).toEqual(
      program.mutants.map((one) => survives(program, one)).map(label),
    );
  }
});

test.each([
  ['plain', {}],
  ['switches', { switches: true }],
  ['a runner that needs the suite for each catch', { switches: true, runner: {} }],
  ['a runner that replays', { switches: true, runner: { replays: true } }],
])('a budget is spent to its end, and leaves verdicts: %s', async (_, abilities) => {
  const mutants = Array.from({ length: 200 }, (_, n) => mutantNamed(`m${n}`, n));
  const tests = Array.from({ length: 10 }, (_, n) => ({
    name: `f${n}::t`,
    steps: mutants
      .filter((_, at) => at % 10 === n)
      .map(
        (m) =>
          ({ run }) =>
            !run(m),
      ),
  }));
  const clock = { now: 0 };
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  onTestFinished(() => spy.mockRestore());
  const statuses = await simulate(
    { mutants, tests, namesTests: true, ...abilities },
    { deadline: 40_000, clock },
  );
  expect([clock.now, new Set(statuses)]).toEqual([40_000, new Set(['caught', 'untried'])]);
});

test("under a learnt runner, the command's own catch comes before the survivors' runs", async () => {
  // At one site, so that each survivor needs a run to itself.
  const mutants = Array.from({ length: 12 }, (_, n) => mutantNamed(`m${n}`, n < 9 ? 0 : n));
  const idle = Array.from({ length: 99 }, (_, n) => ({ name: `idle::${n}`, steps: [] }));
  const steps = mutants.map((m, n) => (test) => !test.run(m) || n < 9);
  const runner = { isolates: true, isLearnt: true };
  const clock = { now: 0 };
  const spy = vi.spyOn(performance, 'now').mockImplementation(() => clock.now);
  onTestFinished(() => spy.mockRestore());
  const statuses = await simulate(
    {
      mutants,
      tests: [{ name: 'f::t', steps }, ...idle],
      namesTests: true,
      switches: true,
      runner,
    },
    { deadline: 30_000, clock },
  );
  expect(statuses.slice(8)).toEqual(['untried', 'caught', 'caught', 'caught']);
});
