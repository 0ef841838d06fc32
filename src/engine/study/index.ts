import type { NotingHost } from '../../model/host.js';
import type { Suite } from '../../model/suite.js';
import { notStudied, type TestStudy } from '../../model/test-study.js';
import type { Workspace } from '../../system/workspace.js';

export interface StudyJob {
  /** Ways to run one command, from the most tuned to the command as given. */
  suites: Suite[];
  /** A disposable copy. */
  workspace: Workspace;
  /** On the clock of `performance.now()`. */
  deadline: number;
  seed: number;
  host: NotingHost;
}

/** Never throws for lack of time or on cancellation: it gives what it has. */
export async function studyTests({ suites }: StudyJob): Promise<TestStudy> {
  return notStudied(`\`${suites[0]?.steps[0]?.label}\` does not report on single tests.`);
}
