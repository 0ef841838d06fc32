// Which survivors may share a run of the suite, and when a green one vouches for each of them.
import { overlap } from '../../model/edit.js';
import { fileOf } from '../../model/fast-path.js';
import type { Effects, Mutant } from '../../model/mutant.js';
import type { Entry, Evidence } from '../evidence.js';
import { actsOnLoading, filesOf, halfOf, hitIn, isConfirming, trialsOf } from './decision.js';
import { candidatesOf, neverDiffers } from './watch.js';

function passesOf(mutant: Mutant, log: Evidence): Entry[] {
  return trialsOf(mutant, log).filter(({ end, scope }) => end === 'passed' && scope !== 'suite');
}

/** The test files that it has passed whole, by itself. */
function filesPassed(mutant: Mutant, log: Evidence): string[] {
  return passesOf(mutant, log).flatMap(({ scope }) =>
    scope !== 'suite' && scope.whole ? filesOf(scope.tests) : [],
  );
}

/** The tests that ran it by itself, and those that it could fail and has not met. */
function expectedOf(mutant: Mutant, log: Evidence): ReadonlySet<string> {
  const passes = passesOf(mutant, log);
  if (passes.length === 0) return log.baseline.reachOf(mutant).tests;
  const met = new Set(passes.flatMap(({ scope }) => (scope === 'suite' ? [] : scope.tests)));
  const files = new Set(filesPassed(mutant, log));
  const isUnmet = (test: string) => !met.has(test) && !files.has(fileOf(test));
  const isOnLoading = actsOnLoading(log.baseline.reachOf(mutant));
  return new Set([
    ...passes.flatMap((run) => [...hitIn(run, mutant).tests]),
    ...(isOnLoading ? [] : candidatesOf(mutant, log.baseline).filter(isUnmet)),
  ]);
}

/** The most mutants in its next run of the suite. One that has not got past its own tests goes alone. */
export function companyOf(mutant: Mutant, log: Evidence): number {
  const reach = log.baseline.reachOf(mutant);
  const trials = trialsOf(mutant, log);
  const last = trials.findLast(({ scope }) => scope !== 'suite' && scope.stage);
  const isIdle = neverDiffers(reach) && reach.switch?.watch?.proof === 'likely';
  if (!isIdle && (reach.elsewhere || !(last?.end === 'passed' && hitIn(last, mutant).ran)))
    return 1;
  const shared = log.of(mutant).filter((run) => isConfirming(run) && !run.standIn);
  // One that acts on loading has had the narrowest trial, so it is the first suspect.
  if (shared.length > 0 && actsOnLoading(reach)) return 1;
  return Math.min(...shared.map(({ mutants }) => halfOf(mutants.length)));
}

/** What acts on loading or writes a global may show in any test, so a mutant in these could hide it. */
function mayHide(tests: ReadonlySet<string>, mutant: Mutant, log: Evidence): boolean {
  const { reachOf, runner } = log.baseline;
  const reach = reachOf(mutant);
  const isShared =
    Boolean(mutant.effects?.globals.length) && !runner?.isolates && !neverDiffers(reach);
  if (!actsOnLoading(reach) && !isShared) return false;
  const passed = new Set(filesPassed(mutant, log));
  return filesOf(tests).some((file) => !file || !passed.has(file));
}

const namesIn = ({ globals, others }: Effects) => [...globals, ...others];

/** Both may shift the same state, which a test that runs neither may check. */
function mayCancel(a: Mutant, b: Mutant, log: Evidence): boolean {
  if (!a.effects || !b.effects) return false;
  const [own, other] = [namesIn(a.effects), namesIn(b.effects)];
  // A call may write any global.
  const calls = (x: Effects, y: Effects) => x.others.includes('()') && y.globals.length > 0;
  // One call may undo what the other started, as `clearInterval(this.timer)` does.
  const undoes = (x: Mutant, names: string[]) =>
    x.operator === 'deletion' && x.before.split(/\W+/).some((word) => names.includes(word));
  const meet =
    undoes(a, other) ||
    undoes(b, own) ||
    own.some((name) => other.includes(name)) ||
    calls(a.effects, b.effects) ||
    calls(b.effects, a.effects);
  // Fields mostly die with their test, and the same edit to the same statement shifts one the same way.
  const isTwin = a.before.trim() === b.before.trim() && a.after.trim() === b.after.trim();
  if (!meet || (isTwin && a.effects.globals.length + b.effects.globals.length === 0)) return false;
  const acts = (one: Mutant) => candidatesOf(one, log.baseline).length > 0;
  // Such state ends with its file, and each has passed its files alone.
  const isCleared = (one: Mutant) =>
    log.baseline.runner?.isolates && filesPassed(one, log).length > 0;
  return acts(a) && acts(b) && !(isCleared(a) && isCleared(b));
}

/** A run of both would not vouch for the other, or would have it on in tests that never run it. */
function diverts(mutant: Mutant, other: Mutant, log: Evidence): boolean {
  const diverted = passesOf(mutant, log).flatMap((run) => run.diverted?.get(other) ?? []);
  if (diverted.length === 0) return false;
  const expected = expectedOf(other, log);
  const { tests } = log.baseline.reachOf(other);
  return diverted.some((test) => expected.has(test) || !tests.has(test));
}

export function mayShare(a: Mutant, b: Mutant, log: Evidence): boolean {
  const { reachOf } = log.baseline;
  // A variant holds its own mutant only, so none can be on inside another.
  if (a.file === b.file && a.site && b.site && overlap(a.site, b.site)) return false;
  return (
    !mayHide(reachOf(a).tests, b, log) &&
    !mayHide(reachOf(b).tests, a, log) &&
    !mayCancel(a, b, log) &&
    !diverts(a, b, log) &&
    !diverts(b, a, log)
  );
}

/** It ran wherever it would have run alone: another survivor may have led the tests round it. */
export function vouchesFor(green: Entry, mutant: Mutant, log: Evidence): boolean {
  const reach = log.baseline.reachOf(mutant);
  const hit = hitIn(green, mutant);
  // Only an edit makes a build run a generator again, and no test's name shows that it did not.
  const isUnnamed = !log.baseline.runner || reach.elsewhere;
  if (!hit.ran || (isUnnamed && (hit.loads ?? 0) < (reach.loads ?? 0))) return false;
  const others = green.mutants.filter((other) => other !== mutant);
  if (others.length === 0) return true;
  return (
    [...expectedOf(mutant, log)].every((test) => hit.tests.has(test)) &&
    !(
      actsOnLoading(reach) &&
      others.some((other) => mayHide(hitIn(green, other).tests, mutant, log))
    )
  );
}
