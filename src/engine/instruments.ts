import type { Mutant } from '../model/mutant.js';
import type { Suite } from '../model/suite.js';
import type { Version } from '../workspace/planter.js';
import type { Survey } from './fast/probe.js';
import type { Group, Job } from './job.js';
import type { Run } from './run.js';
import { perFile, withProbes, type Sight } from './versions.js';

/** One way to make a run tell what it reached. */
export interface Instruments {
  suite: Suite;
  versions: Version[];
  /** Called before each run. */
  reset?(): void;
  /** The same without what broke the build of `red`, if its errors tell. */
  repair?(red: Run): Instruments | string | undefined;
  learn(green: Run): { sightOf(mutant: Mutant): Sight; survey?: Survey };
}

export function withPlainProbes(job: Job, { mutants }: Group, suite: Suite): Instruments {
  const { versions, sightOf } = withProbes(job, mutants);
  return {
    suite,
    versions,
    learn: ({ fired }) => ({ sightOf: (mutant) => sightOf(mutant, fired) }),
  };
}

/** For a suite that probes break: it tells nothing, but shows whether the suite judges text. */
export function withRewording(job: Job, { mutants }: Group, suite: Suite): Instruments {
  const versions = perFile(job, mutants, (target) => target.reworded());
  return { suite, versions, learn: () => ({ sightOf: () => ({}) }) };
}
