import type { NotingHost } from '../../../model/host.js';
import type { Suite } from '../../../model/suite.js';
import { joinStudies, notStudied, type TestStudy } from './test-study.js';
import type { Workspace } from '../../../workspace/workspace.js';
import { runStep } from './ordered-run.js';
import { studyStep, whileTimeLasts } from './step.js';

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
export async function studyTests({ suites, seed, ...bench }: StudyJob): Promise<TestStudy> {
  const steps = suites[0]?.steps ?? [];
  const parts: TestStudy[] = [];
  const skip = (reason: string) => parts.push(notStudied(reason));
  const stop = await whileTimeLasts(async () => {
    for (const [index, step] of steps.entries()) {
      const { examination, kind, label } = step;
      const left = steps.slice(index).filter((later) => later.examination).length;
      if (examination) {
        const now = performance.now();
        const share = { ...bench, deadline: now + (bench.deadline - now) / left };
        parts.push(await studyStep({ bench: share, step, examination }, seed));
        continue;
      }
      if (kind !== 'build')
        skip(`bugbait cannot repeat, shuffle or time single tests of \`${label}\`.`);
      // A later step may need what this one makes.
      if (left > 0 && !(await runStep(bench, step)).passed && kind !== 'test')
        return void skip(`\`${label}\` failed, so the tests after it did not run.`);
    }
  });
  if (stop) skip(`${stop} before the tests could start.`);
  return joinStudies(parts);
}
