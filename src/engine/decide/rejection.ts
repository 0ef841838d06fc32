// An exit code is no verdict: only a test may catch, and only by what the mutant does.
import { posix } from 'node:path';
import type { Mutant } from '../../model/mutant.js';
import type { Evidence, Observation } from '../evidence.js';
import { hitIn, trialsOf } from './decision.js';

export interface Rejection {
  detail: string;
  /** A flaky test could have caused this, so it stands only if it happens again. */
  mayBeChance?: boolean;
}

/** Whether the mutant's code ran. A build that ran it keeps the result, so a repeat need not. */
export function hasRun(mutant: Mutant, log: Evidence, run: Observation): boolean | undefined {
  const { ran } = hitIn(run, mutant);
  const reach = log.baseline.reachOf(mutant);
  // The baseline's probe was silent too, and a trap showed that to mean nothing.
  if (ran === false && !reach.ran) return undefined;
  if (ran !== false || run.executor !== 'rewritten') return ran;
  return trialsOf(mutant, log).some(
    (one) => one.executor === 'rewritten' && hitIn(one, mutant).ran,
  );
}

/** On switches the text is the green baseline's, so what follows the runner can only judge behaviour or coverage. */
function isLaterTest(mutant: Mutant, { baseline }: Evidence, run: Observation): boolean {
  const runsBeyondRunner = !baseline.runner || baseline.reachOf(mutant).elsewhere === true;
  const mayBeCoverage = run.reading?.coverageShort || run.reading?.speaksOfCoverage;
  return run.executor === 'switched' && runsBeyondRunner && !mayBeCoverage;
}

/** Why a failed run was not a test's doing, if it was not. */
export function rejectionOf(
  mutant: Mutant,
  log: Evidence,
  run: Observation,
): Rejection | undefined {
  const { step, reading = {} } = run;
  if (!step) return undefined;
  const { tests, failedTest, rejection, uncompilable, errorsAt = [] } = reading;
  const ran = hasRun(mutant, log, run);
  const name = posix.basename(mutant.file);
  const blamesItsText =
    rejection?.includes(name) || errorsAt.some(({ file }) => file.endsWith(name));
  // A macro or a generator ran the mutant, and what came of it broke the build of the tests.
  if (ran && !tests && (step.kind === 'build' || uncompilable) && !blamesItsText) return undefined;

  if (step.kind === 'build') return { detail: rejection ?? `\`${step.label}\` failed` };
  if (rejection && (!failedTest || ran === false)) return { detail: rejection };
  const doubtful = (detail: string) => ({ detail, mayBeChance: true });
  if (ran === false) return doubtful(`\`${step.label}\` failed before the mutated code ran`);
  if (step.kind !== 'opaque') return undefined;
  if (tests === 'passed' && !isLaterTest(mutant, log, run))
    return doubtful(`the tests passed, and something else in \`${step.label}\` failed`);
  if (run.executor === 'rewritten' && log.baseline.facesChecker(mutant) && tests !== 'failed')
    return doubtful(`\`${step.label}\` failed, with no sign that a test did`);
  return undefined;
}
