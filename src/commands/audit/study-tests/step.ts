// Studies one step: which orders to run, and what to make of them.
import { notStudied, type NotStudied, type StudyRun, type TestStudy } from './test-study.js';
import { Interruption } from '../../../engine/job.js';
import { diagnose, REPEATS } from './diagnose.js';
import { narrow } from './narrow.js';
import { runInOrder, type OrderedRun, type TestStep } from './ordered-run.js';
import { timesOf, worthListing } from './times.js';

const SHUFFLES = 5;
/** Bounds the repeats, which a test that is often absent would ask for without end. */
const MOST_RUNS = (SHUFFLES + 1) * REPEATS;
const MOST_NARROWED = 5;
/** Every runner takes a seed from 1 to this. */
const LARGEST_SEED = 2 ** 31 - 1;

/** Says why `work` was cut short, if it was. */
export async function whileTimeLasts(work: () => Promise<void>): Promise<string | undefined> {
  try {
    await work();
    return undefined;
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    return error.stop === 'cancelled' ? 'The run was cancelled' : 'The budget ran out';
  }
}

/** The seed of each run, chosen so that a study which is cut short has a little of everything. */
function* orders(seed: number, orderedRuns: OrderedRun[]): Generator<number | undefined> {
  const nth = (index: number) => ((Math.max(seed, 1) - 1 + index) % LARGEST_SEED) + 1;
  yield* [undefined, nth(0), undefined];
  for (let index = 1; index <= SHUFFLES; index++) {
    for (let tries = 0; tries < MOST_RUNS && orderedRuns.length < MOST_RUNS; tries++) {
      const wanted = diagnose(orderedRuns).find((one) => one.wanted)?.wanted;
      if (!wanted) break;
      yield wanted.seed;
    }
    if (index < SHUFFLES) yield nth(index);
  }
  if (orderedRuns.filter((one) => one.seed === undefined).length < 3) yield undefined;
}

const testsOf = ({ results }: OrderedRun) => [...results.values()].filter((one) => !one.container);

export async function studyStep(testStep: TestStep, seed: number): Promise<TestStudy> {
  const { bench, step, examination } = testStep;
  const command = step.label;
  const orderedRuns: OrderedRun[] = [];
  const runs: StudyRun[] = [];
  const narrowed = new Map<string, string[] | undefined>();
  const record = (orderedRun: OrderedRun) => {
    const tests = testsOf(orderedRun);
    const failed = tests.filter(({ passed }) => !passed).length;
    const seconds = Math.round(orderedRun.seconds * 1000) / 1000;
    runs.push({ command, seed: orderedRun.seed, tests: tests.length, failed, seconds });
  };
  let noShuffle = examination.cannotShuffle;
  let noRun: string | undefined;

  const stop = await whileTimeLasts(async () => {
    for (const next of orders(seed, orderedRuns)) {
      if (next !== undefined && noShuffle) continue;
      // A run that cannot end in time would only take that time from the rest of the audit.
      const quickest = Math.min(...orderedRuns.map(({ seconds }) => seconds));
      if (orderedRuns.length > 1 && performance.now() + quickest * 1000 > bench.deadline)
        throw new Interruption('budget');
      const orderedRun = await runInOrder(testStep, { seed: next });
      if (typeof orderedRun !== 'string') {
        orderedRuns.push(orderedRun);
        record(orderedRun);
      } else if (next !== undefined) noShuffle = `With seed ${next}: ${orderedRun}`;
      else return void (noRun = orderedRun);
    }
    if (!examination.picks) return;
    const victims = diagnose(orderedRuns).filter(({ kind }) => kind === 'order-dependent');
    for (const { test, seed } of victims.slice(0, MOST_NARROWED)) {
      const failing = orderedRuns.find((one) => one.seed === seed && one.results.has(test));
      if (failing) narrowed.set(test, await narrow(testStep, failing, test, record));
    }
  });

  const cause = noRun ?? `${stop} before \`${command}\` had run often enough.`;
  if (orderedRuns.length === 0) return notStudied(cause);
  const findings = diagnose(orderedRuns).map(({ kind, test, evidence, seed, detail }) => {
    const only = narrowed.get(test);
    const why = only?.length === 1 ? 'when run alone' : `after ${only?.[0]}, and passes alone`;
    if (only) detail += ` It fails ${why}.`;
    const reproduce = examination.reproduce(only ? { only } : { seed });
    return { kind, test, command, evidence, detail, seed, reproduce };
  });
  const times = timesOf(orderedRuns);
  const inFileOrder = orderedRuns.filter((one) => one.seed === undefined).length;
  const gaps: [NotStudied['topic'], string | false | undefined][] = [
    ['order', noShuffle ?? (inFileOrder === orderedRuns.length && cause)],
    ['flakiness', inFileOrder < 2 && cause],
    [
      'set-up',
      times.every(({ setupSeconds }) => setupSeconds === undefined) &&
        `\`${command}\` does not tell set-up from a test's own time.`,
    ],
  ];
  return {
    tests: new Set(orderedRuns.flatMap(testsOf).map(({ test }) => test)).size,
    runs,
    findings,
    slowest: worthListing(times, 'seconds'),
    setupHeavy: worthListing(times, 'setupSeconds'),
    notAssessed: gaps.flatMap(([topic, reason]) =>
      reason ? [{ topic, evidence: 'not assessed' as const, reason }] : [],
    ),
  };
}
