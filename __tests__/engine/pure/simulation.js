// Drives `decide` and the real scheduler with executors that run a program held in memory.
import { fileOf } from '../../../src/model/fast-path.ts';
import { decide } from '../../../src/engine/decide/index.ts';
import { Interruption } from '../../../src/engine/job.ts';
import { createLog } from '../../../src/engine/log.ts';
import { createScheduler } from '../../../src/engine/schedule/index.ts';

const MOST_RUNS = 2000;
const NONE = new Set();

export function random(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const mutantNamed = (id, at, more) => ({
  id,
  file: 'a',
  function: id,
  before: id,
  after: '',
  site: { start: 2 * at, end: 2 * at + 1 },
  ...more,
});

/**
 * A test is `{ name, steps }`. A step gets `{ run, state }` and gives false to fail, or a way to end.
 * `run(mutant)` tells whether that mutant is on.
 */
export function runTests({ tests, runner }, trial, { state = {}, isOn } = {}) {
  const { scope, mutants, patience } = trial;
  const chosen =
    scope === 'suite' || scope.whole
      ? tests.filter(
          ({ name }) => scope === 'suite' || scope.tests.map(fileOf).includes(fileOf(name)),
        )
      : scope.tests.map((name) => tests.find((one) => one.name === name));
  const hits = new Map();
  const result = { end: 'passed', hits, seconds: chosen.length / 10 };
  for (const { name, steps } of chosen) {
    function run(mutant) {
      const tests = hits.get(mutant)?.tests ?? new Set();
      hits.set(mutant, { ran: true, loaded: true, tests: tests.add(name) });
      return mutants.includes(mutant) && (isOn?.(name) ?? true);
    }
    const own = (state[runner?.isolates ? fileOf(name) : ''] ??= {});
    for (const step of steps) {
      const end = step({ run, state: own, trial });
      if (end === false) return { ...result, end: 'failed', failedTest: name };
      if (end === 'hang' || (end === 'slow' && !patience)) return { ...result, end: 'over-time' };
    }
  }
  return result;
}

function executorsFor(program, clock) {
  const test = { kind: 'test', label: 'test' };
  let runs = 0;
  function observe({ deadline }, trial, kept) {
    if (++runs > MOST_RUNS) throw new Error('The scheduler does not stop.');
    const { executor, scope, mutants, standIn } = trial;
    const [only] = executor === 'replayed' ? scope.tests : [];
    const upTo = () =>
      program.tests.slice(0, program.tests.findIndex(({ name }) => name === only) + 1);
    const seen = only
      ? runTests(
          { ...program, tests: upTo() },
          { ...trial, scope: 'suite' },
          { isOn: (name) => name === only },
        )
      : runTests(program, standIn ? { ...trial, mutants: [] } : trial, {
          state: executor === 'warm' ? kept : {},
        });
    // Replays share the run of the tests before them.
    clock.now = Math.min(deadline, clock.now + 1000 * (only ? 0.1 : seen.seconds));
    if (clock.now >= deadline) throw new Interruption('budget');
    if (standIn)
      return {
        ...trial,
        ...seen,
        end: mutants.some((one) => seen.hits.has(one)) ? 'failed' : seen.end,
      };
    if (mutants.some(({ uncompilable }) => uncompilable))
      return { ...trial, ...seen, hits: new Map(), end: 'failed', step: { kind: 'build' } };
    const failedTest = program.namesTests ? seen.failedTest : undefined;
    return {
      ...trial,
      ...seen,
      failedTest,
      count: program.count,
      ...(scope === 'suite' && { step: test }),
    };
  }
  let warm = {};
  return {
    async run(bench, trial) {
      if (trial.executor !== 'warm') warm = {};
      return [observe(bench, trial, warm)];
    },
    pair: async (bench, trials) =>
      trials.map((trial) => observe(bench, trial)).filter(({ end }) => end === 'passed'),
    async replay(bench, trials) {
      clock.now += 100 * program.tests.length;
      return trials.map((trial) => observe(bench, trial));
    },
    async sideBySide(bench, count, work) {
      const worker = (kept = {}) => ({ run: async (own, trial) => observe(own, trial, kept) });
      await work(
        Array.from({ length: count }, () => worker()),
        program.tests.map(({ name }) => name),
      );
    },
    async rest() {},
  };
}

/** `program` has `mutants` and `tests`, and says whether there are `switches`, and a `runner`. */
export async function simulate(
  program,
  { deadline = Infinity, clock = { now: 0 }, flaky = NONE } = {},
) {
  const { mutants, switches, runner, jobs = 1 } = program;
  const { hits, seconds } = runTests(program, { scope: 'suite', mutants: [], isBaseline: true });
  const reaches = new Map(
    mutants.map((mutant) => {
      const hit = hits.get(mutant) ?? { ran: false, loaded: true, tests: NONE };
      const reach = { ...hit, differed: NONE, unknown: NONE, seesLoading: true, certain: switches };
      return [
        mutant,
        {
          ...reach,
          switch: switches && !mutant.uncompilable && !mutant.unswitched ? {} : undefined,
        },
      ];
    }),
  );
  const baseline = {
    mutants,
    seconds,
    runner,
    flaky,
    suite: { steps: [] },
    leftBy: { command: NONE, runner: NONE },
    reachOf: (one) => reaches.get(one),
    foreignLanguage() {},
    facesChecker: () => false,
    isOverwritten: () => false,
  };
  const hints = { catchers: new Map(), seconds: new Map() };
  const host = { log() {}, note() {} };
  // Copies of the tree are real ones, and jobs.test.js has those.
  const hasOwnRuns = mutants.some((one) => !reaches.get(one).switch);
  const job = {
    deadline,
    jobs: runner && !hasOwnRuns && !program.slow ? jobs : 1,
    hints,
    host,
    changedPaths: [],
    workspace: { root: '/' },
  };
  const log = createLog(baseline);
  const round = { mutants, decide: (one) => decide(one, log), affords: () => true, onTried() {} };
  await createScheduler(
    job,
    baseline,
    log,
    executorsFor(program, clock),
  )(round).catch((error) => {
    if (!(error instanceof Interruption)) throw error;
  });
  return mutants.map((one) => decide(one, log).status ?? 'untried');
}
