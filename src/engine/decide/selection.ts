// Tries a mutant on the tests that reach it: first the likeliest, then the rest, or all of their files.
import type { Mutant } from '../../model/mutant.js';
import type { Entry, Evidence, Scope } from '../evidence.js';
import { memo } from '../memo.js';
import { byFailure } from './catch.js';
import {
  actsOnLoading,
  filesOf,
  isConfirming,
  isOver,
  NEARLY_THE_SUITE,
  quickest,
  trialsOf,
  type Decision,
} from './decision.js';
import { byHang } from './hang.js';
import { candidatesOf, tellingTestsOf } from './watch.js';

/** More names may not fit on a command line. */
const MOST_BY_NAME = 1000;

type Stage = Exclude<Scope, 'suite'>;

const filesStage = memo((tests: string[]): Stage => ({
  stage: 'files',
  tests: filesOf(tests),
  whole: true,
  fresh: false,
}));

/** What a mutant's first trial left of its tests. */
const restAfter = memo(({ scope }: Entry) => {
  const tried = new Set((scope as Stage).tests);
  return memo((all: string[]) => all.filter((test) => !tried.has(test)));
});

function isWorthIt(stage: Stage, seconds: number, mutant: Mutant, log: Evidence): boolean {
  if (trialsOf(mutant, log).some(isAt(stage.stage))) return true;
  // Times change as the log grows, which must not send a mutant back from the suite.
  if (log.of(mutant).some((run) => isConfirming(run) && !run.standIn)) return false;
  return seconds < NEARLY_THE_SUITE * log.baseline.seconds;
}

/** Each is asked for only once the one before has had its trial. */
function* stagesOf(mutant: Mutant, log: Evidence): Generator<Stage> {
  const { baseline } = log;
  const { runner } = baseline;
  const reach = baseline.reachOf(mutant);
  const tests = candidatesOf(mutant, baseline);
  if (!runner || tests.length === 0 || !(reach.switch || runner.narrows)) return;
  const fresh = actsOnLoading(reach);
  yield { stage: 'likely', tests, whole: fresh, fresh };
  // A rewritten mutant shares no run, so its next one is the suite's.
  if (fresh || !reach.switch) return;

  const first = trialsOf(mutant, log).find(isAt('likely'))!;
  if (first.end === 'passed' && !mutant.effects) {
    const left = restAfter(first)(tellingTestsOf(mutant, baseline));
    if (left.length === 0) return;
    // Where files are isolated, loading them is most of the cost.
    if (!runner.isolates && left.length <= MOST_BY_NAME) {
      const rest: Stage = { stage: 'rest', tests: left, whole: false, fresh: false };
      const seconds = (first.seconds * left.length) / (first.scope as Stage).tests.length;
      if (!isWorthIt(rest, seconds, mutant, log)) return;
      yield rest;
      // Otherwise a test may have failed only for want of an earlier one in its file.
      if (trialsOf(mutant, log).find(isAt('rest'))!.end === 'passed') return;
    }
  }
  const files = filesStage(tests);
  if (isWorthIt(files, log.secondsOf(files) ?? 0, mutant, log)) yield files;
}

const isAt =
  (stage?: string) =>
  ({ scope }: { scope: Scope }) =>
    scope !== 'suite' && scope.stage === stage;

/** A catch or a hang, or what it needs. Nothing if only the suite can tell. */
export function bySelection(mutant: Mutant, log: Evidence): Decision | undefined {
  const executor = quickest(mutant, log);
  for (const scope of stagesOf(mutant, log)) {
    const seen = trialsOf(mutant, log).find(isAt(scope.stage));
    if (!seen) return { executor, scope };
    if (isOver(seen)) return byHang(mutant, log, seen);
    if (seen.end === 'broke') return undefined;
    const decision = seen.end === 'failed' ? byFailure(mutant, log, seen) : undefined;
    if (decision) return decision;
  }
  return undefined;
}
