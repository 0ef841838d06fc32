// One run of a step's tests in one order.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Examination, Order, TestResult } from '../../../model/examination.js';
import { groupBy } from '../../../model/group-by.js';
import { relaunch, type Step } from '../../../model/suite.js';
import { readText } from '../../../system/files.js';
import { baselineLimits } from '../../../engine/limits.js';
import type { Bench } from '../../../engine/job.js';
import { runSuite, type Run } from '../../../engine/run.js';

export interface TestStep {
  bench: Bench;
  step: Step;
  examination: Examination;
}

export interface OrderedRun extends Order {
  results: Map<string, TestResult>;
  seconds: number;
}

export function runStep(bench: Bench, step: Step): Promise<Run> {
  return runSuite(bench, { steps: [step] }, [], baselineLimits({}));
}

/** A string says why the run tells nothing. */
export async function runInOrder(testStep: TestStep, order: Order): Promise<OrderedRun | string> {
  const { bench, step, examination } = testStep;
  const file = join(bench.workspace.scratch, 'test-results');
  rmSync(file, { force: true });
  const run = await runStep(bench, relaunch(step, examination.launch(order, file)));
  if (run.endedBy) return `\`${step.label}\` ran out of ${run.endedBy}.`;
  const read = examination.read(readText(file) ?? '');
  if (typeof read === 'string') return read;
  if (read.every(({ container, passed }) => container && passed)) {
    const last = run.output.trim().split('\n').slice(-3).join(' ').slice(-300);
    return `\`${step.label}\` reported on no test.${last && ` It ended with: ${last}`}`;
  }
  // Tests that share a name count as one, which fails if any of them does.
  const results = new Map<string, TestResult>();
  for (const [test, same] of groupBy(read, ({ test }) => test)) {
    const result = same.find(({ passed }) => !passed) ?? same[0];
    if (result) results.set(test, result);
  }
  return { ...order, results, seconds: run.seconds };
}
