// Runs chosen tests on the switched files: in a resident where there is one, else in new processes.
import { messageOf } from '../../model/errors.js';
import type { Reply, Selection } from '../../model/fast-path.js';
import { relaunch } from '../../model/suite.js';
import { tailOf } from '../../system/output.js';
import { startResident, type Resident } from '../../system/resident.js';
import type { Established } from '../baseline/index.js';
import type { Runner, Switching } from '../baseline/instrument.js';
import { patienceFor } from '../decide/hang.js';
import type { Observation, Trial } from '../evidence.js';
import type { Bench } from '../job.js';
import { clockFor, runPlanted, type RunLimits } from '../run.js';
import type { SwitchLog } from '../switches.js';
import { divertedIn, failedTestIn, limitsFor, observe, unable } from './observe.js';

/** It runs on whatever is planted, so call it inside `workspace.runWith`. */
export interface SelectedExecutor {
  run(bench: Bench, trial: Trial): Promise<Observation>;
  /** There can be a resident, and there is none. */
  isCold(): boolean;
  /** Starts it. `run` does so by itself. */
  warmUp(bench: Bench): Promise<void>;
  close(): Promise<void>;
}

export interface Seat {
  worker: number;
  slot: number;
  /** The only test files that it will be asked for. */
  files: string[];
}

type Ending = Pick<Observation, 'executor' | 'end' | 'failedTest'>;

/** A stack trace or an error's fields often follow the error itself. */
function errorIn(output: string): string | undefined {
  const errors = output.match(/^[\w.]{0,80}(Error|Exception)( \[\w+\])?: .{1,300}/gm);
  return errors?.at(-1) ?? tailOf(output).split('\n').at(-1);
}

