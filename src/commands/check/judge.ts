// Judges a change's mutants: a sample or a shard of them, and then its gaps by a second suite.
import { jointOutcome } from '../../engine/decide/joint.js';
import { withEngine, type Engine } from '../../engine/index.js';
import type { Job, Judgement } from '../../engine/job.js';
import { targetOf } from '../../engine/versions.js';
import { tellingFirst } from '../../findings/kinds.js';
import { languageOf } from '../../languages/index.js';
import { UserError } from '../../model/errors.js';
import type { Mutant } from '../../model/mutant.js';
import { isGap } from '../../model/outcome.js';
import { MOST_SLOW, shareOf, type Shard } from '../../model/shard.js';
import { describeUnrun } from '../../model/unrun.js';
import { spreadOrder } from '../../mutate/sample.js';
import type { Project } from './change.js';
import { changedTests } from './other-suites.js';
import { chooseMutants } from './choice.js';
import type { Grouping } from './groups.js';
import { groupingOf, withJob } from './job.js';
import { toTry, type PlannedChange } from './plan.js';
import { unrunTests, type ChangedTest } from './unrun-tests.js';

interface Sample {
  /** Every mutant, in the order in which `max` takes them. */
  order: Mutant[];
  /** 0 for all. Without it, `MOST_FAST` and `MOST_SLOW` hold. */
  max?: number;
  /** Try only this share of what `max` chooses. */
  shard?: Shard;
}

export interface ChangeJudgement extends Judgement {
  /** What `max` chose, for all shards together. */
  chosen?: Mutant[];
  /** Changed tests that no command ran, and that no second suite was asked to. */
  unrun?: ChangedTest[];
}

function inOrder({ open }: Engine, order: Mutant[]): Mutant[] {
  const own = new Set(open);
  return order.filter((mutant) => own.has(mutant));
}

const mostSlow = ({ max }: Sample) => (max === undefined ? MOST_SLOW : undefined);

async function trySecondSuite(
  job: Job,
  sample: Sample,
  first: ChangeJudgement,
  { command, suites: resolve, target }: ChangedTest,
): Promise<void> {
  const { outcomes } = first;
  const suites = resolve?.();
  if (!command || !suites) return;
  const canRun = ({ file }: Mutant) =>
    suites[0]?.languages?.includes(targetOf(job.targets, file).language) ?? true;
  const mutants = sample.order.filter((one) => isGap(outcomes.get(one)) && canRun(one));
  if (mutants.length === 0) return;
  const { path } = target.source;

  job.host.log(`Trying what is left with ${command}, which runs ${path}.`);
  let second: Judgement;
  try {
    // One worker, since such suites tend to share a port or a database.
    const groups = [{ command, suites, mutants, paths: mutants.map(({ file }) => file) }];
    second = await withEngine({ ...job, groups, jobs: 1 }, (engine) => {
      const open = inOrder(engine, mutants);
      // A survivor has already counted towards `max`. Code that only this suite reaches has not.
      let left = (sample.max ?? 0) - (first.chosen?.length ?? 0);
      const chosen = sample.max
        ? open.filter((one) => outcomes.get(one)?.status === 'missed' || left-- > 0)
        : chooseMutants(open, engine.isFast, sample.max);
      return engine.judge(chosen, mostSlow(sample));
    });
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    job.host.log(error.message);
    return job.host.note(
      `The changed test ${path} belongs to \`${command}\`, which does not pass here or cannot judge mutants. The verdicts are without it, so its tests may catch what is reported.`,
    );
  }
  first.stopped ??= second.stopped;
  for (const [mutant, output] of second.outputs) first.outputs.set(mutant, output);
  for (const mutant of mutants.filter((one) => !second.unassessed.has(one)))
    outcomes.set(mutant, jointOutcome(outcomes.get(mutant)!, second.outcomes.get(mutant)));
  job.host.note(
    second.commands.size === 0
      ? `The changed test ${path} belongs to \`${command}\`, which had no time to run. What the first suite did not catch is untried.`
      : `Also ran \`${command}\` on what the first suite did not catch, since the changed test ${path} belongs to it.`,
  );
}

async function judgeSample(job: Job, sample: Sample, grouping: Grouping): Promise<ChangeJudgement> {
  let chosen: Mutant[] | undefined;
  let unrun: ChangedTest[] = [];
  const first = await withEngine(job, async (engine) => {
    chosen = chooseMutants(inOrder(engine, sample.order), engine.isFast, sample.max);
    await engine.judge(tellingFirst(shareOf(chosen, sample.shard)), mostSlow(sample));
    const gaps = sample.order.filter((one) => isGap(engine.outcomeOf(one)));
    const languages = new Set(gaps.map(({ file }) => targetOf(job.targets, file).language));
    if (languages.size === 0) return;
    const paths = job.changedPaths.filter((path) => languages.has(languageOf(path)?.name ?? ''));
    const commands = job.groups.map(({ command }) => command);
    unrun = await unrunTests(
      engine,
      await changedTests(paths, commands, grouping, job.workspace.root),
    );
  });
  const judgement = { ...first, chosen, unrun: unrun.filter(({ suites }) => !suites) };
  for (const test of unrun) await trySecondSuite(job, sample, judgement, test);
  return judgement;
}

/** Runs the baselines, then the mutants that the options choose. */
export async function judgeChange(
  planned: PlannedChange,
  project: Project,
): Promise<(ChangeJudgement & { command: string }) | undefined> {
  const { options, host } = project;
  const sample = { ...options, order: spreadOrder(toTry(planned), options.seed) };
  const judgement = await withJob(planned, project, (job) =>
    judgeSample(job, sample, groupingOf(project)),
  );
  const warnings = (judgement?.unrun ?? []).map((test) =>
    describeUnrun(test.target.source.path, test.command),
  );
  for (const warning of warnings) host.log(warning);
  // First, since it may explain every finding.
  host.notes.unshift(...warnings);
  return judgement;
}
