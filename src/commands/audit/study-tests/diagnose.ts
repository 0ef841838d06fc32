// What the runs so far say about each test that failed in any of them.
import { groupBy } from '../../../model/group-by.js';
import type { TestFinding } from './test-study.js';
import type { OrderedRun } from './ordered-run.js';

/** Runs of each of two orders before their difference is not put down to chance. */
export const REPEATS = 4;

interface Tally {
  seed?: number;
  runs: number;
  failures: number;
}

export interface Diagnosis extends Omit<TestFinding, 'command' | 'reproduce'> {
  /** An order whose repetition would help to settle it. */
  wanted?: { seed?: number };
}

const where = ({ seed }: Tally) => (seed === undefined ? 'in file order' : `with seed ${seed}`);
const outOf = (count: number, runs: number) => `${count} of ${runs} run${runs === 1 ? '' : 's'}`;

function judge(tallies: Tally[]): Omit<Diagnosis, 'test'> {
  const mixed = tallies.find(({ runs, failures }) => failures > 0 && failures < runs);
  if (mixed) {
    const detail = `Failed in ${outOf(mixed.failures, mixed.runs)} ${where(mixed)}, and passed in the rest.`;
    return { kind: 'flaky', evidence: 'measured', seed: mixed.seed, detail };
  }
  const mostRun = tallies.toSorted((a, b) => b.runs - a.runs);
  const failing = mostRun.find(({ failures }) => failures > 0);
  const passing = mostRun.find(({ failures }) => failures === 0);
  if (!failing || !passing) {
    const runs = tallies.reduce((sum, tally) => sum + tally.runs, 0);
    const evidence = runs > 1 ? 'measured' : 'unverified';
    const detail = `Failed in ${outOf(runs, runs)}.`;
    return { kind: 'always-fails', evidence, seed: failing?.seed, detail };
  }
  const thinner = passing.runs < failing.runs ? passing : failing;
  const settled = thinner.runs >= REPEATS;
  const seen = `Failed in ${outOf(failing.runs, failing.runs)} ${where(failing)}, and passed in ${outOf(passing.runs, passing.runs)} ${where(passing)}.`;
  return {
    kind: 'order-dependent',
    evidence: settled ? 'measured' : 'unverified',
    seed: failing.seed,
    detail: settled ? seen : `${seen} That is too few to rule out a flaky test.`,
    wanted: settled ? undefined : { seed: thinner.seed },
  };
}

export function diagnose(orderedRuns: OrderedRun[]): Diagnosis[] {
  const failed = orderedRuns.flatMap(({ results }) =>
    [...results.values()].filter((r) => !r.passed),
  );
  const orders = [...groupBy(orderedRuns, ({ seed }) => seed)];
  return [...new Set(failed.map(({ test }) => test))].sort().map((test) => {
    const tallies = orders.map(([seed, same]) => {
      const seen = same.flatMap(({ results }) => results.get(test) ?? []);
      return { seed, runs: seen.length, failures: seen.filter(({ passed }) => !passed).length };
    });
    return { test, ...judge(tallies.filter(({ runs }) => runs > 0)) };
  });
}
