// Finds a way to run the tests that passes unmutated, and learns what it reaches.
import { UserError } from '../../model/errors.js';
import type { Suite } from '../../model/suite.js';
import { tailOf } from '../../system/output.js';
import { namePaths } from '../../system/paths.js';
import { hidesExitCode } from '../decide/suite.js';
import type { Baseline } from '../evidence.js';
import type { Group, Job } from '../job.js';
import { baselineLimits, brokenLimit, mutantMemory } from '../limits.js';
import { hidesFailure, runSuite, type Run } from '../run.js';
import { perFile, sitesOf, targetOf, type Targets } from '../versions.js';
import { describeDemoted, facesChecker } from './demote.js';
import { runInstrumented, type Switching } from './instrument.js';
import { withLearntRunner } from './learn.js';
import { findLeftovers, type LeftBy } from './leftovers.js';
import { overwrittenAmong } from './overwritten.js';
import { findPassing, pastCaches, runBare, withSummaries, type Passing } from './passing.js';
import { inTest, JudgesText, refuseRed, refuseUseless } from './unfit.js';

/** A baseline, and what it takes to run its tests again. */
export interface Established extends Baseline {
  /** The group's own, unless its last resort had to stand in. */
  command: string;
  suite: Suite;
  targets: Targets;
  switching?: Switching;
  memoryBytes: number;
  /** How many cores its tests kept busy, on average. */
  cores: number;
  /** The command writes among the project's files, which two runs at once would share. */
  writes: boolean;
  leftBy: LeftBy;
  /** Of the last step. */
  output: string;
  /** Even unmutated, the output reports a failure, as when tests run a test runner. */
  printsFailure: boolean;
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
  const { run } = green;
  // Before any other run, since it needs what this one has built or installed.
  const { switching, reachOf } = await withLearntRunner(job, group.mutants, green);
  const suite = withSummaries(passing.suite, run);
  const leftBy = await findLeftovers(job, switching?.suite ?? suite, green, switching);
  // Otherwise survivors would pass for hangs, and the check for green. The first run was cold.
  // A rewritten mutant has a probe and needs a build, but has no switches.
  const probed = new Set(group.mutants.map(({ file }) => file));
  const rerun = async () =>
    (await runInstrumented(job, group.mutants, suite, { ...green.demoted, probed })).run;
  const broken = brokenLimit(job, run) && brokenLimit(job, await rerun());
  if (broken) throw new UserError(`The tests ${broken}. Raise it, or leave it out.`);
  await refuseHiddenRed(job, group, passing);
  explain(job, passing);
  for (const note of suite.notes) job.host.note(note);

  const runner = switching?.runner;
  const path = runner?.path;
  // What one test file leaves on the disk, the next finds.
  const isolates = path?.isolates === true && leftBy.runner.size === 0;
  const names = path && !path.isolates ? group.mutants.flatMap(({ defines }) => defines ?? []) : [];
  const overwritten = await overwrittenAmong(job.workspace, names);
  return {
    command: group.command,
    suite,
    targets: job.targets,
    switching,
    memoryBytes: mutantMemory(job, run),
    cores: run.cpuSeconds / run.seconds,
    writes: green.wrote !== undefined,
    leftBy,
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
      isolates,
      isolatesTests: path.isolatesTests,
      replays: path.replaying !== undefined,
      narrows: path.narrowed !== undefined,
      isExact: runner.isAlone && isolates && green.wrote === undefined,
      resides: path.resident !== undefined,
      isLearnt: runner?.learnt !== undefined,
      followsOpaque: !runner.learnt && suite.steps.some(({ kind }) => kind === 'opaque'),
    },
    facesChecker: (mutant) => facesChecker(mutant, green, red),
    isOverwritten: ({ defines = '', definesField = false }) =>
      definesField || overwritten.has(defines),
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
      // If tests also fail under the command as given, no other adjustments will help.
      const given = group.suites.at(-1)!;
      const isAsked = !red && suite !== given && result.reading.tests === 'failed';
      const asGiven = isAsked && (await runBare(job, group, given));
      if (asGiven && !asGiven.passed && asGiven.reading.tests === 'failed')
        return refuseRed(job, group, asGiven);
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
