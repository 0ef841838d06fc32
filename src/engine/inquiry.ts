import type { Baseline } from './baseline.js';
import type { Job, Judgement } from './job.js';

/** What it takes to judge one group's mutants, and where the verdicts go. */
export interface Inquiry {
  job: Job;
  baseline: Baseline;
  judgement: Judgement;
}
