// Which files the tests make for themselves. A run that found an earlier one's could end otherwise.
import type { Step, Suite } from '../../model/suite.js';
import type { Leftovers } from '../../workspace/leftovers.js';
import type { Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import { incrementally, onceBuilt, runSuite } from '../run.js';
import type { Instrumented, Switching } from './instrument.js';

export interface LeftBy {
  command: Leftovers;
  /** Without those of an opaque step, which a run of chosen tests would not make again. */
  runner: Leftovers;
}

/** Call it while the green run's build stands. It costs a run only where the tests made files. */
export async function findLeftovers(
  job: Job,
  suite: Suite,
  { versions, builtAt }: Instrumented,
  switching?: Switching,
): Promise<LeftBy> {
  const leftBy = (steps: Step[]) =>
    job.workspace.findLeftovers(builtAt, () => {
      switching?.slot(0).set([]);
      return runSuite(job, { steps }, versions, baselineLimits(job));
    });
  const command = await leftBy(incrementally(onceBuilt(suite.steps)));
  if (command.size === 0 || suite.steps.every(({ kind }) => kind !== 'opaque'))
    return { command, runner: command };
  return { command, runner: switching?.runner ? await leftBy([switching.runner.step]) : new Set() };
}
