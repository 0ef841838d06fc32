// A failure among chosen tests is a catch if it is the mutant's doing, and holds in the suite's order.
import { fileOf, type Selection } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { keyOf, type Entry, type Evidence } from '../evidence.js';
import { failuresNeeded } from './chance.js';
import {
  actsOnLoading,
  hitIn,
  isNeed,
  lastTestIn,
  mayBeMasked,
  onlyTest,
  quickest,
  trialsOf,
  wholeFile,
  type Decision,
  type Need,
} from './decision.js';
import { rejectionOf } from './rejection.js';
import { candidatesOf } from './watch.js';

const MOST_BROKEN_REPLAYS = 2;
/** With more, the suite itself is about as quick. */
const MOST_EARLIER_TESTS = 1000;

/** A runner that died, or that names tests its own way, still leaves the last one in the log. */
function suspectIn(failure: Entry, mutant: Mutant): string | undefined {
  const { failedTest, scope } = failure;
  if (failedTest || scope === 'suite') return failedTest;
  const [only, ...others] = scope.tests;
  return lastTestIn(failure, mutant) ?? (others.length === 0 ? only : undefined);
}

function runsOf(mutant: Mutant, log: Evidence, scope: Selection): Entry[] {
  return trialsOf(mutant, log).filter(
    (run) => run.executor !== 'replayed' && keyOf(run.scope) === keyOf(scope),
  );
}

function isFailure(run: Entry, mutant: Mutant, log: Evidence): boolean {
  const isSilent = run.executor !== 'rewritten' && !hitIn(run, mutant).ran;
  return run.end === 'failed' && !isSilent && !rejectionOf(mutant, log, run);
}

/** Whether these tests pass without the mutant, and have failed with it whenever they ran. */
function dependsOnIt(
  mutant: Mutant,
  log: Evidence,
  scope: Selection,
  first: Entry,
): boolean | Need {
  if (!runsOf(mutant, log, scope).every((run) => isFailure(run, mutant, log))) return false;
  // An earlier one will not do: a mutant may have left a file or a row that fails these tests.
  const control = log.controlsOf(scope).find(({ at }) => at > first.at);
  return control
    ? control.end === 'passed'
    : { executor: quickest(mutant, log), scope, control: true };
}

/** A global lasts for the whole suite, and an object that tests share mostly for their file. */
const mayLastUntil =
  (test: string, { effects }: Mutant) =>
  (earlier: string) =>
    effects !== undefined && (effects.globals.length > 0 || fileOf(earlier) === fileOf(test));

/** The tests before this one may run unmutated, unless the mutant can change what they leave. */
function leavesState(mutant: Mutant, log: Evidence, test: string): boolean {
  if (actsOnLoading(log.baseline.reachOf(mutant)))
    return mayBeMasked(mutant) || log.baseline.isOverwritten(mutant);
  return (candidatesOf(mutant, log.baseline).find(mayLastUntil(test, mutant)) ?? test) !== test;
}

/** The test also fails after the earlier ones that run the mutant, which a replay leaves unmutated. */
function failsAfterItsOwn(mutant: Mutant, log: Evidence, test: string): boolean | Need {
  const reaching = [...log.baseline.reachOf(mutant).tests].filter(mayLastUntil(test, mutant));
  const tests = reaching.slice(0, reaching.indexOf(test) + 1);
  if (tests.length === 0 || tests.length > MOST_EARLIER_TESTS) return false;
  const scope = { tests, whole: false, fresh: false };
  // A global may hold what an earlier trial left. A field seldom outlives its test, so one look will do.
  const isGlobal = Boolean(mutant.effects?.globals.length);
  const need: Need = isGlobal
    ? { executor: 'selected', scope, alone: true }
    : { executor: 'warm', scope };
  const runs = runsOf(mutant, log, scope).filter(
    (one) => !isGlobal || (one.executor === 'selected' && one.worker === undefined),
  );
  if (!runs.every((run) => isFailure(run, mutant, log))) return false;
  const last = runs.at(-1);
  if (!last) return need;
  // An earlier test that fails in its place is as good, unless by chance.
  const culprit = suspectIn(last, mutant);
  if (culprit === test && !isGlobal) return true;
  const isDoubtful = culprit !== test && (isGlobal || log.flaky.size > 0);
  if (isDoubtful && runs.length < failuresNeeded(mutant, log, culprit)) return need;
  const control = log.controlsOf(scope).at(-1);
  return control ? control.end === 'passed' : { ...need, control: true };
}

/**
 * Its failures in a clean process, after the tests that come before it there. None if it did not
 * fail there.
 */
