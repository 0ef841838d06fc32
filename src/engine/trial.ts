// The plain engine, which defines the truth: plant one mutant, run the whole command.
import { UserError } from '../model/errors.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import { tailOf } from '../system/output.js';
import type { Baseline } from './baseline.js';
import type { Job } from './job.js';
import { hidesFailure, onceBuilt, runSuite, type Run } from './run.js';
import { rule } from './verdict.js';
import { isSeen, perFile, withProbes, type Probed } from './versions.js';

const HIDDEN_FAILURES = 3;

/** A failure that may be chance must come this many times in a row. */
function failuresNeeded({ flaky }: Baseline, failedTest: string | undefined): number {
  if (flaky.size === 0) return 2;
  return failedTest === undefined || flaky.has(failedTest) ? 8 : 3;
}

/** A hang that kept a core busy had its time. One that did not may have been starved of it. */
function hadItsTime({ cpuSeconds, seconds }: Run): boolean {
  return cpuSeconds > 0.7 * seconds;
}

function plantingOf(job: Job, { marks }: Baseline, mutant: Mutant): Probed {
  if (marks) return withProbes(job, [mutant], mutant);
  return {
    versions: perFile(job, [mutant], (target) => target.mutated(mutant.edit)),
    sightOf: () => ({}),
  };
}

export interface Trial {
  outcome: Outcome;
  /** The last run. */
  run: Run;
  /** How many times in a row it gave this outcome. */
  repeats: number;
}

export function isShaky(baseline: Baseline, { outcome, run, repeats }: Trial): boolean {
  const failed = outcome.status === 'caught' || (outcome.status === 'invalid' && repeats > 1);
  return failed && repeats < failuresNeeded(baseline, run.reading.failedTest);
}

export async function tryMutant(job: Job, baseline: Baseline, mutant: Mutant): Promise<Trial> {
  const { versions, sightOf } = plantingOf(job, baseline, mutant);
  const longest = Math.max(job.patience ?? Infinity, 2 + 2 * baseline.seconds);
  const secondTry = job.timeout ?? 2 * baseline.limits.seconds;
  const limits = { ...baseline.limits };
  if (job.timeout === undefined) limits.seconds = Math.min(limits.seconds, longest);
  let { suite } = baseline;
  let buildStands = true;
  let hidden = 0;
  const failedTests: (string | undefined)[] = [];

  for (let repeats = 1; ; repeats++) {
    let run = await runSuite(job, suite, versions, limits);
    if (run.endedBy === 'time' && !hadItsTime(run) && secondTry <= longest) {
      run = await runSuite(job, suite, versions, { ...limits, seconds: secondTry });
    }
    const sight = sightOf(mutant, run.fired);
    // Build output that git tracks is put back after each run, so this repeat had no mutant.
    if (suite.steps.length < baseline.suite.steps.length && !isSeen(sight)) {
      ({ suite } = baseline);
      buildStands = false;
      repeats--;
      continue;
    }
    if (hidesFailure(run) && !baseline.printsFailure) {
      // A command that retries a flaky test looks the same, but not every time.
      if (++hidden < HIDDEN_FAILURES) {
        repeats--;
        continue;
      }
      throw new UserError(
        `\`${run.step.label}\` exits with 0 although tests fail, so caught bugs would look missed. A pipe or \`|| true\` in it may hide their exit code: give cmd a command that fails when a test does.`,
        tailOf(run.output),
      );
    }
    const { outcome, needsRepeat } = rule(run, sight, baseline.hidesChecker);
    if (baseline.partial && (run.passed || run.endedBy))
      return { outcome: { status: 'untried' }, run, repeats };
    if (run.passed) for (const name of failedTests) baseline.flaky.add(name);
    else failedTests.push(run.reading.failedTest);
    // Only a mark can show that a repeat without the build still had the mutant.
    if (buildStands && isSeen(sight) && run.step.kind !== 'build') suite = onceBuilt(suite);
    if (needsRepeat && repeats < failuresNeeded(baseline, run.reading.failedTest)) continue;

    if (run.passed && sight.loaded === false) {
      throw new UserError(
        `The tests passed without loading ${mutant.file}, which they loaded before. Something replays cached results, or keeps old code running: turn that cache or daemon off in cmd.`,
        tailOf(run.output),
      );
    }
    return { outcome, run, repeats };
  }
}
