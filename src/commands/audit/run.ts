import { wholeFiles } from '../../changes/whole.js';
import type { Engine } from '../../engine/index.js';
import type { Audit } from './audit.js';
import { noting, type Host } from '../../model/host.js';
import type { Mutant } from '../../model/mutant.js';
import type { Options } from '../../options/table.js';
import { check } from '../check/run.js';
import { buildAudit, type Observed } from './findings.js';
import { strataOf, suiteSeconds, waves, worthSwitching } from './sampling.js';
import { studySuite } from './study.js';

/** The mutants get whatever the study leaves of it. */
const STUDY_SHARE = 0.3;

/** Studies the tests, then tries mutants of the whole project. `budget` is in seconds. */
export async function audit(options: Options, budget: number, plainHost: Host): Promise<Audit> {
  const host = noting(plainHost);
  const { seed } = options;
  // The clock starts with the process.
  const deadline = budget * 1000;
  const study = await studySuite(options, deadline * STUDY_SHARE, host);

  const observed: Observed = { planned: [], switched: new Set(), tests: new Map() };
  let [earlier, total] = [0, 0];

  function focus(planned: Mutant[]): Mutant[] {
    const switched = worthSwitching(planned, seed, budget, suiteSeconds(study.runs));
    Object.assign(observed, { planned, switched: new Set(switched) });
    return switched;
  }

  function* schedule(open: Mutant[], { testsOf }: Engine): Generator<Mutant[]> {
    for (const mutant of observed.switched) {
      const tests = testsOf(mutant);
      if (tests) observed.tests.set(mutant, tests);
    }
    total = open.length;
    for (const wave of waves(strataOf(open, seed), deadline)) {
      yield wave;
      earlier += wave.length;
    }
  }

  const report = await check(
    {
      ...options,
      budget,
      isolate: true,
      wholeBodies: true,
      focus,
      schedule,
    },
    wholeFiles(),
    { ...plainHost, progress: ({ done }) => host.progress({ done: earlier + done, total }) },
  );
  const notes = [...new Set([...host.notes, ...report.notes])];
  const seconds = Math.round(performance.now() / 100) / 10;
  return buildAudit(report, observed, study, { seed, budget, seconds, notes });
}
