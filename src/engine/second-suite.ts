// Gives the gaps to another suite of the project, and joins its verdicts with the first.
import { UserError } from '../model/errors.js';
import type { Mutant } from '../model/mutant.js';
import type { Outcome } from '../model/outcome.js';
import { gapsOf } from './changed-tests.js';
import { chooseMutants } from './choice.js';
import { targetOf, type ChangedTest, type Choice, type Job, type Judgement } from './job.js';

/** What both suites together say of a gap in the first. */
function jointOutcome(first: Outcome, second: Outcome): Outcome {
  if (second.status === 'caught' || second.status === 'timeout') return second;
  if (first.status === 'missed') {
    if (second.status !== 'missed') return first;
    // "No test tells it apart" holds only if it holds in both.
    return first.reason === 'no-difference' && second.reason !== 'no-difference' ? second : first;
  }
  return second.status === 'unreached' && second.reason === 'file-not-loaded' ? first : second;
}

/** A survivor has already counted towards `max`. Code that only this suite reaches has not. */
function choiceAfter({ max }: Job, { outcomes, chosen = [] }: Judgement): Choice {
  if (!max) return (open, isFast) => chooseMutants(open, isFast, max);
  let left = max - chosen.length;
  return (open) => open.filter((one) => outcomes.get(one)?.status === 'missed' || left-- > 0);
}

export async function trySecondSuite(
  job: Job,
  judgement: Judgement,
  { command, suites: resolve, target }: ChangedTest,
  judge: (job: Job, choose: Choice) => Promise<Judgement>,
): Promise<void> {
  const suites = resolve?.();
  if (!command || !suites) return;
  const canRun = ({ file }: Mutant) =>
    suites[0]?.languages?.includes(targetOf(job, file).language) ?? true;
  const mutants = gapsOf(job, judgement).filter(canRun);
  if (mutants.length === 0) return;
  const { path } = target.source;
  const giveUp = (cause: string) =>
    job.host.note(
      `The changed test ${path} belongs to \`${command}\`, which ${cause}. The verdicts are without it, so its tests may catch what is reported.`,
    );

  job.host.log(`Trying what is left with ${command}, which runs ${path}.`);
  const groups = [{ command, suites, mutants }];
  let second: Judgement;
  try {
    second = await judge(
      // One worker, since such suites tend to share a port or a database.
      { ...job, groups, order: mutants, jobs: 1, shard: undefined, changedTests: undefined },
      choiceAfter(job, judgement),
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    job.host.log(error.message);
    return giveUp('does not pass here or cannot judge mutants');
  }
  judgement.stopped ??= second.stopped;
  if (!second.chosen) return giveUp('had no time to run');

  for (const mutant of mutants.filter((one) => !second.unassessed.has(one))) {
    const [first, outcome] = [judgement.outcomes.get(mutant), second.outcomes.get(mutant)];
    // This suite runs the code and did not get to the mutant, so it is not known to be a gap.
    if (!first || !outcome) judgement.outcomes.delete(mutant);
    else judgement.outcomes.set(mutant, jointOutcome(first, outcome));
  }
  job.host.note(
    `Also ran \`${command}\` on what the first suite did not catch, since the changed test ${path} belongs to it.`,
  );
}
