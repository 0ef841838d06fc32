// What runs of the user's own command show: on switches where those can tell, else rewritten.
import type { Mutant } from '../../model/mutant.js';
import type { Step } from '../../model/suite.js';
import { failureOf, type Entry, type Evidence } from '../evidence.js';
import { byFailure } from './catch.js';
import { failuresNeeded } from './chance.js';
import { hitIn, isNeed, isOver, trialsOf, type Decision, type Need } from './decision.js';
import { byItsFiles } from './files.js';
import { byHang, isWorthSwitching, patienceFor, timedOut } from './hang.js';
import { unreached } from './reach.js';
import { hasRun, rejectionOf } from './rejection.js';
import { companyOf, vouchesFor } from './sharing.js';
import { survived } from './survivor.js';

/** A command that retries a flaky test also passes with a failure, but not every time. */
const HIDDEN_FAILURES = 3;
const FAILED_CONTROLS = 3;

const refused = (message: string, { output }: Entry): Decision => ({
  status: 'refused',
  message,
  output,
});

export const hidesExitCode = (label?: string): string =>
  `\`${label}\` exits with 0 although tests fail, so caught bugs would look missed. A pipe or \`|| true\` in it may hide their exit code: give cmd a command that fails when a test does.`;

/** The verdict, once the same worker's tests have passed after the run that suggests it. */
function afterControl(verdict: Decision, log: Evidence, last: Entry): Decision {
  const { executor, worker } = last;
  const follows = (run: Entry) => run.at > last.at && (run.worker ?? 0) === (worker ?? 0);
  if (log.greenSuites.findLast(follows)) return verdict;
  const red = log.controlsOf('suite').filter((run) => follows(run) && !run.from);
  const final = red[FAILED_CONTROLS - 1];
  if (!final) return { executor, scope: 'suite', control: true, worker };
  return refused(
    'The tests passed at first and now fail without any mutant, so their catches cannot be trusted. A service that they need may have stopped, or a mutant left bad state behind: make the tests set up what they need, and run again.',
    final,
  );
}

/** For runs that all failed. Where tests are flaky, workers may be the cause. */
function afterRepeats(
  verdict: Decision,
  mutant: Mutant,
  log: Evidence,
  runs: readonly Entry[],
): Decision {
  const last = runs.at(-1)!;
  const { executor, without } = last;
  const test = failureOf(last);
  const alone = log.flaky.size > 0;
  const counted = runs.filter(({ worker }) => !alone || worker === undefined);
  if (counted.length < failuresNeeded(mutant, log, test))
    return { executor, scope: 'suite', without, alone, repeats: { test } };
  return afterControl(verdict, log, last);
}

/** Nothing if switches cannot tell. */
function onSwitches(mutant: Mutant, log: Evidence): Decision | undefined {
  const isSwitched = (run: Entry) => run.executor === 'switched';
  const all = log.of(mutant).filter(isSwitched);
  if (all.some((run) => run.end === 'passed' && vouchesFor(run, mutant, log)))
    return survived(mutant, log);
  const trials = trialsOf(mutant, log);
  const slow = trials.find((run) => isOver(run) && !isWorthSwitching(mutant, log, run));
  if (slow) return isSwitched(slow) ? byHang(mutant, log, slow) : undefined;

  const runs = trials.filter(isSwitched);
  const [first] = runs;
  if (!first)
    return (
      byItsFiles(mutant, log) ?? {
        executor: 'switched',
        scope: 'suite',
        company: companyOf(mutant, log),
      }
    );
  const fails = (run: Entry) =>
    run.end === 'failed' && hitIn(run, mutant).ran && !rejectionOf(mutant, log, run);
  if (!runs.every(fails)) return undefined;
  const caught = { status: 'caught', caughtBy: failureOf(first) } as const;
  // Repeats of one test are cheaper.
  const ofOneTest = log.baseline.runner && byFailure(mutant, log, first);
  return ofOneTest ?? afterRepeats(caught, mutant, log, runs);
}

