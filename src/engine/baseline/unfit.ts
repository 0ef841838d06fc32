// Why a test command cannot judge mutants, in words for the user.
import { UserError } from '../../model/errors.js';
import type { Suite } from '../../model/suite.js';
import { tailOf } from '../../system/output.js';
import type { Group, Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import type { Run } from '../run.js';

/** The only step that tests also fails for an edit that changes no behaviour. */
export class JudgesText extends UserError {}

/** The tests do not pass with nothing planted. */
export class RedBaseline extends UserError {}

/** The command found no test to run. */
export class NoTests extends RedBaseline {}

export function inTest(run: Pick<Run, 'reading'> | undefined): string {
  return run?.reading.failedTest ? ` (in ${run.reading.failedTest})` : '';
}

export function refuseUseless(job: Job, { command }: Group, run: Run): void {
  const output = tailOf(run.output);
  if (run.noTests) {
    throw new NoTests(
      `\`${command}\` ran no tests. Point cmd or working-directory at the project's tests.`,
      output,
    );
  }
  if (run.endedBy === 'memory') {
    throw new UserError(
      `\`${command}\` ran out of memory without any mutant. Use a larger machine, or fewer tests.`,
      output,
    );
  }
  if (run.endedBy === 'time') {
    const limit = baselineLimits(job).seconds;
    throw new UserError(
      `\`${command}\` did not end within ${limit} seconds without any mutant. Turn off watch mode if it is on, or raise timeout.`,
      output,
    );
  }
}

/** The suite without a step that rejected a harmless edit, if another step can still test. */
export function withoutJudgeOfText(suite: Suite, { step, reading, output }: Run): Suite {
  const steps = suite.steps.filter((other) => other !== step);
  if (step.kind !== 'test' && !reading.tests && steps.some(({ kind }) => kind !== 'build')) {
    const note = `Left out \`${step.label}\`: it rejects an edit that changes no behaviour, so it is no test.`;
    return { ...suite, steps, notes: [...suite.notes, note] };
  }
  throw new JudgesText(
    `\`${step.label}\` fails on an edit that changes no behaviour${inTest({ reading })}, so it would "catch" every mutant. It probably runs a formatter, a linter or a checksum: give cmd a command that only builds and tests.`,
    tailOf(output),
  );
}

/** For a run that failed with nothing planted. */
export function refuseRed(job: Job, group: Group, red: Run): never {
  refuseUseless(job, group, red);
  const { missing } = red.reading;
  throw new RedBaseline(
    missing
      ? `\`${group.command}\` needs ${missing}, which is not installed. Install the project and its test tools first, or give another cmd.`
      : `The tests fail without any mutant${inTest(red)}, so they cannot judge one. Make \`${group.command}\` pass, or give a cmd that leaves out the tests that cannot pass here.`,
    tailOf(red.output),
  );
}