function failuresInOrder(
  mutant: Mutant,
  log: Evidence,
  scope: Selection,
  passesAlone: boolean,
): Entry[] | Need {
  const { runner } = log.baseline;
  const isSwitched = log.baseline.reachOf(mutant).switch !== undefined;
  const trials = trialsOf(mutant, log).filter(({ worker }) => worker === undefined);
  const allFailed = (runs: Entry[]) =>
    runs.every((run) => isFailure(run, mutant, log)) ? runs : [];
  const [test = ''] = scope.tests;
  const isStateful = leavesState(mutant, log, test);
  const suites = trials.filter((run) => run.scope === 'suite');
  const orSuites = (need: Need) => (suites.length > 0 ? allFailed(suites) : need);
  const theSuite: Need = {
    executor: isSwitched ? 'switched' : 'rewritten',
    scope: 'suite',
    alone: true,
  };

  // The command may drop the exit code of a runner inside it, so one catch must be the command's own.
  if (runner?.isLearnt && !log.canFail())
    return orSuites({ ...theSuite, goesFirst: !log.baseline.reachOf(mutant).elsewhere });
  // It may also run a failed test again by itself, and count only that.
  if (runner?.isLearnt && passesAlone) return orSuites(theSuite);
  // What ran outside any test may be another step, whose output chosen tests would not renew.
  if (runner?.followsOpaque && scope.fresh) return orSuites(theSuite);
  const mayReplay = runner?.replays && isSwitched && !scope.fresh && !scope.whole;
  const replayWillDo = mayReplay && (!isStateful || failsAfterItsOwn(mutant, log, test));
  if (isNeed(replayWillDo)) return orSuites(replayWillDo);
  if (replayWillDo) {
    const replays = trials.filter((run) => run.executor === 'replayed');
    const own = replays.filter((run) => run.end !== 'broke' && keyOf(run.scope) === keyOf(scope));
    if (own.length > 0) return allFailed([...own, ...suites]);
    if (replays.filter(({ end }) => end === 'broke').length < MOST_BROKEN_REPLAYS)
      return orSuites({ executor: 'replayed', scope, alone: true });
  }
  if (!runner?.isolates && (isStateful || !scope.fresh)) return orSuites(theSuite);

  const file = scope.whole || runner?.isolatesTests ? scope : wholeFile(test, scope.fresh);
  const need: Need = { executor: isSwitched ? 'selected' : 'rewritten', scope: file, alone: true };
  const all = runsOf(mutant, log, file).filter(({ executor }) => executor !== 'warm');
  // Beside a resident this is the dear run, so workers share them, and a cheap one is left for later.
  const isShared = runner?.resides && isSwitched && !scope.whole && !scope.fresh;
  const own = all.filter(
    (run) => run.worker === undefined || (isShared && run.failedTest === test),
  );
  if (own.length === 0) return orSuites({ ...need, alone: !isShared || all.length > 0 });
  const failures = allFailed([...own, ...suites]);
  if (failures.length === 0 || scope.whole || own.some((run) => suspectIn(run, mutant) === test))
    return failures;
  // Another test failed, as one does that needs another file.
  if (log.controlsOf(file).length === 0) return { ...need, control: true };
  return log.controlsOf(file).some(({ end }) => end === 'passed') ? failures : [];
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
    const depends = dependsOnIt(mutant, log, scope, first);
    if (isNeed(depends)) return depends;
    if (!depends) continue;
    const passesAlone = runsOf(mutant, log, scopes[0]!).some(({ end }) => end === 'passed');
    const inOrder = failuresInOrder(mutant, log, scope, passesAlone);
    if (!isNeed(inOrder) && inOrder.length === 0) return undefined;
    // The cheap repeats come first, and count on the failure in order that is still to come.
    const runs = runsOf(mutant, log, scope);
    const failures = new Set([first, ...runs, ...[inOrder].flat()]);
    // Another worker's tests may collide with this one, so it must also fail with none about.
    const lacksOneAlone =
      first.worker !== undefined &&
      ![...failures].some((one) => ('at' in one ? one.worker === undefined : one.alone));
    const again = { executor: quickest(mutant, log), scope };
    const toCome = Number(lacksOneAlone);
    if (runs.length + toCome === 0 || failures.size + toCome < failuresNeeded(mutant, log, test))
      return { ...again, repeats: { test } };
    if (isNeed(inOrder)) return inOrder;
    return lacksOneAlone ? { ...again, alone: true } : { status: 'caught', caughtBy: test };
  }
  return undefined;
}
