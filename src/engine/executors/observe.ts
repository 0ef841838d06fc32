// What all executors share: how long a trial may run, and a run as an observation.
import type { Mutant } from '../../model/mutant.js';
import { tailOf } from '../../system/output.js';
import type { Established } from '../baseline/index.js';
import { MANY_HITS, patienceFor, spinningFor } from '../decide/hang.js';
import type { Observation, Trial } from '../evidence.js';
import { hidesFailure, type Run, type RunLimits } from '../run.js';
import type { Slot, SwitchLog } from '../switches.js';

/** A first run is cut short early, since that decides nothing: see decide/hang.ts. */
export function limitsFor(baseline: Established, trial: Trial, slot?: Slot): RunLimits {
  const { seconds: suite, memoryBytes, switching } = baseline;
  const full = patienceFor(baseline, suite);
  if (trial.patience !== undefined) return { seconds: trial.patience, memoryBytes };
  if (trial.mutants.length !== 1 || trial.standIn || trial.from)
    return { seconds: trial.mutants.length === 0 ? 2 * full : full, memoryBytes };
  // A build or a runner's start may be most of a trial.
  const early = 1.5 + (trial.scope === 'suite' || trial.executor === 'rewritten' ? 2 : 1.2) * suite;
  const most = Math.max(MANY_HITS, 4 * (switching?.log.count ?? 0));
  const isWhole = trial.scope === 'suite';
  if (!slot) return { seconds: isWhole ? full : Math.min(full, early), memoryBytes };
  const spinning = isWhole ? 0 : spinningFor(trial.mutants[0]!, baseline);
  const isLate = (spent: number, busy: number) =>
    spent > early && (busy > spinning || busy < spent / 2);
  return {
    seconds: Math.min(full, Math.max(early, 2 * spinning)),
    memoryBytes,
    isOver: (spent, busy) => slot.read().count >= most || isLate(spent, busy),
  };
}

export function observe(
  { printsFailure }: Established,
  trial: Trial,
  run: Run,
): Omit<Observation, 'hits'> {
  const { passed, endedBy, step, reading, output, seconds, slept } = run;
  const green = hidesFailure(run) && !printsFailure ? 'hid-failure' : 'passed';
  const end = endedBy ? (`over-${endedBy}` as const) : passed ? green : 'failed';
  // Copies, since a slice keeps all of the output alive: a megabyte a run.
  const said = structuredClone({ reading, output: tailOf(output) });
  return { ...trial, ...said, end, step, seconds, slept };
}

export function unable(trial: Trial): Observation {
  return { ...trial, end: 'broke', hits: new Map(), seconds: 0 };
}

/** The test that failed in a run of this command, as a selection would name it. */
export function failedTestIn({ switching }: Established, run: Run): string | undefined {
  return run.passed ? undefined : switching?.runner?.path.failedIn?.(run.output);
}

/** See `Observation.diverted`. */
export function divertedIn(
  log: SwitchLog,
  mutant: Mutant,
  { mutants, reachOf }: Established,
): Map<Mutant, string[]> {
  // A test that did not run it in the suite found a cache cold, and may run more for that reason.
  const ran = [...log.hitOf(mutant).tests].filter((test) => reachOf(mutant).tests.has(test));
  const diverted = new Map<Mutant, string[]>();
  for (const other of mutants.filter((one) => reachOf(one).ran)) {
    const [was, is] = [reachOf(other).tests, log.hitOf(other).tests];
    const isNeighbour = other.function === mutant.function && other.file === mutant.file;
    const tests = ran.filter((test) =>
      was.has(test) ? !is.has(test) : isNeighbour && is.has(test),
    );
    if (tests.length > 0) diverted.set(other, tests);
  }
  return diverted;
}
