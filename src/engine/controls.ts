import { UserError } from '../model/errors.js';
import { tailOf } from '../system/output.js';
import type { Baseline } from './baseline.js';
import type { Job } from './job.js';
import { runSuite, type RunLimits } from './run.js';

const ATTEMPTS = 3;

/**
 * Runs the tests on the user's own files, which also rebuilds whatever held a mutant. Returns when
 * they pass; if they never do, the failures since they last passed mean nothing.
 */
export async function runControl(job: Job, baseline: Baseline, limits: RunLimits): Promise<void> {
  const failedTests: (string | undefined)[] = [];
  for (;;) {
    const run = await runSuite(job, baseline.suite, [], { ...limits, seconds: 2 * limits.seconds });
    if (run.passed) break;
    if (failedTests.push(run.reading.failedTest) === ATTEMPTS) {
      throw new UserError(
        'The tests passed at first and now fail without any mutant, so their catches cannot be trusted. A service that they need may have stopped, or a mutant left bad state behind: make the tests set up what they need, and run again.',
        tailOf(run.output),
      );
    }
  }
  for (const name of failedTests) baseline.flaky.add(name);
}

export function describeFlakiness({ flaky }: Baseline): string {
  const names = [...flaky].filter(Boolean).slice(0, 3).join(', ');
  return `The tests are flaky${names && ` (${names})`}: they both failed and passed on the same code. Each catch was repeated to rule out chance.`;
}
