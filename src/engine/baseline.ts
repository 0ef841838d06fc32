// Finds a way to run the tests that passes unmutated, and learns what it reaches.
import { UserError } from '../model/errors.js';
import type { Mutant } from '../model/mutant.js';
import type { Suite } from '../model/suite.js';
import { withSwitches, type Survey } from './fast/probe.js';
import { withPlainProbes, withRewording, type Instruments } from './instruments.js';
import type { Group, Job } from './job.js';
import { baselineLimits, brokenLimit, mutantLimits } from './limits.js';
import { hidesFailure, runSuite, type Run, type RunLimits } from './run.js';
import { inTest, JudgesText, refuseRed, refuseUseless, withoutJudgeOfText } from './unfit.js';
import type { Sight } from './versions.js';

/** What is known about a group's tests. Later runs may teach more. */
export interface Baseline {
  /** The group's own, unless its last resort had to stand in. */
  command: string;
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
      command: group.command,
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

  const rewording = withRewording(job, group, suite);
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
  return refuseRed(job, group, red!);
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

    return baseline;
  }
}
