import { groupBy } from '../../../model/group-by.js';
import { longest, type TestTime } from './test-study.js';
import type { OrderedRun } from './ordered-run.js';

/** Less is nobody's problem, and within the runners' own noise. */
const LEAST_SECONDS = 0.01;

export interface Timed extends TestTime {
  container: boolean;
}

function median(values: number[]): number | undefined {
  const middle = values.toSorted((a, b) => a - b)[(values.length - 1) >> 1];
  return middle === undefined ? undefined : Math.round(middle * 1000) / 1000;
}

/** From file order alone, since a shared fixture is charged to whichever test comes first. */
export function timesOf(orderedRuns: OrderedRun[]): Timed[] {
  const results = orderedRuns.flatMap(({ seed, results }) =>
    seed === undefined ? [...results.values()] : [],
  );
  return [...groupBy(results, ({ test }) => test)].flatMap(([test, same]): Timed[] => {
    const seconds = median(same.flatMap((result) => result.seconds ?? []));
    if (seconds === undefined) return [];
    const setupSeconds = median(same.flatMap((result) => result.setupSeconds ?? []));
    const container = same.some((result) => result.container);
    const evidence = container ? 'inferred' : 'measured';
    return [{ test, seconds, setupSeconds, evidence, container }];
  });
}

export function worthListing(times: Timed[], by: 'seconds' | 'setupSeconds'): TestTime[] {
  const telling = times.filter(
    (time) => (time[by] ?? 0) >= LEAST_SECONDS && !(time.container && by === 'seconds'),
  );
  return longest(telling, by).map(({ test, seconds, setupSeconds, evidence }) => ({
    test,
    seconds,
    setupSeconds,
    evidence,
  }));
}
