// Tries one mutant on the tests that reach it.
import { fileOf, type Selection } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import type { Baseline } from '../baseline.js';
import type { Survey } from './probe.js';
import { runsOutsideTests, type Ranking } from './ranking.js';
import type { Attempt, Worker } from './worker.js';

/** What a mutant got past by itself. */
export interface Passage {
  /** The tests that ran it. */
  tests: ReadonlySet<string>;
  /** The test files that were run whole. */
  files: ReadonlySet<string>;
}

export type Finding =
  /** `selection` fails with the mutant, passes without it, and fails with it again. */
  | { kind: 'caught'; selection: Selection; test?: string; seconds: number }
  | { kind: 'endless' }
  /** It may be confirmed together with other survivors. */
  | ({ kind: 'survived' } & Passage)
  /** Only the whole suite, with this mutant alone, can tell. */
  | { kind: 'alone' }
  | { kind: 'unclear' };

export interface WarmSetting {
  baseline: Baseline;
  survey: Survey;
  worker: Worker;
  /** Tests whose result, when they are picked out, is not the mutant's doing: flaky, or in need of an earlier one. */
  unreliable: Set<string>;
}

/** A run of whole files that costs this share of the suite saves nothing over the suite itself. */
const NEARLY_THE_SUITE = 0.7;

export function warmTrials({
  baseline,
  survey,
  worker,
  unreliable,
}: WarmSetting): (mutant: Mutant, ranking: Ranking) => Promise<Finding> {
  const costOfFiles = new Map<string, number>();

  // Never remembered: an earlier mutant may have left a file or a row that fails these tests.
  const passesUnmutated = async (selection: Selection) =>
    (await worker.run(selection, [])).result === 'passed';

  /** A catch, if these tests pass without the mutant and fail again with it. */
  async function verify(
    mutant: Mutant,
    selection: Selection,
    first: Attempt,
  ): Promise<Finding | undefined> {
    if (!(await passesUnmutated(selection))) return undefined;
    const again = await worker.run(selection, [mutant]);
    if (again.result !== 'failed' || again.hits.ran(mutant).size === 0) return undefined;
    return {
      kind: 'caught',
      selection,
      test: again.failedTest ?? first.failedTest,
      seconds: again.seconds,
    };
  }

  async function judgeFailure(
    mutant: Mutant,
    selection: Selection,
    attempt: Attempt,
  ): Promise<Finding | undefined> {
    const { failedTest, hits } = attempt;
    // A runner that died, or that names tests its own way, still leaves the last one in the log.
    const known =
      failedTest !== undefined &&
      (hits.ran(mutant).has(failedTest) || selection.tests.includes(failedTest));
    const suspect = known ? failedTest : [...hits.ran(mutant)].at(-1);
    const single = suspect && { tests: [suspect], whole: false, fresh: selection.fresh };
    const caught = single && (await verify(mutant, single, attempt));
    if (caught) return caught;
    if (known) unreliable.add(failedTest);
    return selection.whole || selection.fresh ? verify(mutant, selection, attempt) : undefined;
  }

  return async (mutant, ranking) => {
    const fresh = runsOutsideTests(survey, mutant);
    const tests = ranking.candidates(mutant);
    const files = [...new Set(tests.map(fileOf))].sort().join('\n');
    const likely = ranking.likeliest(
      mutant,
      tests.filter((test) => !unreliable.has(test)),
    );
    const selections: Selection[] = [];
    // Whether a hang or a failure comes first depends on the order, so loops keep the suite's.
    if (survey.board.switches.get(mutant)?.inLoop)
      likely.splice(0, Infinity, ...tests.slice(0, likely.length));
    if (likely.length > 0 && !fresh) selections.push({ tests: likely, whole: false, fresh });
    if (tests.length > 0 && (costOfFiles.get(files) ?? 0) < NEARLY_THE_SUITE * baseline.seconds) {
      selections.push({
        tests: fresh ? likely : [...new Set([...likely, ...tests])],
        whole: true,
        fresh,
      });
    }

    for (const selection of selections) {
      const attempt = await worker.run(selection, [mutant]);
      const reached = attempt.hits.ran(mutant);
      if (attempt.result === 'unclear') return { kind: 'unclear' };
      if (attempt.result === 'endless') {
        return (await passesUnmutated(selection)) ? { kind: 'endless' } : { kind: 'unclear' };
      }
      if (attempt.result === 'failed') {
        const finding = await judgeFailure(mutant, selection, attempt);
        if (finding?.kind === 'caught' && !finding.selection.whole)
          ranking.rememberCatch(finding.selection.tests[0]!);
        if (finding) return finding;
      } else if (selection.whole && (fresh ? reached.has('') : reached.size > 0)) {
        if (!fresh) costOfFiles.set(files, attempt.seconds);
        return { kind: 'survived', tests: reached, files: new Set(selection.tests.map(fileOf)) };
      }
    }
    return { kind: 'alone' };
  };
}
