// Runs a few tests with some mutants on: in a resident where there is one, else in new processes.
import { messageOf } from '../../model/errors.js';
import type { Reply, Selection } from '../../model/fast-path.js';
import type { Mutant } from '../../model/mutant.js';
import { relaunch } from '../../model/suite.js';
import { tailOf } from '../../system/output.js';
import { startResident, type Resident } from '../../system/resident.js';
import type { Baseline } from '../baseline.js';
import { Interruption, type Job } from '../job.js';
import { runPlanted, secondsLeft } from '../run.js';
import type { Hits, Slot } from './board.js';
import type { Survey } from './probe.js';

export interface Attempt {
  /** `unclear`: it ran too long, or could not be run; only the plain engine can say more. */
  result: 'passed' | 'failed' | 'endless' | 'unclear';
  failedTest?: string;
  hits: Hits;
  seconds: number;
}

/** It runs on whatever is planted, so call it inside `workspace.runWith`. */
export interface Worker {
  run(selection: Selection, mutants: readonly Mutant[]): Promise<Attempt>;
  /** False once it has turned out that no selection can be run. */
  usable(): boolean;
  close(): Promise<void>;
}

/** Which worker this is, from 0 up, and its switches. */
export interface Seat {
  worker: number;
  slot: Slot;
}

type Ending = Pick<Attempt, 'result' | 'failedTest'>;

export function createWorker(
  job: Job,
  baseline: Baseline,
  survey: Survey,
  files: string[],
  seat: Seat,
): Worker {
  const { path, step } = survey;
  const { slot } = seat;
  const own = { ...slot.env, BUGBAIT_WORKER: String(seat.worker) };
  const { workspace, host } = job;
  const flag = survey.hits.longLoop ? undefined : 'impatient';
  // Short, because running out of it decides nothing: the plain engine then gives the full time.
  const seconds = Math.min(baseline.limits.seconds, 2 + 1.2 * baseline.seconds);
  let resident: Resident | undefined;
  let canReside = path.resident !== undefined && files.length > 0;

  async function ask(
    question: Selection | undefined,
    limit: number,
  ): Promise<Reply | 'late' | { died: string }> {
    const left = secondsLeft(job, baseline.limits);
    const answer = await resident!.ask(question, Math.min(limit, left));
    if ('message' in answer) return answer.message as Reply;
    resident = undefined;
    if (host.signal.aborted) throw new Interruption('cancelled');
    if (answer.late && left < limit) throw new Interruption('budget');
    return answer.late || answer.exit.endedBy === 'memory'
      ? 'late'
      : { died: answer.exit.outputs.join('') };
  }

  async function close(): Promise<void> {
    await resident?.close();
    resident = undefined;
  }

  async function giveUp(cause: string): Promise<void> {
    canReside = false;
    const instead = path.once ? 'starts it anew' : 'runs the whole command';
    host.log(`\`${step.label}\` cannot be kept warm, so each trial ${instead}: ${cause}`);
    await close();
  }

  async function warmUp(): Promise<void> {
    slot.set([], flag);
    const launch = path.resident!(files);
    const env = { ...workspace.env, ...step.env, ...launch.env, ...own };
    // It holds the loaded tests and one trial at the same time.
    const memoryBytes = 2 * baseline.limits.memoryBytes;
    try {
      resident = await startResident({ ...launch, env }, workspace.scratch, {
        memoryBytes,
        signal: host.signal,
      });
    } catch (error) {
      return giveUp(messageOf(error));
    }
    const ready = await ask(undefined, baseline.limits.seconds);
    if (ready === 'late') await giveUp('it did not get ready in time.');
    else if ('died' in ready)
      await giveUp(`it ended with "${tailOf(ready.died).split('\n').at(-1)}".`);
    else if (ready.unable) await giveUp(ready.unable);
  }

  async function inResident(
    selection: Selection,
    mutants: readonly Mutant[],
  ): Promise<Ending | undefined> {
    if (!resident) await warmUp();
    if (!canReside) return undefined;
    slot.set(mutants, flag);
    const reply = await ask(selection, seconds);
    if (reply === 'late') return { result: 'unclear' };
    // Whether the mutant is to blame for a death, the control tells.
    if ('died' in reply) return { result: 'failed' };
    if (!reply.unable)
      return { result: reply.passed ? 'passed' : 'failed', failedTest: reply.failedTest };
    await giveUp(reply.unable);
    return undefined;
  }

  async function inNewProcesses(selection: Selection, mutants: readonly Mutant[]): Promise<Ending> {
    const launches = path.once?.(selection) ?? [];
    if (launches.length === 0) return { result: 'unclear' };
    slot.set(mutants, flag);
    const steps = launches.map((launch) => relaunch(step, launch, own));
    const { passed, endedBy, reading } = await runPlanted(
      job,
      { steps, notes: [] },
      { ...baseline.limits, seconds },
    );
    if (endedBy) return { result: 'unclear' };
    return { result: passed ? 'passed' : 'failed', failedTest: reading.failedTest };
  }

  return {
    async run(selection, mutants) {
      const began = performance.now();
      const suits = canReside && (!selection.fresh || path.reloads);
      const warm = suits ? await inResident(selection, mutants) : undefined;
      const ending = warm ?? (await inNewProcesses(selection, mutants));
      const hits = slot.read();
      return {
        ...ending,
        ...(flag && hits.longLoop && { result: 'endless' }),
        hits,
        seconds: (performance.now() - began) / 1000,
      };
    },
    usable: () => canReside || path.once !== undefined,
    close,
  };
}
