// Where there is no fast path, a few related tests may still catch a mutant sooner than the suite.
import type { Mutant } from '../model/mutant.js';
import { relaunch } from '../model/suite.js';
import type { Baseline } from './baseline.js';
import type { Job } from './job.js';
import { runSuite } from './run.js';
import { tryMutant, type Trial } from './trial.js';

/** Gives a catch by related tests, which pass without the mutant; otherwise nothing. */
export function relatedTrials(
  job: Job,
  baseline: Baseline,
): (mutant: Mutant) => Promise<Trial | undefined> {
  const controls = new Map<string, boolean>();
  return async (mutant) => {
    const { steps } = baseline.suite;
    const last = steps.at(-1);
    const launch =
      job.engine === 'auto' &&
      last?.related?.(mutant.file, baseline.output, job.hints.catchers.get(mutant.id));
    if (!last || !launch || !baseline.marks || controls.get(launch.command) === false)
      return undefined;

    const suite = { ...baseline.suite, steps: [...steps.slice(0, -1), relaunch(last, launch)] };
    const trial = await tryMutant(job, { ...baseline, suite, partial: true }, mutant);
    if (trial.outcome.status !== 'caught') return undefined;
    if (!controls.has(launch.command))
      controls.set(launch.command, (await runSuite(job, suite, [], baseline.limits)).passed);
    return controls.get(launch.command) ? trial : undefined;
  };
}
