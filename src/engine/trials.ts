// Tries one group's mutants. A failure counts only once the tests have been seen to pass after it.
import { UserError } from '../model/errors.js';
import type { Mutant } from '../model/mutant.js';
import { tailOf } from '../system/output.js';
import { describeFlakiness, runControl } from './controls.js';
import type { Inquiry } from './inquiry.js';
import { Interruption } from './job.js';
import { settleSiteless, settleSurvivors, withdrawSiteless } from './reach.js';
import { relatedTrials } from './related.js';
import { isShaky, tryMutant, type Trial } from './trial.js';

/** So that an outage which begins and ends during the trials is seen, and a lasting one early. */
const MOST_FAILURES_UNCHECKED = 12;

export function refuseIfAllRejected(trials: Trial[]): void {
  const [first] = trials;
  const rejected = ({ outcome, run }: Trial) =>
    outcome.status === 'invalid' && run.step.kind === 'opaque';
  if (!first || !trials.every(rejected)) return;
  throw new UserError(
    `\`${first.run.step.label}\` rejected every mutant before a test could judge it. It probably runs a linter or a type checker: give cmd a command that only builds and tests.`,
    tailOf(first.run.output),
  );
}

/** `mutants` may be a queue that other workers take from too. */
export async function runTrials(
  inquiry: Inquiry,
  mutants: Iterable<Mutant>,
  onTried: (mutant: Mutant) => void,
): Promise<Map<Mutant, Trial>> {
  const { job, baseline, judgement } = inquiry;
  const trials = new Map<Mutant, Trial>();
  const tryRelated = relatedTrials(job, baseline);
  let unchecked: Mutant[] = [];

  function acceptUnchecked(): void {
    for (const mutant of unchecked) {
      const trial = trials.get(mutant);
      if (trial && !isShaky(baseline, trial)) judgement.outcomes.set(mutant, trial.outcome);
    }
    unchecked = [];
  }

  async function control(reserve = baseline.limits.reserve): Promise<void> {
    await runControl(job, baseline, { ...baseline.limits, reserve });
    acceptUnchecked();
  }

  async function tryEach(batch: Iterable<Mutant>): Promise<void> {
    const survivors: Mutant[] = [];
    for (const mutant of batch) {
      const trial = (await tryRelated(mutant)) ?? (await tryMutant(job, baseline, mutant));
      onTried(mutant);
      job.host.onTestOutput?.(trial.run.output);
      trials.set(mutant, trial);
      if (trial.outcome.status === 'missed' && !baseline.marks) survivors.push(mutant);
      else unchecked.push(mutant);
      if (trial.run.passed) acceptUnchecked();
      else if (unchecked.length >= MOST_FAILURES_UNCHECKED) await control();
    }
    await settleSurvivors(inquiry, survivors);
  }

  /** Withdraws the catches that were accepted before the suite proved flaky. */
  function withdrawShaky(): Mutant[] {
    const shaky = [...trials]
      .filter(([, trial]) => isShaky(baseline, trial))
      .map(([mutant]) => mutant);
    for (const mutant of shaky) judgement.outcomes.delete(mutant);
    return shaky;
  }

  try {
    await tryEach(mutants);
    await control(0);
    for (let shaky = withdrawShaky(); shaky.length > 0; shaky = withdrawShaky()) {
      await tryEach(shaky);
      await control(0);
    }
    await settleSiteless(inquiry, [...trials.keys()]);
  } catch (error) {
    withdrawSiteless(inquiry, [...trials.keys()]);
    // The budget has kept time back for this.
    if (error instanceof Interruption && error.stop === 'budget') await control(0);
    throw error;
  } finally {
    withdrawShaky();
    if (baseline.flaky.size > 0) job.host.note(describeFlakiness(baseline));
  }
  return trials;
}