export function selectedExecutor(
  baseline: Established,
  switching: Switching,
  { path, step }: Runner,
  seat: Seat,
): SelectedExecutor {
  const slot = switching.slot(seat.slot);
  const own = { ...slot.env, BUGBAIT_WORKER: String(seat.worker) };
  let resident: Resident | undefined;
  /** No trial has run in it yet. */
  let isNew = false;
  /** What ran while the resident got ready, with no mutant on. */
  let early: SwitchLog | undefined;
  /** Of the trial under way. */
  let busy = 0;
  let canReside = path.resident !== undefined && seat.files.length > 0;

  async function ask(bench: Bench, question: Selection | undefined, limits: RunLimits) {
    const clock = clockFor(bench, limits);
    const answer = await resident!.ask(question, clock);
    if ('message' in answer) return answer.message as Reply;
    resident = undefined;
    const { endedBy, outputs } = answer.exit;
    clock.check(endedBy);
    const isLimit = endedBy === 'time' || endedBy === 'memory';
    return {
      end: isLimit ? (`over-${endedBy}` as const) : 'failed',
      output: outputs.join(''),
    } as const;
  }

  function limitsOf(trial: Trial): RunLimits {
    const limits = limitsFor(baseline, trial, slot);
    busy = 0;
    return { ...limits, isOver: (spent, now) => limits.isOver?.(spent, (busy = now)) === true };
  }

  async function close(): Promise<void> {
    await resident?.close();
    resident = undefined;
  }

  async function giveUp({ host }: Bench, cause: string): Promise<void> {
    canReside = false;
    const instead = path.once ? 'starts it anew' : 'runs the whole command';
    host.log(`\`${step.label}\` cannot be kept warm, so each trial ${instead}: ${cause}`);
    await close();
  }

  async function warmUp(bench: Bench): Promise<void> {
    const { workspace, host } = bench;
    slot.set([]);
    const launch = path.resident!(seat.files);
    const env = { ...workspace.env, ...step.env, ...launch.env, ...own };
    // It holds the loaded tests and one trial at the same time.
    const memoryBytes = 2 * baseline.memoryBytes;
    try {
      resident = await startResident({ ...launch, env }, workspace.scratch, {
        memoryBytes,
        signal: host.signal,
      });
    } catch (error) {
      return giveUp(bench, messageOf(error));
    }
    isNew = true;
    const seconds = 2 * patienceFor(baseline, baseline.seconds);
    const ready = await ask(bench, undefined, { seconds, memoryBytes });
    early = slot.read();
    if ('end' in ready) {
      const lastWords = `it ended with "${errorIn(ready.output)}".`;
      await giveUp(bench, ready.end === 'failed' ? lastWords : 'it did not get ready in time.');
    } else if (ready.unable) await giveUp(bench, ready.unable);
  }

  async function inResident(bench: Bench, trial: Trial, selection: Selection) {
    const clean = trial.executor === 'selected';
    if (clean && !path.cleans && !isNew) await close();
    if (!resident) await warmUp(bench);
    if (!canReside) return undefined;
    const fresh = selection.fresh || trial.mutants.some((one) => early?.hitOf(one).ran);
    if (fresh && !path.reloads) return undefined;
    const wasNew = isNew;
    isNew = false;
    slot.set(trial.mutants);
    const began = performance.now();
    const reply = await ask(bench, { ...selection, fresh, clean }, limitsOf(trial));
    const isClean = clean || wasNew || path.cleans === 'always';
    const executor = isClean ? 'selected' : 'warm';
    const seconds = (performance.now() - began) / 1000;
    // Whether the mutant is to blame for a death, the control tells.
    if ('end' in reply) return { executor, end: reply.end, seconds } as const;
    if (reply.unable) return void (await giveUp(bench, reply.unable));
    const failedTest = reply.passed ? undefined : reply.failedTest || undefined;
    return { executor, end: reply.passed ? 'passed' : 'failed', failedTest, seconds } as const;
  }

  async function inNewProcesses(bench: Bench, trial: Trial, selection: Selection) {
    const launches = (path.once ?? (trial.anew ? path.narrowed : undefined))?.(selection) ?? [];
    if (launches.length === 0) return undefined;
    slot.set(trial.mutants);
    const steps = launches.map((launch) => relaunch(step, launch, own));
    const run = await runPlanted(bench, steps, limitsOf(trial));
    const { end, seconds } = observe({ ...baseline, printsFailure: true }, trial, run);
    return { executor: 'selected', end, failedTest: failedTestIn(baseline, run), seconds } as const;
  }

  return {
    async run(bench, trial) {
      const { scope, executor, mutants } = trial;
      if (scope === 'suite') return unable(trial);
      const selection = { tests: scope.tests, whole: scope.whole, fresh: scope.fresh };
      // It may hold a port or a database.
      if (trial.anew) await close();
      const suits =
        canReside &&
        !trial.anew &&
        (!scope.fresh || path.reloads) &&
        (executor === 'warm' || path.cleans || isNew || !path.once);
      const ending: (Ending & { seconds: number }) | undefined =
        (suits ? await inResident(bench, trial, selection) : undefined) ??
        (await inNewProcesses(bench, trial, selection));
      if (!ending) return unable(trial);
      // An earlier trial may have spoilt it, and then every later one would fail.
      if (mutants.length === 0 && ending.end === 'failed' && ending.executor === 'warm')
        await close();
      const log = slot.read();
      const hits = new Map(mutants.map((mutant) => [mutant, log.hitOf(mutant)]));
      // Some runners name a failed test in their own way, and not as a selection does.
      const { failedTest } = ending;
      const isKnown = (test: string) =>
        scope.tests.some((one) => test === one || test.startsWith(`${one}::`)) ||
        (scope.whole && test.includes('::')) ||
        [...hits.values()].some(({ tests }) => tests.has(test));
      return {
        ...trial,
        ...ending,
        failedTest: failedTest && isKnown(failedTest) ? failedTest : undefined,
        hits,
        diverted:
          scope.stage && ending.end === 'passed'
            ? divertedIn(log, mutants[0]!, baseline)
            : undefined,
        count: log.count,
        busy,
      };
    },
    warmUp,
    isCold: () => canReside && !resident,
    close,
  };
}
