// Runs a suite's steps once.
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { relaunch, type Reading, type Step, type Suite } from '../model/suite.js';
import { supervise } from '../system/supervisor.js';
import type { Version } from '../workspace/planter.js';
import type { Workspace } from '../workspace/workspace.js';
import { Interruption, type Bench } from './job.js';

export interface RunLimits {
  /** Of running or sleeping: time spent waiting for a core does not count. */
  seconds: number;
  memoryBytes: number;
  /** Asked now and then with those seconds so far, and those on a core, to end the run sooner. */
  isOver?(seconds: number, busy: number): boolean;
  /** Called as each step starts. */
  onStep?(step: Step): void;
}

/** One run of a suite. `step`, `output` and `reading` are those of the last step that started. */
export interface Run {
  passed: boolean;
  code: number;
  endedBy?: 'time' | 'memory';
  step: Step;
  output: string;
  reading: Reading;
  /** Of each step that started. */
  readings: Reading[];
  /** Every step that could have run a test says that it ran none. */
  noTests: boolean;
  /** The keys of the probes that fired, and of those that did in the last step. */
  fired: ReadonlySet<number>;
  firedLast: ReadonlySet<number>;
  seconds: number;
  slept: boolean;
  cpuSeconds: number;
  peakBytes: number;
}

/** The command passed, although its runner reported a failure. */
export function hidesFailure({ passed, readings }: Run): boolean {
  return passed && readings.some(({ tests }) => tests === 'failed');
}

export function probeFolder({ scratch }: Workspace): string {
  return join(scratch, 'fired');
}

/** How long the next run may take before the budget ends. Throws if none may start. */
export function secondsLeft({ deadline, host }: Bench): number {
  const left = (deadline - performance.now()) / 1000;
  if (host.signal.aborted) throw new Interruption('cancelled');
  if (left <= 0) throw new Interruption('budget');
  return left;
}

interface Clock {
  seconds: number;
  isOver(spent: number, busy: number): boolean;
  /** Throws if the run was ended by anything but its own limits. */
  check(endedBy: string | undefined): void;
}

/** The clock of one run. */
export function clockFor(bench: Bench, limits: RunLimits): Clock {
  let isOver = false;
  return {
    seconds: secondsLeft(bench),
    isOver: (spent, busy) =>
      (isOver = spent > limits.seconds || limits.isOver?.(spent, busy) === true),
    check(endedBy) {
      if (bench.host.signal.aborted) throw new Interruption('cancelled');
      if (endedBy === 'time' && !isOver) throw new Interruption('budget');
    },
  };
}

/** The steps after the opening builds, for files that those have just built. */
export function onceBuilt(steps: Step[]): Step[] {
  return steps.slice(steps.findIndex(({ kind }) => kind !== 'build'));
}

export const incrementally = (steps: Step[]): Step[] =>
  steps.map((step) => (step.incremental ? relaunch(step, step.incremental) : step));

export const firedIn = (folder: string): Set<number> => new Set(readdirSync(folder).map(Number));

/** Empties the folder, and gives the keys that were in it. */
function takeFired(folder: string): number[] {
  // Not the folder itself, which a worker beside this one may be reading.
  mkdirSync(folder, { recursive: true });
  const names = readdirSync(folder);
  for (const name of names) rmSync(join(folder, name), { recursive: true, force: true });
  return names.map(Number);
}

/** A coverage threshold is no test. In an opaque step it may have stopped later ones, though. */
function onlyLacksCoverage(step: Step, reading: Reading): boolean {
  const { coverageShort, tests, rejection, summaries = 0 } = reading;
  const ranAll = step.kind !== 'opaque' || summaries >= (step.summaries ?? Infinity);
  return coverageShort === true && tests === 'passed' && !rejection && ranAll;
}

/** The trace's line for one start of a command, with the time at which it ended. */
function describeRun({ label }: Step, passed: boolean, seconds: number): string {
  const clock = (performance.now() / 1000).toFixed(1);
  return `[${clock}] \`${label}\` ${passed ? 'passed' : 'failed'} in ${seconds.toFixed(2)} s`;
}

/** Runs the steps on whatever is planted. Call it inside `workspace.runWith`. */
export async function runPlanted(bench: Bench, steps: Step[], limits: RunLimits): Promise<Run> {
  const { host, workspace } = bench;
  const folder = probeFolder(workspace);
  const earlier: number[] = [];
  const clock = clockFor(bench, limits);

  const { code, endedBy, outputs, ...usage } = await supervise(
    steps.map((step) => ({ ...step, env: { ...workspace.env, ...step.env } })),
    {
      ...clock,
      memoryBytes: limits.memoryBytes,
      signal: host.signal,
      onLaunch(index) {
        const keys = takeFired(folder);
        if (index > 0) earlier.push(...keys);
        limits.onStep?.(steps[index]!);
      },
    },
  );
  if (endedBy === 'signal') throw new Interruption('cancelled');
  clock.check(endedBy);

  const done = steps.slice(0, outputs.length).map((step, index) => {
    const output = outputs[index] ?? '';
    return { step, output, reading: step.read(output) };
  });
  const last = done.at(-1);
  if (!last) throw new Error('A suite has no steps.');
  const firedLast = firedIn(folder);
  const fired = new Set([...earlier, ...firedLast]);
  const readings = done.map(({ reading }) => reading);
  const passed = code === 0 || (!endedBy && onlyLacksCoverage(last.step, last.reading));
  if (process.env.BUGBAIT_TRACE) host.log(describeRun(last.step, passed, usage.seconds));
  if (passed && done.length < steps.length) {
    const rest = await runPlanted(bench, steps.slice(done.length), limits);
    return {
      ...rest,
      readings: [...readings, ...rest.readings],
      noTests: false,
      seconds: usage.seconds + rest.seconds,
      fired: new Set([...fired, ...rest.fired]),
    };
  }
  const testing = done.filter(({ step }) => step.kind !== 'build');
  const noTests = testing.length > 0 && testing.every(({ reading }) => reading.tests === 'none');
  return { passed, code, endedBy, ...last, readings, noTests, fired, firedLast, ...usage };
}

/** What the last run in each tree had planted, and so what its build output holds. */
const lastPlanted = new WeakMap<Workspace, readonly Version[]>();

export const isBuiltFrom = ({ workspace }: Bench, versions: readonly Version[]): boolean => {
  const last = lastPlanted.get(workspace);
  return last === versions || (last?.length === 0 && versions.length === 0);
};

/** The one way that a command is run, with or without a mutant: plant these versions, run the steps. */
export async function runSuite(
  bench: Bench,
  { steps }: Pick<Suite, 'steps'>,
  versions: readonly Version[],
  limits: RunLimits,
): Promise<Run> {
  const { workspace } = bench;
  lastPlanted.delete(workspace);
  const run = await workspace.runWith(versions, () => runPlanted(bench, steps, limits));
  if (run.passed || run.step.kind !== 'build') lastPlanted.set(workspace, versions);
  return run;
}

/** Brings the build output up to these versions. */
export async function runBuilds(
  bench: Bench,
  steps: Step[],
  versions: readonly Version[],
  limits: RunLimits,
): Promise<void> {
  if (steps.length > 0) await runSuite(bench, { steps }, versions, limits);
  else lastPlanted.set(bench.workspace, versions);
}
