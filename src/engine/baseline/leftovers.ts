// Which files the tests make for themselves. A run that found an earlier one's could end otherwise.
import type { Step, Suite } from '../../model/suite.js';
import { isSeldomRead, type Leftovers } from '../../workspace/leftovers.js';
import type { Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import { incrementally, onceBuilt, runSuite } from '../run.js';
import type { Instrumented, Switching } from './instrument.js';

export interface LeftBy {
  command: Leftovers;
  /** Without logs, and those of an opaque step, which a run of chosen tests would not make again. */
  runner: Leftovers;
}

const withoutLogs = (all: Leftovers) => new Set([...all].filter((one) => !isSeldomRead(one)));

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
  let runner = withoutLogs(command);
  if (runner.size > 0 && suite.steps.some(({ kind }) => kind === 'opaque'))
    runner = withoutLogs(switching?.runner ? await leftBy([switching.runner.step]) : new Set());
  return { command, runner };
}
