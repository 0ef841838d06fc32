// A failure among chosen tests is a catch if it is the mutant's doing, and holds in the suite's order.
import type { Selection } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { keyOf, type Entry, type Evidence } from '../evidence.js';
import { failuresNeeded } from './chance.js';
import {
  actsOnLoading,
  hitIn,
  isNeed,
  mayBeMasked,
  onlyTest,
  trialsOf,
  wholeFile,
  type Decision,
  type Need,
} from './decision.js';
import { rejectionOf } from './rejection.js';
import { candidatesOf } from './watch.js';

const MOST_BROKEN_REPLAYS = 2;

/** A runner that died, or that names tests its own way, still leaves the last one in the log. */
function suspectIn(failure: Entry, mutant: Mutant): string | undefined {
  const { failedTest, scope } = failure;
  if (failedTest || scope === 'suite') return failedTest;
  const [only, ...others] = scope.tests;
  const last = [...hitIn(failure, mutant).tests].filter(Boolean).at(-1);
  return last ?? (others.length === 0 ? only : undefined);
}

function isFailure(run: Entry, mutant: Mutant, log: Evidence): boolean {
  const isSilent = run.executor !== 'rewritten' && !hitIn(run, mutant).ran;
  return run.end === 'failed' && !isSilent && !rejectionOf(mutant, log, run);
}

/** These tests pass without the mutant, and fail with it too often for chance. */
function failsSteadily(
  mutant: Mutant,
  log: Evidence,
  { scope, test, first }: { scope: Selection; test?: string; first: Entry },
): boolean | Need {
  const executor = log.baseline.reachOf(mutant).switch ? 'warm' : 'rewritten';
  const runs = trialsOf(mutant, log).filter(
    (run) => run.executor !== 'replayed' && keyOf(run.scope) === keyOf(scope),
  );
  if (!runs.every((run) => isFailure(run, mutant, log))) return false;
  // An earlier one will not do: a mutant may have left a file or a row that fails these tests.
  const control = log
    .controlsOf(scope)
    .find((run) => run.at > first.at && run.executor !== 'replayed');
  if (!control) return { executor, scope, control: true };
  if (control.end !== 'passed') return false;
  // The failure in order is one more, unless it is among these.
  const others = Number(!runs.includes(first)) + Number(!scope.whole && first.scope !== 'suite');
  const isEnough = runs.length + others >= failuresNeeded(mutant, log, test);
  return (isEnough && runs.length > 0) || { executor, scope, repeats: { test } };
}

/**
 * It also fails in a clean process, with no other worker about, after the tests that come before it
 * there. Those may run unmutated, unless the mutant can change what they leave.
 */
function failsInOrder(mutant: Mutant, log: Evidence, scope: Selection): boolean | Need {
  const { runner } = log.baseline;
  const reach = log.baseline.reachOf(mutant);
  const trials = trialsOf(mutant, log).filter(({ worker }) => worker === undefined);
  const fails = (runs: Entry[]) => runs.every((run) => isFailure(run, mutant, log));
  const suites = trials.filter((run) => run.scope === 'suite');
  if (suites.length > 0) return fails(suites);

  const [test = ''] = scope.tests;
  const leavesState = actsOnLoading(reach)
    ? mayBeMasked(mutant)
    : Boolean(mutant.effects?.globals.length) && candidatesOf(mutant, log.baseline)[0] !== test;
  if (runner?.replays && reach.switch && !scope.fresh && !scope.whole && !leavesState) {
    const replays = trials.filter((run) => run.executor === 'replayed');
    const own = replays.filter((run) => run.end !== 'broke' && keyOf(run.scope) === keyOf(scope));
    if (own.length > 0) return own.every(({ end }) => end === 'failed');
    if (replays.filter(({ end }) => end === 'broke').length < MOST_BROKEN_REPLAYS)
      return { executor: 'replayed', scope, alone: true };
  }
  if (!runner?.isolates && (leavesState || !scope.fresh))
    return { executor: reach.switch ? 'switched' : 'rewritten', scope: 'suite', alone: true };

  const file = scope.whole || runner?.isolatesTests ? scope : wholeFile(test, scope.fresh);
  const own = trials.filter((run) => run.executor !== 'warm' && keyOf(run.scope) === keyOf(file));
  if (own.length > 0) return fails(own);
  return { executor: reach.switch ? 'selected' : 'rewritten', scope: file, alone: true };
}

/** A catch, or what it needs. Nothing if this failure proves none. */
export function byFailure(mutant: Mutant, log: Evidence, first: Entry): Decision | undefined {
  if (rejectionOf(mutant, log, first)) return undefined;
  const test = suspectIn(first, mutant);
  const fresh = actsOnLoading(log.baseline.reachOf(mutant));
  // A test may need the earlier ones of its file, to pass or to fail.
  const scopes = test ? [onlyTest(test, fresh), wholeFile(test, fresh)] : [];
  if (!test && first.scope !== 'suite' && first.scope.whole)
    scopes.push({ tests: first.scope.tests, whole: true, fresh });

  for (const scope of scopes) {
    const steady = failsSteadily(mutant, log, { scope, test, first });
    if (steady === false) continue;
    const inOrder = isNeed(steady) ? steady : failsInOrder(mutant, log, scope);
    if (isNeed(inOrder)) return inOrder;
    return inOrder ? { status: 'caught', caughtBy: test } : undefined;
  }
  return undefined;
}
