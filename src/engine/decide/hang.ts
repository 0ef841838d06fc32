// A slow run is only a suspicion. A hang outlasts the full patience, in a clean process.
import type { Mutant } from '../../model/mutant.js';
import type { Baseline, Entry, Evidence, Scope } from '../evidence.js';
import {
  actsOnLoading,
  isNeed,
  isOver,
  lastTestIn,
  mayBeMasked,
  onlyTest,
  quickest,
  trialsOf,
  wholeFile,
  type Decision,
  type Need,
} from './decision.js';

/** From this many hits on, the switches themselves may be what is slow. */
const HOT = 2 ** 17;
/** A first run is cut short at no fewer hits than this. */
export const MANY_HITS = 2 ** 18;
/** With this many times the hits of the unmutated tests, a loop has run away. */
const RUNAWAY = 100;
/** The seconds that any test gets, and that one gets in which a loop has run away. */
const FLOOR = { any: 5, runaway: 2.5 };
const SLOWDOWN = 3;
/** Seconds. */
const QUICK_TESTS = 0.3;

/** The seconds after which tests that take `own` unmutated count as hung. */
export function patienceFor({ timeout }: Baseline, own: number, runaway = false): number {
  return timeout ?? (runaway ? FLOOR.runaway : FLOOR.any) + SLOWDOWN * own;
}

export function timedOut({ end }: Entry): Decision {
  return { status: 'timeout', reason: end === 'over-memory' ? 'memory' : 'time' };
}

/** An earlier test may do what it leaves undone, so it may hang only where that one has not run. */
const dependsOnOrder = (mutant: Mutant, { baseline }: Evidence, first: Entry) =>
  !baseline.runner?.isolates && mayBeMasked(mutant) && first.scope !== 'suite';

/** Whether the suite on switches, cut short by its hits, is the quickest way to see it hang in order. */
export const isWorthSwitching = (mutant: Mutant, log: Evidence, first: Entry): boolean =>
  log.baseline.runner?.narrows === true &&
  dependsOnOrder(mutant, log, first) &&
  (first.count ?? 0) >= MANY_HITS;

/** The fewest tests that would hang as they do in the suite. */
function hungScope(mutant: Mutant, log: Evidence, first: Entry, isHot: boolean): Scope {
  const { runner } = log.baseline;
  if (!runner || (isHot && !runner.narrows)) return 'suite';
  if (dependsOnOrder(mutant, log, first)) return 'suite';
  const fresh = actsOnLoading(log.baseline.reachOf(mutant));
  const running = lastTestIn(first, mutant);
  if (running && (isHot || (first.scope !== 'suite' && !first.scope.whole)))
    return runner.isolates ? wholeFile(running, fresh) : onlyTest(running, fresh);
  return first.scope === 'suite' ? 'suite' : { ...first.scope, stage: undefined };
}

const mayProveAtOnce = (mutant: Mutant, baseline: Baseline) =>
  !mutant.effects && !actsOnLoading(baseline.reachOf(mutant)) && baseline.timeout === undefined;

/** The seconds for which a first trial of chosen tests may spin, since it may then need no second. */
export const spinningFor = (mutant: Mutant, baseline: Baseline): number =>
  mayProveAtOnce(mutant, baseline) ? patienceFor(baseline, QUICK_TESTS) : 0;

/** Whether this run was itself clean, and kept a core busy for longer than the full patience. */
function spunLongEnough(mutant: Mutant, log: Evidence, first: Entry): boolean | Need {
  const { baseline } = log;
  const { executor, scope, busy = 0 } = first;
  const isPlain = mayProveAtOnce(mutant, baseline);
  if (!isPlain || executor !== 'selected' || scope === 'suite' || busy <= patienceFor(baseline, 0))
    return false;
  const control = log.controlsOf(scope).find(({ at }) => at > first.at);
  if (!control) return { executor, scope: { ...scope, stage: undefined }, control: true };
  return control.end === 'passed' && busy > patienceFor(baseline, control.seconds);
}

/** For a first run that was over a limit. Nothing if only the rewritten suite can tell. */
export function byHang(mutant: Mutant, log: Evidence, first: Entry): Decision | undefined {
  const { baseline } = log;
  const reach = baseline.reachOf(mutant);
  const isHot = first.end === 'over-memory' || (first.count ?? HOT) >= HOT;
  const isProved = !isHot && spunLongEnough(mutant, log, first);
  if (isProved) return isNeed(isProved) ? isProved : timedOut(first);
  const scope = hungScope(mutant, log, first, isHot);
  if (scope === 'suite') return undefined;

  const patient = trialsOf(mutant, log).find(({ patience }) => patience !== undefined);
  if (patient) return patient.scope !== 'suite' && isOver(patient) ? timedOut(patient) : undefined;
  // A clean process may first have to start, so it is timed by a control that did too.
  const control = log
    .controlsOf(scope)
    .find(({ at, executor }) => at > first.at && (isHot || executor !== 'warm'));
  if (!control)
    return { executor: isHot ? quickest(mutant, log) : 'selected', scope, control: true };
  if (control.end !== 'passed') return undefined;

  const runaway = (first.count ?? 0) >= RUNAWAY * Math.max(control.count ?? HOT, HOT / RUNAWAY);
  // The clock starts at the site, and on loading the runner has most of its start still to do.
  const own = Math.max(control.seconds, actsOnLoading(reach) ? baseline.seconds : 0);
  const patience = patienceFor(baseline, own, runaway);
  return { executor: isHot ? 'rewritten' : 'selected', scope, patience, alone: true };
}
