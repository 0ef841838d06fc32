// Finds a way to run the tests that passes unmutated, and learns what it reaches.
import { UserError } from '../model/errors.js';
import type { Mutant } from '../model/mutant.js';
import type { Suite } from '../model/suite.js';
import { tailOf } from '../system/output.js';
import { withSwitches, type Instruments, type Survey } from './fast/probe.js';
import type { Group, Job } from './job.js';
import { baselineLimits, brokenLimit, mutantLimits } from './limits.js';
import { hidesFailure, runSuite, type Run, type RunLimits } from './run.js';
import { perFile, withProbes, type Sight } from './versions.js';

/** What is known about a group's tests. Later runs may teach more. */
export interface Baseline {
  suite: Suite;
  seconds: number;
  limits: RunLimits;
  /** `suite` runs only some of the tests, so a pass says nothing. */
  partial?: boolean;
  /** Of the last step, unmutated. */
  output: string;
  /** What the probe run saw of a mutant's code. */
  sightOf(mutant: Mutant): Sight;
  /** Present when the fast engine can be used. */
  survey?: Survey;
  /** Why it cannot, if it was asked for. */
  slowBecause?: string;
  /** Whether a probe can be trusted to mark, in a trial, that the mutated site ran. */
  marks: boolean;
  /** An opaque step refused the probes before any code ran, so it may refuse mutants too. */
  hidesChecker: boolean;
  /** Even unmutated, the output reports a failure, as when tests run a test runner. */
  printsFailure: boolean;
  /** Tests that have both failed and passed on the same code; `undefined` for a nameless one. */
  flaky: Set<string | undefined>;
}

const MOST_REPAIRS = 8;

/** The only step that tests also fails for an edit that changes no behaviour. */
class JudgesText extends UserError {}

function inTest(run: Pick<Run, 'reading'> | undefined): string {
  return run?.reading.failedTest ? ` (in ${run.reading.failedTest})` : '';
}

function refuseUseless(job: Job, { command }: Group, run: Run): void {
  const output = tailOf(run.output);
  if (run.noTests) {
    throw new UserError(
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
function withoutJudgeOfText(suite: Suite, { step, reading, output }: Run): Suite {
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

function withPlainProbes(job: Job, { mutants }: Group, suite: Suite): Instruments {
  const { versions, sightOf } = withProbes(job, mutants);
  return {
    suite,
    versions,
    learn: ({ fired }) => ({ sightOf: (mutant) => sightOf(mutant, fired) }),
  };
}

/** A baseline for this suite, or the run in which it failed unmutated. */
async function attempt(job: Job, group: Group, suite: Suite): Promise<Baseline | Run> {
  const flaky: Baseline['flaky'] = new Set();
  function run(setting: Pick<Instruments, 'suite' | 'versions' | 'reset'>): Promise<Run> {
    setting.reset?.();
    return runSuite(job, setting.suite, setting.versions, baselineLimits(job));
  }

  async function established(
    green: Run,
    setting: Instruments,
    more: Partial<Baseline>,
  ): Promise<Baseline> {
    refuseUseless(job, group, green);
    const learnt = setting.learn(green);
    // Otherwise survivors would pass for hangs, and the check for green. The first run was cold.
    const broken =
      brokenLimit(job, green) &&
      brokenLimit(job, await run(learnt.survey ? { suite, versions: [] } : setting));
    if (broken) throw new UserError(`The tests ${broken}. Raise it, or leave it out.`);
    const [limits, printsFailure] = [mutantLimits(job, green), hidesFailure(green)];
    return {
      suite,
      seconds: green.seconds,
      output: green.output,
      limits,
      flaky,
      marks: true,
      hidesChecker: false,
      printsFailure,
      ...learnt,
      ...more,
    };
  }

  const switches = job.engine === 'auto' ? withSwitches(job, group, suite) : undefined;
  let slowBecause = typeof switches === 'string' ? switches : undefined;
  let red: Run | undefined;
  for (const instruments of [...(typeof switches === 'object' ? [switches] : []), undefined]) {
    let setting = instruments ?? withPlainProbes(job, group, suite);
    let probed = await run(setting);
    // A compiler may stop at the first few errors, so this can take several rounds.
    for (let round = 0; round < MOST_REPAIRS && !probed.passed; round++) {
      const repaired = setting.repair?.(probed);
      if (typeof repaired !== 'object') break;
      setting = repaired;
      probed = await run(setting);
    }
    if (!probed.passed && !red) {
      const bare = await run({ suite, versions: [] });
      if (bare.endedBy) refuseUseless(job, group, bare);
      if (!bare.passed) return bare;
      const { failedTest } = probed.reading;
      if (!probed.endedBy) probed = await run(setting);
      if (probed.passed) flaky.add(failedTest);
    }
    if (probed.passed) return established(probed, setting, { slowBecause });
    red = probed;
    slowBecause ??=
      switches &&
      `${red.reading.failedTest ?? `\`${red.step.label}\``} fails with run-time switches in the code`;
  }

  const versions = perFile(job, group.mutants, (target) => target.reworded());
  const rewording = { suite, versions, learn: () => ({ sightOf: () => ({}) }) };
  let reworded = await run(rewording);
  if (!reworded.passed) reworded = await run(rewording);
  if (!reworded.passed) return attempt(job, group, withoutJudgeOfText(suite, reworded));
  job.host.note(
    `Probes made \`${red?.step.label}\` fail${inTest(red)}, so slower traps tell which code the tests run.`,
  );
  const hidesChecker = red?.step.kind === 'opaque' && red.fired.size === 0;
  return established(reworded, rewording, { marks: false, hidesChecker });
}

/** Takes the first of the group's suites that passes without a mutant. */
async function firstThatPasses(job: Job, group: Group): Promise<Baseline> {
  let red: Run | undefined;
  for (const suite of group.suites) {
    const result = await attempt(job, group, suite);
    if ('sightOf' in result) {
      if (red)
        job.host.note(
          `\`${red.step.label}\` fails with bugbait's adjustments, so it runs with fewer of them.`,
        );
      for (const note of result.suite.notes) job.host.note(note);
      return result;
    }
    red = result;
  }
  if (red) refuseUseless(job, group, red);
  const missing = /([\w.-]+): (?:command )?not found$|: No module named (\w+)$/m.exec(
    red?.output ?? '',
  );
  if (missing) {
    throw new UserError(
      `\`${group.command}\` needs ${missing[1] ?? missing[2]}, which is not installed. Install the project and its test tools first, or give another cmd.`,
      tailOf(red?.output ?? ''),
    );
  }
  throw new UserError(
    `The tests fail without any mutant${inTest(red)}, so they cannot judge one. Make \`${group.command}\` pass, or give a cmd that leaves out the tests that cannot pass here.`,
    tailOf(red?.output ?? ''),
  );
}

export async function establishBaseline(job: Job, group: Group): Promise<Baseline> {
  try {
    return await firstThatPasses(job, group);
  } catch (error) {
    const other = error instanceof JudgesText ? group.lastResort?.() : undefined;
    if (!other) throw error;
    const baseline = await firstThatPasses(job, { ...group, ...other }).catch((second: unknown) => {
      throw second instanceof UserError ? error : second;
    });
    // Without the script's build, the tests may run an old copy of the code.
    if (!group.mutants.every((mutant) => baseline.sightOf(mutant).loaded)) throw error;
    job.host.note(
      `Ran \`${other.command}\` in place of \`${group.command}\`, which rejects an edit that changes no behaviour. If that leaves tests out, set cmd.`,
    );
    Object.assign(group, other);
    return baseline;
  }
}
