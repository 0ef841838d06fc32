// Whether what make built from the switched files may serve the next trial too.
import type { Established } from '../baseline/index.js';
import type { Switching } from '../baseline/instrument.js';
import type { Bench } from '../job.js';
import { baselineLimits } from '../limits.js';
import { incrementally, isBuiltFrom, onceBuilt, runSuite } from '../run.js';

/** An opaque step may keep what it makes from newly planted files, so no mutant may be on then. */
export async function buildUnmutated(
  bench: Bench,
  baseline: Established,
  { suite, versions, slot }: Switching,
): Promise<void> {
  if (isBuiltFrom(bench, versions) || !suite.steps.some(({ kind }) => kind === 'opaque')) return;
  slot(0).set([]);
  await runSuite(bench, suite, versions, baselineLimits(baseline));
}

/**
 * If a run that remakes nothing runs less of the changed code than the baseline did, make keeps what
 * that code made: a generated table, or a test's output. One mutant's would then serve the next.
 */
export async function buildStands(
  bench: Bench,
  baseline: Established,
  switching: Switching,
): Promise<boolean> {
  const { suite, versions, log, switchOf } = switching;
  if (!suite.steps.some((step) => step.incremental)) return true;
  const [slot, limits] = [switching.slot(0), baselineLimits(baseline)];
  await buildUnmutated(bench, baseline, switching);
  slot.set([]);
  const steps = incrementally(onceBuilt(suite.steps));
  const { passed } = await runSuite(bench, { steps }, versions, limits);
  const again = slot.read();
  const isAsBefore = [...switchOf.keys()].every((mutant) => {
    const [was, is] = [log.hitOf(mutant), again.hitOf(mutant)];
    return was.ran === is.ran && was.loads === is.loads;
  });
  return passed && isAsBefore;
}
