import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Reading, Step, Suite } from '../model/suite.js';
import type { Version } from '../workspace/planter.js';
import { supervise } from '../system/supervisor.js';
import { Interruption, type Job } from './job.js';

/** All that running a suite needs of a job. */
export type Bench = Pick<Job, 'workspace' | 'deadline' | 'host'>;

export interface RunLimits {
  seconds: number;
  memoryBytes: number;
  /** Seconds of the budget to leave for the closing controls. */
  reserve?: number;
}

/** One run of a suite. `step`, `output` and `reading` are those of the last step that started. */
export interface Run {
  passed: boolean;
  endedBy?: 'time' | 'memory';
  step: Step;
  output: string;
  reading: Reading;
  /** Every step that could have run a test says that it ran none. */
  noTests: boolean;
  /** The keys of the probes that fired. */
  fired: ReadonlySet<number>;
  seconds: number;
  cpuSeconds: number;
  peakBytes: number;
}

/** The command passed, although its runner reported a failure. */
export function hidesFailure({ passed, reading }: Run): boolean {
  return passed && reading.tests === 'failed';
}

export function probeFolder({ workspace }: Bench): string {
  return join(workspace.scratch, 'fired');
}

/** How long the next run may take before the budget ends. Throws if none may start. */
export function secondsLeft({ deadline, host }: Bench, { reserve = 0 }: RunLimits): number {
  const left = (deadline - performance.now()) / 1000 - reserve;
  if (host.signal.aborted) throw new Interruption('cancelled');
  if (left <= 0) throw new Interruption('budget');
  return left;
}

/** A suite without its opening builds, for files that they have just built. */
export function onceBuilt(suite: Suite): Suite {
  return {
    ...suite,
    steps: suite.steps.slice(suite.steps.findIndex(({ kind }) => kind !== 'build')),
  };
}

/** Runs the steps on whatever is planted. Call it inside `workspace.runWith`. */
export async function runPlanted(job: Bench, { steps }: Suite, limits: RunLimits): Promise<Run> {
  const { host, workspace } = job;
  const left = secondsLeft(job, limits);
  const folder = probeFolder(job);
  // Not the folder itself, which a worker beside this one may be reading.
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(folder))
    rmSync(join(folder, name), { recursive: true, force: true });

  const { code, endedBy, outputs, ...usage } = await supervise(
    steps.map((step) => ({ ...step, env: { ...workspace.env, ...step.env } })),
    {
      seconds: Math.min(limits.seconds, left),
      memoryBytes: limits.memoryBytes,
      signal: host.signal,
    },
  );
  if (endedBy === 'signal' || host.signal.aborted) throw new Interruption('cancelled');
  if (endedBy === 'time' && left < limits.seconds) throw new Interruption('budget');

  const done = steps.slice(0, outputs.length).map((step, index) => {
    const output = outputs[index] ?? '';
    return { step, output, reading: step.read(output) };
  });
  const last = done.at(-1);
  if (!last) throw new Error('A suite has no steps.');
  const fired = new Set(readdirSync(folder).map(Number));
  // A coverage threshold is no test: the step counts as passed, and the steps after it still run.
  const { coverageShort, tests, rejection } = last.reading;
  const passed =
    code === 0 || (!endedBy && coverageShort === true && tests === 'passed' && !rejection);
  if (passed && code !== 0 && last.step.kind === 'opaque') {
    host.note(
      `A coverage threshold failed \`${last.step.label}\`, which catches nothing. Any tests after it in that step did not run, so a gap may be false: leave the threshold out of cmd.`,
    );
  }
  if (passed && done.length < steps.length) {
    const rest = await runPlanted(job, { steps: steps.slice(done.length), notes: [] }, limits);
    return {
      ...rest,
      noTests: false,
      seconds: usage.seconds + rest.seconds,
      fired: new Set([...fired, ...rest.fired]),
    };
  }
  const testing = done.filter(({ step }) => step.kind !== 'build');
  return {
    passed,
    endedBy,
    ...last,
    noTests: testing.length > 0 && testing.every(({ reading }) => reading.tests === 'none'),
    fired,
    ...usage,
  };
}

/** The one way that tests are run, with or without a mutant: plant these versions, run the steps. */
export function runSuite(
  job: Bench,
  suite: Suite,
  versions: readonly Version[],
  limits: RunLimits,
): Promise<Run> {
  return job.workspace.runWith(versions, () => runPlanted(job, suite, limits));
}

/** Runs only a suite's build steps, if it has any. */
export async function runBuilds(
  job: Bench,
  { steps }: Suite,
  versions: readonly Version[],
  limits: RunLimits,
): Promise<void> {
  const builds = steps.filter(({ kind }) => kind === 'build');
  if (builds.length > 0) await runSuite(job, { steps: builds, notes: [] }, versions, limits);
}