/** A step that ran none of the code checks either what earlier steps made, or how the source reads. */
function judgesText(mutant: Mutant, log: Evidence, run: Entry): boolean | Need {
  const { step: from, without, reading } = run;
  const { ran, inLastStep } = hitIn(run, mutant);
  if (run.end !== 'failed' || from?.kind !== 'opaque' || reading?.tests || !ran || inLastStep)
    return false;
  const need = { executor: 'rewritten', scope: 'suite', from, without } as const;
  const late = trialsOf(mutant, log).find((one) => one.from === from);
  if (!late) return need;
  if (late.end !== 'failed' || late.step !== from || hitIn(late, mutant).ran) return false;
  const control = log.controlsOf('suite').find((one) => one.from === from);
  return control ? control.end === 'passed' : { ...need, control: true };
}

function afterPass(mutant: Mutant, log: Evidence, greens: Entry[], again: Need): Decision {
  const [green] = greens as [Entry];
  const reach = log.baseline.reachOf(mutant);
  const hit = hitIn(green, mutant);
  const isLoaded = trialsOf(mutant, log).some(
    (run) => run.executor === 'rewritten' && hitIn(run, mutant).loaded,
  );
  if (reach.loaded && hit.loaded === false && !isLoaded) {
    return refused(
      `The tests passed without loading ${mutant.file}, which they loaded before. Something replays cached results, or keeps old code running: turn that cache or daemon off in cmd.`,
      green,
    );
  }
  if (hasRun(mutant, log, green) !== false) return survived(mutant, log, hit);
  return greens.length > 1 ? unreached(mutant, log, true) : again;
}

function onRewritten(mutant: Mutant, log: Evidence, without: Step[] = []): Decision {
  const trials = trialsOf(mutant, log);
  const runs = trials.filter(
    (run) =>
      run.executor === 'rewritten' &&
      run.scope === 'suite' &&
      !run.from &&
      (run.without?.length ?? 0) === without.length,
  );
  const patience = patienceFor(log.baseline, log.baseline.seconds);
  const again: Need = { executor: 'rewritten', scope: 'suite', without, patience };
  const greens = runs.filter(({ end }) => end === 'passed');
  if (greens.length > 0) return afterPass(mutant, log, greens, again);
  const last = runs.at(-1);
  if (!last) return again;

  if (last.end === 'hid-failure') {
    const isRule = runs.filter(({ end }) => end === last.end).length >= HIDDEN_FAILURES;
    return isRule ? refused(hidesExitCode(last.step?.label), last) : again;
  }
  if (isOver(last)) {
    // A test may stall by chance, and a worker may wait for another.
    const isFirstStall =
      last.slept && trials.filter((run) => isOver(run) && run.worker === undefined).length < 2;
    if (last.end === 'over-time' && (isFirstStall || last.worker !== undefined))
      return { ...again, alone: last.worker !== undefined };
    return afterControl(timedOut(last), log, last);
  }

  const isChecker = judgesText(mutant, log, runs[0]!);
  if (isNeed(isChecker)) return isChecker;
  if (isChecker) return onRewritten(mutant, log, [...without, runs[0]!.step!]);
  const rejection = rejectionOf(mutant, log, last);
  const verdict: Decision = rejection
    ? { status: 'invalid', detail: rejection.detail }
    : { status: 'caught', caughtBy: failureOf(last) };
  if (rejection && !rejection.mayBeChance) return afterControl(verdict, log, last);
  const ofOneTest = !rejection && log.baseline.runner?.narrows && byFailure(mutant, log, runs[0]!);
  const failures = runs.filter(({ end }) => end === 'failed');
  return ofOneTest || afterRepeats(verdict, mutant, log, failures);
}

export function bySuite(mutant: Mutant, log: Evidence): Decision {
  const onSwitch = log.baseline.reachOf(mutant).switch && onSwitches(mutant, log);
  return onSwitch ?? onRewritten(mutant, log);
}
