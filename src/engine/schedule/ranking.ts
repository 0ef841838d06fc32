// Which of a mutant's tests to try first. This can change the cost, and no verdict.
import { fileOf } from '../../model/fast-path.js';
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import { isSameFile, testName } from '../../model/paths.js';
import type { Evidence, Scope } from '../evidence.js';
import type { Job } from '../job.js';

/** Past these, a catch is unlikely, and the tests may as well run in their own order. */
const LIKELY_TESTS = 24;

/** `catchers` have failed for mutants of the same function. */
export type Ranking = (mutant: Mutant, scope: Scope, catchers: readonly string[]) => Scope;

export function createRanking({ changedPaths, hints, workspace }: Job, log: Evidence): Ranking {
  const changedFiles = new Map<string, boolean>();
  const known = new Map<string, { name: string; kind: string; score: number }>();

  function isChanged(file: string): boolean {
    const is = changedFiles.get(file) ?? changedPaths.some((path) => isSameFile(path, file));
    changedFiles.set(file, is);
    return is;
  }

  /** What holds for a test whatever the mutant. Hints only move it among those that reach one. */
  function factsOf(test: string) {
    let facts = known.get(test);
    if (!facts) {
      const name = testName(workspace.root, test);
      const score =
        (isChanged(fileOf(test)) ? 2 : 0) - Math.log2(1 + (hints.seconds.get(name) ?? 0));
      known.set(test, (facts = { name, kind: test.replace(/\[.*/, ''), score }));
    }
    return facts;
  }

  const isUnreliable = (test: string) => log.flaky.has(test) || log.failsAlone(test);

  return (mutant, scope, catchers) => {
    if (scope === 'suite' || scope.stage !== 'likely') return scope;
    const { differed } = log.baseline.reachOf(mutant);
    const earned = groupBy(catchers, (test) => test);
    // The cases of one parametrised test are alike, so each test gets a turn before any gets two.
    const kinds = groupBy(scope.tests, (test) => factsOf(test).kind);
    const lastCatcher = hints.catchers.get(mutant.id);
    // No earlier test has run it, so a catch by this one needs no run of the suite to itself.
    const earliest = mutant.effects?.globals.length ? scope.tests[0] : undefined;
    const scored = [...kinds.values()].flatMap((cases) =>
      cases.map((test, turn) => ({
        test,
        score:
          (4 * (earned.get(test)?.length ?? 0) || -Math.log2(1 + turn)) +
          (differed.has(test) ? 3 : 0) +
          (test === earliest ? 100 : 0) +
          (isUnreliable(test) ? -10_000 : 0) +
          (factsOf(test).name === lastCatcher ? 1000 : factsOf(test).score),
      })),
    );
    const best = scored.sort((a, b) => b.score - a.score).slice(0, LIKELY_TESTS);
    return { ...scope, tests: best.map(({ test }) => test) };
  };
}
