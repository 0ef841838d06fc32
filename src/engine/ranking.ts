// Which of a mutant's tests to try first. This can change the cost, and no verdict.
import { fileOf } from '../model/fast-path.js';
import { groupBy } from '../model/group-by.js';
import type { Mutant } from '../model/mutant.js';
import { isSameFile, testName } from '../model/paths.js';
import { onlyTest } from './decide/decision.js';
import type { Evidence, Scope } from './evidence.js';
import type { Job } from './job.js';

/** Past these, a catch is unlikely, and the tests may as well run in their own order. */
const LIKELY_TESTS = 24;

/** `catchers` have failed for mutants of the same function. */
export type Ranking = (mutant: Mutant, scope: Scope, catchers: readonly string[]) => Scope;

export function createRanking({ changedPaths, hints, workspace }: Job, log: Evidence): Ranking {
  const changedFiles = new Map<string, boolean>();

  function isChanged(test: string): boolean {
    const file = fileOf(test);
    const known = changedFiles.get(file) ?? changedPaths.some((path) => isSameFile(path, file));
    changedFiles.set(file, known);
    return known;
  }

  /** What earlier runs say for a test, which can only move it among those that reach the mutant. */
  function hinted(mutant: Mutant, test: string): number {
    const name = testName(workspace.root, test);
    return hints.catchers.get(mutant.id) === name
      ? 1000
      : -Math.log2(1 + (hints.seconds.get(name) ?? 0));
  }

  const isUnreliable = (test: string) =>
    log.flaky.has(test) ||
    log.controlsOf(onlyTest(test, false)).some(({ end }) => end === 'failed');

  return (mutant, scope, catchers) => {
    if (scope === 'suite' || scope.stage !== 'likely') return scope;
    const { differed } = log.baseline.reachOf(mutant);
    const earned = groupBy(catchers, (test) => test);
    // The cases of one parametrised test are alike, so each test gets a turn before any gets two.
    const kinds = groupBy(scope.tests, (test) => test.replace(/\[.*/, ''));
    const scored = [...kinds.values()].flatMap((cases) =>
      cases.map((test, turn) => ({
        test,
        score:
          (4 * (earned.get(test)?.length ?? 0) || -Math.log2(1 + turn)) +
          (differed.has(test) ? 3 : 0) +
          (isChanged(test) ? 2 : 0) +
          (isUnreliable(test) ? -10_000 : 0) +
          hinted(mutant, test),
      })),
    );
    const best = scored.sort((a, b) => b.score - a.score).slice(0, LIKELY_TESTS);
    return { ...scope, tests: best.map(({ test }) => test) };
  };
}
