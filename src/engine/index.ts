import type { Host } from '../model/host.js';
import { establishBaseline } from './baseline.js';
import { Interruption, type Job, type Judgement } from './job.js';
import { settleUnprobed, type Inquiry } from './reach.js';
import { runTrials } from './trials.js';

/** The closing control may be slower than the baseline was. */
const CONTROL_MARGIN = 1.5;

function progressCounter(host: Host, total: number): () => void {
  const began = performance.now();
  let done = 0;
  return () => {
    done += 1;
    const secondsLeft = ((performance.now() - began) / 1000 / done) * (total - done);
    host.progress({ done, total, secondsLeft });
  };
}

async function judgeAll(job: Job, judgement: Judgement): Promise<void> {
  const inquiries = new Map<Job['groups'][number], Inquiry>();
  for (const group of job.groups) {
    const baseline = await establishBaseline(job, group);
    baseline.limits.reserve = CONTROL_MARGIN * baseline.seconds + 0.5;
    const inquiry = { job, baseline, judgement };
    await settleUnprobed(inquiry, group.mutants);
    inquiries.set(group, inquiry);
  }

  const open = job.order.filter(
    (mutant) => !judgement.outcomes.has(mutant) && !judgement.unassessed.has(mutant),
  );
  const chosen = open.slice(0, job.max || undefined);
  const onTried = progressCounter(job.host, chosen.length);
  for (const [group, inquiry] of inquiries) {
    const own = new Set(group.mutants);
    await runTrials(
      inquiry,
      chosen.filter((mutant) => own.has(mutant)),
      onTried,
    );
  }
}

/** Baseline and probe run, then trials between controls. An interruption keeps what is sure. */
export async function judgeMutants(job: Job): Promise<Judgement> {
  const judgement: Judgement = { outcomes: new Map(), unassessed: new Map() };
  try {
    await judgeAll(job, judgement);
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    judgement.stopped = error.stop;
  }
  return judgement;
}
