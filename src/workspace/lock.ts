/**
 * One run per checkout. Each contender first files a claim of its own and then looks for others,
 * so two can never both win, and clearing a dead run's claim cannot remove a live one's.
 */
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UserError } from '../model/errors.js';
import { listFolder, readText, removeTree, replaceFile } from '../system/files.js';
import { birthOf } from '../system/process-table.js';
import { processTree, RUN_MARK } from '../system/process-tree.js';

interface Claim {
  version: 1;
  pid: number;
  born?: string;
  /** The run's temporary folder. */
  scratch: string;
}

export const SCRATCH_PREFIX = 'bugbait-';

function readClaim(file: string): Partial<Claim> {
  try {
    return { ...(JSON.parse(readText(file) ?? '') as Partial<Claim>) };
  } catch {
    return {};
  }
}

async function isAlive({ pid, born }: Partial<Claim>): Promise<boolean> {
  if (typeof pid !== 'number') return false;
  if (born !== undefined) return (await birthOf(pid)) === born;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** Ends the processes of a run that was killed, and removes its temporary folder and its claim. */
async function clearAway(file: string, mark: string, { scratch }: Partial<Claim>): Promise<void> {
  await processTree(mark).kill();
  if (scratch && basename(scratch) === SCRATCH_PREFIX + mark) {
    removeTree(scratch);
  }
  fs.rmSync(file, { force: true });
}

const claimsIn = (state: string) => listFolder(state).filter((name) => /^\d{11}\.lock$/.test(name));

/** Whether a live run holds the lock. */
export async function isLocked(state: string): Promise<boolean> {
  for (const name of claimsIn(state)) if (await isAlive(readClaim(join(state, name)))) return true;
  return false;
}

/** Whether a killed run has left processes or a temporary folder to clear away. */
export const hasDeadClaim = async (state: string): Promise<boolean> =>
  claimsIn(state).length > 0 && !(await isLocked(state));

/** Two runs that start together both step back, and the one that returns first wins. */
const ATTEMPTS = 3;

/** Takes the lock in `state`, and gives the function that releases it. */
export async function acquireLock(state: string, scratch: string): Promise<() => void> {
  const own = join(state, `${RUN_MARK}.lock`);
  const release = () => fs.rmSync(own, { force: true });
  const claim: Claim = { version: 1, pid: process.pid, born: await birthOf(process.pid), scratch };
  fs.mkdirSync(state, { recursive: true });

  for (let attempt = 1; ; attempt++) {
    replaceFile(own, JSON.stringify(claim));
    let holder: number | undefined;
    for (const name of claimsIn(state)) {
      const mark = basename(name, '.lock');
      if (mark === RUN_MARK) continue;
      const other = readClaim(join(state, name));
      if (await isAlive(other)) holder = other.pid;
      else await clearAway(join(state, name), mark, other);
    }
    if (holder === undefined) return release;
    release();
    if (attempt === ATTEMPTS) {
      throw new UserError(
        `Another bugbait run (process ${holder}) is using this checkout. Wait for it to end, or use a second checkout.`,
      );
    }
    await sleep(20 + Math.random() * 100);
  }
}
