// Finds a way to run the tests that passes unmutated, and learns what it reaches.
import { UserError } from '../../model/errors.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch, replaceStep, type Suite } from '../../model/suite.js';
import { tailOf } from '../../system/output.js';
import { namePaths } from '../../system/paths.js';
import { hidesExitCode } from '../decide/suite.js';
import type { Baseline } from '../evidence.js';
import type { Group, Job } from '../job.js';
import { baselineLimits, brokenLimit, mutantMemory } from '../limits.js';
import { hidesFailure, runSuite, type Run } from '../run.js';
import { perFile, sitesOf, targetOf, type Targets } from '../versions.js';
import {
  demote,
  describeDemoted,
  facesChecker,
  withoutUncompilable,
  type Attempt,
} from './demote.js';
import { NOT_DEMOTED, runInstrumented, type Instrumented, type Switching } from './instrument.js';
import { inTest, JudgesText, refuseRed, refuseUseless, withoutJudgeOfText } from './unfit.js';

/** A baseline, and what it takes to run its tests again. */
export interface Established extends Baseline {
  /** The group's own, unless its last resort had to stand in. */
  command: string;
  suite: Suite;
  targets: Targets;
  switching?: Switching;
  memoryBytes: number;
  /** Of the last step. */
  output: string;
  /** Even unmutated, the output reports a failure, as when tests run a test runner. */
  printsFailure: boolean;
}

/** More tests than this that read the source are a checker's doing. */
const MOST_LEFT_OUT = 5;

interface Passing {
  suite: Suite;
  green: Instrumented;
  /** The last run that the instruments failed. */
  red?: Instrumented;
  flaky?: Baseline['flaky'];
}

/** Tells each step how many summaries it prints when nothing stops it. */
function withSummaries(suite: Suite, { readings }: Run): Suite {
  const steps = suite.steps.map((step, at) => ({ ...step, summaries: readings[at]?.summaries }));
  return { ...suite, steps };
}

/** The suite without the test that failed, if a harmless edit at the same sites fails it too. */
async function withoutReaderOfText(job: Job, mutants: Mutant[], suite: Suite, red: Run) {
  const { failedTest } = red.reading;
  if (!failedTest) return undefined;
  const placebo = perFile(job.targets, mutants, (target, own) => target.reworded(sitesOf(own)));
  const run = await runSuite(job, suite, placebo, baselineLimits(job));
  if (run.passed || run.reading.failedTest !== failedTest) return undefined;
  const leftOut = [...(run.step.leftOut ?? []), failedTest];
  const step = leftOut.length <= MOST_LEFT_OUT && run.step.without?.(leftOut);
  if (!step) return withoutJudgeOfText(suite, run);
  const note = `Left out ${failedTest}: it fails on an edit that changes no behaviour, so it catches nothing.`;
  const steps = [{ ...relaunch(run.step, step), leftOut }];
  return { ...replaceStep(suite, run.step, steps), notes: [...suite.notes, note] };
}

/** A run of this suite that passes with as many instruments as it bears, or one that fails with none. */
async function findPassing(job: Job, group: Group, given: Suite): Promise<Passing | Run> {
  const { mutants } = group;
  let suite = given;
  const attempt: Attempt = (demoted) => runInstrumented(job, mutants, suite, demoted);
  const first = await withoutUncompilable(attempt, await attempt(NOT_DEMOTED));
  if (first.run.passed) return { suite, green: first };

  // Nothing is planted here, so a threshold that it misses stops nothing that would otherwise run.
  const unchecked = suite.steps.map((step) => ({ ...step, summaries: 0 }));
  let bare = await runSuite(job, { steps: unchecked }, [], baselineLimits(job));
  if (bare.endedBy) refuseUseless(job, group, bare);
  if (!bare.passed) return bare;
  suite = withSummaries(suite, bare);
  const red = first.run.endedBy ? first : await attempt(first.demoted);
  if (red.run.passed) {
    const { failedTest, coverageShort } = first.run.reading;
    return { suite, green: red, flaky: new Set(coverageShort ? [] : [failedTest]) };
  }

  const { step, reading, output } = red.run;
  const isLateChecker = step.kind === 'opaque' && !reading.tests && red.ranBefore && !red.ranLast;
  const own = suite.steps[red.run.readings.length - 1]!;
  const fewer = isLateChecker
    ? withoutJudgeOfText(suite, { ...red.run, step: own })
    : await withoutReaderOfText(job, mutants, suite, red.run);
  if (fewer) return findPassing(job, group, fewer);

  const runner = red.switching?.runner;
  const failedTest = typeof runner === 'object' ? runner.path.failedIn?.(output) : undefined;
  let green = await demote(attempt, mutants, red, failedTest ?? red.switching?.log.lastTest);
  if (!green.run.passed) green = await attempt(green.demoted);
  if (green.run.passed) return { suite, green, red };
  bare = { ...green.run, step: suite.steps[green.run.readings.length - 1]! };
  return findPassing(job, group, withoutJudgeOfText(suite, bare));
}

