import type { Outcome } from '../model/outcome.js';
import type { Run } from './run.js';
import type { Sight } from './versions.js';

export interface Ruling {
  outcome: Outcome;
  /** A flaky test could have caused this, so it stands only if it happens again. */
  needsRepeat?: boolean;
}

const invalid = (detail: string, needsRepeat?: boolean): Ruling => ({
  outcome: { status: 'invalid', detail },
  needsRepeat,
});

/** What one run with a mutant shows. An exit code is not a verdict: only a test may catch. */
export function rule(
  { passed, endedBy, step, reading }: Pick<Run, 'passed' | 'endedBy' | 'step' | 'reading'>,
  { ran }: Sight,
  hidesChecker: boolean,
): Ruling {
  const { tests, failedTest, rejection } = reading;
  // A test that failed has caught the mutant, even if a later one hangs.
  if (endedBy && !(failedTest && ran)) return { outcome: { status: 'timeout', reason: endedBy } };
  if (passed) {
    if (ran !== false) return { outcome: { status: 'missed' } };
    return { outcome: { status: 'unreached', reason: 'line-not-run' }, needsRepeat: true };
  }
  if (step.kind === 'build') return invalid(rejection ?? `\`${step.label}\` failed`);
  if (rejection && (!failedTest || ran === false)) return invalid(rejection);
  if (ran === false) return invalid(`\`${step.label}\` failed before the mutated code ran`, true);
  if (step.kind === 'opaque' && tests === 'passed') {
    return invalid(`the tests passed, and something else in \`${step.label}\` failed`, true);
  }
  if (step.kind === 'opaque' && hidesChecker && tests !== 'failed') {
    return invalid(`\`${step.label}\` failed, with no sign that a test did`, true);
  }
  return { outcome: { status: 'caught', caughtBy: failedTest }, needsRepeat: true };
}
