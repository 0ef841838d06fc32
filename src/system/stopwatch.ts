// Times a command so that a busy machine does not make it look slow.
import type { ProcessInfo } from './process-table.js';

/** Where the system does not tell who waits for a core, half of the time may have been that. */
const UNKNOWN_SHARE = 0.5;

export interface Stopwatch {
  /** Takes in a look at the command's processes, `seconds` after its start. */
  look(seconds: number, members: readonly ProcessInfo[]): void;
  /** The seconds in which it had a core or slept, those in which it slept, and its CPU time. */
  read(): { spent: number; asleep: number; cpu: number };
}

export function stopwatch(): Stopwatch {
  let [lastSeconds, lastCpu, spent, asleep, total] = [0, 0, 0, 0, 0];
  return {
    look(seconds, members) {
      const cpu = members.reduce((sum, { cpuSeconds = 0 }) => sum + cpuSeconds, 0);
      const [passed, used] = [seconds - lastSeconds, Math.max(0, cpu - lastCpu)];
      [lastSeconds, lastCpu] = [seconds, cpu];
      total += used;
      if (members.some(({ isAwake }) => !isAwake)) spent += passed * UNKNOWN_SHARE;
      else if (used >= passed || members.some((one) => one.isAwake?.()))
        spent += Math.min(passed, used);
      else {
        spent += passed;
        asleep += passed - used;
      }
    },
    read: () => ({ spent, asleep, cpu: total }),
  };
}