const filesSeen = (mutants: Mutant[], { reachOf }: Instrumented) =>
  new Set(mutants.filter((one) => reachOf(one).loaded).map(({ file }) => file));

/** A file that seems never to load may be hidden by a cache. */
async function pastCaches(job: Job, group: Group, passing: Passing): Promise<Passing> {
  const { uncached } = passing.suite;
  const seen = filesSeen(group.mutants, passing.green);
  if (!uncached || group.mutants.every(({ file }) => seen.has(file))) return passing;
  const other = await findPassing(job, group, uncached);
  return 'green' in other && filesSeen(group.mutants, other.green).size > seen.size
    ? other
    : passing;
}

/** Tests may print another runner's failures. A script that drops the exit code passes traps too. */
async function refuseHiddenRed(job: Job, { mutants }: Group, { suite, green }: Passing) {
  const reached = mutants.filter((one) => green.reachOf(one).ran || green.reachOf(one).loaded);
  if (!hidesFailure(green.run) || reached.length === 0) return;
  const traps = perFile(job.targets, reached, (target, own) =>
    target.trapped(target.seesLoading ? 'load' : sitesOf(own)),
  );
  if ((await runSuite(job, suite, traps, baselineLimits(job))).passed)
    throw new UserError(hidesExitCode(green.run.step.label), tailOf(green.run.output));
}

function explain({ host }: Job, { green, red }: Passing): void {
  if (!red) return;
  const { step, reading } = red.run;
  const demoted = describeDemoted(green.demoted);
  if (green.demoted.bare.size > 0) {
    host.note(
      `Probes made \`${step.label}\` fail${inTest(red.run)}, so slower traps tell which code the tests run.`,
    );
  } else if (demoted.length > 0) {
    host.log(
      `${reading.failedTest ?? `\`${step.label}\``} fails with run-time switches in ${namePaths(demoted)}, so those mutants are written in one by one.`,
    );
  }
}

async function establish(job: Job, group: Group, found: Passing): Promise<Established> {
  refuseUseless(job, group, found.green.run);
  const passing = await pastCaches(job, group, found);
  const { green, red, flaky = new Set() } = passing;
  const { run, switching, reachOf } = green;
  const suite = withSummaries(passing.suite, run);
  // Otherwise survivors would pass for hangs, and the check for green. The first run was cold.
  const rerun = async () =>
    switching
      ? runSuite(job, suite, [], baselineLimits(job))
      : (await runInstrumented(job, group.mutants, suite, green.demoted)).run;
  const broken = brokenLimit(job, run) && brokenLimit(job, await rerun());
  if (broken) throw new UserError(`The tests ${broken}. Raise it, or leave it out.`);
  await refuseHiddenRed(job, group, passing);
  explain(job, passing);
  for (const note of suite.notes) job.host.note(note);

  const path = typeof switching?.runner === 'object' ? switching.runner.path : undefined;
  return {
    command: group.command,
    suite,
    targets: job.targets,
    switching,
    memoryBytes: mutantMemory(job, run),
    output: run.output,
    printsFailure: hidesFailure(run),
    mutants: group.mutants,
    reachOf,
    foreignLanguage({ file }) {
      const { language } = targetOf(job.targets, file);
      return suite.languages?.includes(language) === false ? language : undefined;
    },
    seconds: run.seconds,
    runner: path && {
      isolates: path.isolates === true,
      isolatesTests: path.isolatesTests,
      replays: path.replaying !== undefined,
      narrows: path.narrowed !== undefined,
    },
    facesChecker: (mutant) => facesChecker(mutant, green, red),
    timeout: job.timeout,
    flaky,
  };
}

/** Takes the first of the group's suites that passes without a mutant. */
async function firstThatPasses(job: Job, group: Group): Promise<Established> {
  let red: Run | undefined;
  for (const suite of group.suites) {
    const result = await findPassing(job, group, suite);
    if (!('green' in result)) {
      red = result;
      continue;
    }
    if (red)
      job.host.note(
        `\`${red.step.label}\` fails with bugbait's adjustments, so it runs with fewer of them.`,
      );
    return establish(job, group, result);
  }
  return refuseRed(job, group, red!);
}

export async function establishBaseline(job: Job, group: Group): Promise<Established> {
  try {
    return await firstThatPasses(job, group);
  } catch (error) {
    const other = error instanceof JudgesText ? group.lastResort?.() : undefined;
    if (!other) throw error;
    const baseline = await firstThatPasses(job, { ...group, ...other }).catch((second: unknown) => {
      throw second instanceof UserError ? error : second;
    });
    // Without the script's build, the tests may run an old copy of the code.
    if (!group.mutants.every((mutant) => baseline.reachOf(mutant).loaded)) throw error;
    job.host.note(
      `Ran \`${other.command}\` in place of \`${group.command}\`, which rejects an edit that changes no behaviour. If that leaves tests out, set cmd.`,
    );
    return baseline;
  }
}
