// Which tests to try on a mutant, the likeliest catchers first.
import { fileOf } from '../../model/fast-path.js';
import { groupBy } from '../../model/group-by.js';
import type { Mutant } from '../../model/mutant.js';
import { isSameFile } from '../../model/paths.js';
import type { Job } from '../job.js';
import type { Survey } from './probe.js';
import { testName } from './reasons.js';

export interface Ranking {
  /** The tests in which the mutant could first make a difference, in the suite's order. */
  candidates(mutant: Mutant): string[];
  likeliest(mutant: Mutant, tests: readonly string[]): string[];
  /** This test caught a neighbour: each ranking serves the mutants of one function. */
  rememberCatch(test: string): void;
}

/** Past these, a catch is unlikely, and the tests may as well run in their own order. */
const LIKELY_TESTS = 24;

/** The code also runs outside any test, as when it is loaded. */
export function runsOutsideTests({ hits }: Survey, mutant: Mutant): boolean {
  return hits.ran(mutant).has('');
}

export function createRanking({ changedPaths, hints, workspace }: Job, survey: Survey): Ranking {
  const { hits, board } = survey;
  const earned = new Map<string, number>();
  const changedFiles = new Map<string, boolean>();

  function isChanged(test: string): boolean {
    const file = fileOf(test);
    if (!changedFiles.has(file))
      changedFiles.set(
        file,
        changedPaths.some((path) => isSameFile(path, file)),
      );
    return changedFiles.get(file) === true;
  }

  /** What earlier runs say for a test, which can only move it among those that reach the mutant. */
  function hinted(mutant: Mutant, test: string): number {
    const name = testName(workspace.root, test);
    return hints.catchers.get(mutant.id) === name
      ? 1000
      : -Math.log2(1 + (hints.seconds.get(name) ?? 0));
  }

  return {
    candidates(mutant) {
      if (runsOutsideTests(survey, mutant)) {
        // What is worked out on loading shows wherever the file's other code runs.
        const siblings = [...board.switches.keys()].filter(({ file }) => file === mutant.file);
        const close = siblings.filter((other) => other.function === mutant.function);
        return [
          ...new Set([...close, ...siblings].flatMap((other) => [...hits.ran(other)])),
        ].filter(Boolean);
      }
      const watch = board.switches.get(mutant)?.watch;
      const tells = (test: string) =>
        hits.differed(mutant).has(test) || hits.unknown(mutant).has(test);
      return [...hits.ran(mutant)].filter(
        (test) => !watch || watch.proof === 'weak' || tells(test),
      );
    },

    likeliest(mutant, tests) {
      // The cases of one parametrised test are alike, so each test gets a turn before any gets two.
      const kinds = groupBy(tests, (test) => test.replace(/\[.*/, ''));
      const scored = [...kinds.values()].flatMap((cases) =>
        cases.map((test, turn) => ({
          test,
          score:
            (earned.get(test) ?? -Math.log2(1 + turn)) +
            (hits.differed(mutant).has(test) ? 3 : 0) +
            (isChanged(test) ? 2 : 0) +
            hinted(mutant, test),
        })),
      );
      return scored
        .sort((a, b) => b.score - a.score)
        .slice(0, LIKELY_TESTS)
        .map(({ test }) => test);
    },

    rememberCatch: (test) => void earned.set(test, (earned.get(test) ?? 0) + 4),
  };
}
