// Searches for a run of one suite that passes with no mutant on, and with all the instruments that it bears.
import type { Mutant } from '../../model/mutant.js';
import { replaceStep, type Suite } from '../../model/suite.js';
import type { Baseline } from '../evidence.js';
import type { Group, Job } from '../job.js';
import { baselineLimits } from '../limits.js';
import { runSuite, type Run } from '../run.js';
import { perFile, sitesOf } from '../versions.js';
import { demote, withoutUncompilable, type Attempt } from './demote.js';
import { NOT_DEMOTED, runInstrumented, type Instrumented } from './instrument.js';
import { refuseUseless, withoutJudgeOfText } from './unfit.js';

/** More tests than this that read the source are a checker's doing. */
const MOST_LEFT_OUT = 5;

export interface Passing {
  suite: Suite;
  green: Instrumented;
  /** The last run that the instruments failed. */
  red?: Instrumented;
  flaky?: Baseline['flaky'];
}

/** Tells each step how many summaries it prints when nothing stops it. */
export function withSummaries(suite: Suite, { readings }: Run): Suite {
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
  const steps = [{ ...step, leftOut, summaries: run.step.summaries }];
  return { ...replaceStep(suite, run.step, steps), notes: [...suite.notes, note] };
}

/** The suite without the step at which this run of it stopped. */
const withoutLastStep = (suite: Suite, run: Run): Suite =>
  withoutJudgeOfText(suite, { ...run, step: suite.steps[run.readings.length - 1]! });

/** The changed code ran only before the step that failed, which names no test. */
const isLateChecker = ({ run, ranBefore, ranLast }: Instrumented) =>
  run.step.kind === 'opaque' && !run.reading.tests && ranBefore && !ranLast;

const attemptsOn =
  (job: Job, { mutants }: Group, suite: Suite): Attempt =>
  (demoted) =>
    runInstrumented(job, mutants, suite, demoted);

/** For a suite that fails only with instruments: does without what reads the text, or without some of them. */
async function pastObjection(
  job: Job,
  group: Group,
  suite: Suite,
  red: Instrumented,
): Promise<Passing | Run> {
  const fewer = isLateChecker(red)
    ? withoutLastStep(suite, red.run)
    : await withoutReaderOfText(job, group.mutants, suite, red.run);
  if (fewer) return findPassing(job, group, fewer);

  const attempt = attemptsOn(job, group, suite);
  const named = red.switching?.runner?.path.failedIn?.(red.run.output);
  let green = await demote(attempt, group.mutants, red, named ?? red.switching?.log.lastTest);
  if (!green.run.passed) green = await attempt(green.demoted);
  if (green.run.passed) return { suite, green, red };
  return findPassing(job, group, withoutLastStep(suite, green.run));
}

/** Nothing is planted here, so a threshold that it misses stops nothing that would otherwise run. */
export async function runBare(job: Job, group: Group, { steps }: Suite): Promise<Run> {
  const unchecked = steps.map((step) => ({ ...step, summaries: 0 }));
  const bare = await runSuite(job, { steps: unchecked }, [], baselineLimits(job));
  if (bare.endedBy) refuseUseless(job, group, bare);
  return bare;
}

/** A run of this suite that passes with as many instruments as it bears, or one that fails with none. */
export async function findPassing(job: Job, group: Group, given: Suite): Promise<Passing | Run> {
  const attempt = attemptsOn(job, group, given);
  const first = await withoutUncompilable(attempt, await attempt(NOT_DEMOTED));
  if (first.run.passed) return { suite: given, green: first };

  const bare = await runBare(job, group, given);
  if (!bare.passed) return bare;

  const suite = withSummaries(given, bare);
  const second = first.run.endedBy ? first : await attemptsOn(job, group, suite)(first.demoted);
  if (!second.run.passed) return pastObjection(job, group, suite, second);
  const { failedTest, coverageShort } = first.run.reading;
  return { suite, green: second, flaky: new Set(coverageShort ? [] : [failedTest]) };
}

const filesSeen = (mutants: Mutant[], { reachOf }: Instrumented) =>
  new Set(mutants.filter((one) => reachOf(one).loaded).map(({ file }) => file));

/** A file that seems never to load may be hidden by a cache. */
export async function pastCaches(job: Job, group: Group, passing: Passing): Promise<Passing> {
  const { uncached } = passing.suite;
  const seen = filesSeen(group.mutants, passing.green);
  if (!uncached || group.mutants.every(({ file }) => seen.has(file))) return passing;
  const other = await findPassing(job, group, uncached);
  return 'green' in other && filesSeen(group.mutants, other.green).size > seen.size
    ? other
    : passing;
}
