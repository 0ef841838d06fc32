import { wholeFiles } from '../../changes/whole.js';
import { withEngine } from '../../engine/index.js';
import type { Job } from '../../engine/job.js';
import { noting, type Host, type Progress } from '../../model/host.js';
import type { Mutant } from '../../model/mutant.js';
import type { Options } from '../../options/table.js';
import { withChange } from '../check/change.js';
import { findingsOf } from '../check/findings.js';
import { withJob } from '../check/job.js';
import type { Audit } from './audit.js';
import { buildAudit, type Observed } from './findings.js';
import { strataOf, suiteSeconds, rounds, sampleOrder, worthSwitching } from './sampling.js';
import { studySuite } from './study.js';

/** The mutants get whatever the study leaves of it. */
const STUDY_SHARE = 0.3;

/** Tries the sample until the deadline, and tells which tests run each mutant. */
async function judgeSample(job: Job, seed: number) {
  const tests = new Map<Mutant, string[]>();
  let [earlier, total] = [0, 0];
  const progress = ({ done }: Progress) => job.host.progress({ done: earlier + done, total });
  const judgement = await withEngine(
    { ...job, host: { ...job.host, progress } },
    async (engine) => {
      for (const mutant of job.groups.flatMap(({ mutants }) => mutants)) {
        const own = engine.testsOf(mutant);
        if (own) tests.set(mutant, own);
      }
      total = engine.open.length;
      const suiteMs = 1000 * engine.baselines.reduce((sum, { seconds }) => sum + seconds, 0);
      for (const round of rounds(sampleOrder(strataOf(engine.open, seed)), job.deadline, suiteMs)) {
        await engine.judge(round);
        earlier += round.length;
      }
    },
  );
  return { ...judgement, tests };
}

/** Studies the tests, then tries mutants of the whole project. `budget` is in seconds. */
export async function audit(options: Options, budget: number, plainHost: Host): Promise<Audit> {
  const host = noting(plainHost);
  const { seed } = options;
  // The clock starts with the process.
  const deadline = budget * 1000;
  const study = await studySuite(options, deadline * STUDY_SHARE, host);

  const observed: Observed = { planned: [], switched: new Set(), tests: new Map() };
  const report = await withChange(
    { ...options, budget, isolate: true, wholeBodies: true },
    wholeFiles(),
    plainHost,
    async (whole, project) => {
      const mutants = worthSwitching(whole.mutants, seed, budget, suiteSeconds(study.runs));
      Object.assign(observed, { planned: whole.mutants, switched: new Set(mutants) });
      const planned = { ...whole, mutants };
      const judgement = await withJob(planned, project, (job) => judgeSample(job, seed));
      if (judgement) observed.tests = judgement.tests;
      return findingsOf(planned, judgement);
    },
  );
  const notes = [...new Set([...host.notes, ...report.notes])];
  const seconds = Math.round(performance.now() / 100) / 10;
  return buildAudit(report, observed, study, { seed, budget, seconds, notes });
}
