import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { listProcesses, type ProcessInfo } from './process-table.js';

/**
 * Every command inherits a mark: this run's random number, then the command's own. It finds a
 * process that left its group and lost its parent, even after bugbait itself was killed.
 */
export const RUN_MARK = String(randomInt(1e10, 9e10));

let commands = 0;

export function nextMark(): string {
  return RUN_MARK + String(++commands).padStart(7, '0');
}

export interface ProcessTree {
  /** Counts a child that was just started, and its process group, as members. */
  adopt(pid: number | undefined): void;
  /** The live members. Each call also remembers them, for when their parents are gone. */
  members(): Promise<ProcessInfo[]>;
  /** Kills every member, and returns when they are gone. */
  kill(): Promise<void>;
}

export function signalProcess(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended already.
  }
}

/** A process that forks as fast as it is killed is given up on after this many passes. */
const KILL_PASSES = 50;

/** The processes that carry `mark`, or descend from an adopted one or from one that does. */
export function processTree(mark: string): ProcessTree {
  const leaders = new Set<number | undefined>();
  const isMember = new Map<string, boolean>();
  const keyOf = ({ pid, born }: ProcessInfo) => `${pid}@${born}`;

  async function members(): Promise<ProcessInfo[]> {
    const listed = await listProcesses(mark.startsWith(RUN_MARK));
    const ownBirth = Number(listed.find(({ pid }) => pid === process.pid)?.born);
    const all = listed.filter(({ pid }) => pid !== process.pid);
    const byPid = new Map(all.map((info) => [info.pid, info]));
    // Windows keeps a dead parent's id, and may have given that id to a child of ours since.
    const predatesUs = ({ born }: ProcessInfo) => Number(born) < ownBirth;
    const belongs = (info: ProcessInfo): boolean => {
      const known = isMember.get(keyOf(info));
      if (known !== undefined) return known;
      isMember.set(keyOf(info), false);
      const parent = byPid.get(info.parent);
      const answer =
        (leaders.has(info.pid) && info.parent === process.pid) ||
        leaders.has(info.group) ||
        (parent ? belongs(parent) : leaders.has(info.parent) && !predatesUs(info)) ||
        info
          .marks()
          .split(',')
          .some((found) => found.startsWith(mark));
      isMember.set(keyOf(info), answer);
      return answer;
    };
    return all.filter(belongs);
  }

  async function kill(): Promise<void> {
    for (let pass = 0; pass < KILL_PASSES; pass++) {
      const alive = await members();
      if (alive.length === 0) return;
      for (const { pid } of alive) signalProcess(pid, 'SIGKILL');
      await sleep(2 + pass);
    }
  }

  return { adopt: (pid) => void leaders.add(pid), members, kill };
}
