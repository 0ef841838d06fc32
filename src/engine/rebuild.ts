// Takes mutants, switches and probes out of the build output.
import { relaunch, type Suite } from '../model/suite.js';
import type { Runner } from './baseline/instrument.js';
import { Interruption, type Job } from './job.js';
import { baselineLimits } from './limits.js';
import { runBuilds, runSuite } from './run.js';

export async function rebuild(
  job: Job,
  suite: Suite,
  runner?: Pick<Runner, 'step' | 'path'>,
): Promise<void> {
  const limits = baselineLimits(job);
  job.host.phase?.('rebuild');
  // Any other step may build too. If time runs out, the workspace undoes what those made.
  if (!runner || suite.steps.some(({ kind }) => kind === 'opaque')) {
    try {
      return void (await runSuite(job, suite, [], limits));
    } catch (error) {
      if (!(error instanceof Interruption && error.stop === 'budget')) throw error;
    }
  }
  const own = runner?.path.rebuild ? [relaunch(runner.step, runner.path.rebuild)] : [];
  const builds = [...suite.steps.filter(({ kind }) => kind === 'build'), ...own];
  await runBuilds({ ...job, deadline: Infinity }, builds, [], limits);
}
