// The one boundary that these tests stand in for: starting processes, and the time that they take.
// The tests in the folder above run the same engine over real ones.
import { setImmediate as turn } from 'node:timers/promises';
import { onTestFinished, vi } from 'vitest';
import { Ending } from './program.js';

const current = vi.hoisted(() => ({}));
vi.mock('../../../src/system/supervisor.ts', () => ({
  supervise: (...all) => current.supervise(...all),
}));
vi.mock('../../../src/system/resident.ts', () => ({
  startResident: (...all) => current.startResident(...all),
}));

const MOST_PROCESSES = 600;

/** The first line of a scripted command's output is its `Reading`. */
export const read = (output) => JSON.parse(output.split('\n')[0]);

/**
 * `start(launch, limits)` gives a process, and `perform(process)` its `{ code, reading, text }`.
 * `answer(process, question)` gives a resident's reply.
 */
export function installMachine({ start, perform, answer }) {
  const machine = { now: 1e6, processes: [], busy: 0, residents: 0 };
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => machine.now);
  onTestFinished(() => clock.mockRestore());

  async function live(launch, limits, work) {
    if (machine.processes.length > MOST_PROCESSES) throw new Error('The engine does not stop.');
    machine.busy++;
    await turn();
    const t = Object.assign(start(launch, limits), { crowded: machine.busy > 1 });
    machine.processes.push(t);
    try {
      return { t, result: work(t) };
    } catch (error) {
      if (!(error instanceof Ending)) throw error;
      return { t, endedBy: error.endedBy };
    } finally {
      machine.now += t.seconds * 1000;
      await turn();
      machine.busy--;
    }
  }

  current.supervise = async (launches, limits) => {
    const exit = { code: 0, outputs: [], seconds: 0, cpuSeconds: 0, peakBytes: 0 };
    for (const launch of launches) {
      const left = { ...limits, seconds: limits.seconds - exit.seconds };
      const { t, result, endedBy } = await live(launch, left, perform);
      const { code = 0, reading = {}, text = '' } = result ?? { code: 1, reading: t.failure };
      exit.outputs.push(`${JSON.stringify(reading)}\n${text}`);
      exit.seconds += t.seconds;
      Object.assign(exit, { code, endedBy, cpuSeconds: t.busy * t.seconds, peakBytes: t.bytes });
      if (code !== 0) break;
    }
    return exit;
  };

  current.startResident = async (launch, _scratch, limits) => {
    let alive = true;
    let state = {};
    const close = async () => {
      if (alive) machine.residents--;
      alive = false;
    };
    machine.residents++;
    async function ask(question, seconds) {
      if (!alive) throw new Error('A resident that has ended was asked.');
      const { t, result, endedBy } = await live(launch, { ...limits, seconds }, (t) =>
        answer(Object.assign(t, { state: { ...state } }), question),
      );
      if (!question) ({ state } = t);
      if (result) return { message: result };
      await close();
      return { late: endedBy === 'time', exit: { endedBy, outputs: ['starting\nlast words\n'] } };
    }
    return { ask, close };
  };
  return machine;
}
