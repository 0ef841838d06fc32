/** Bounds the age and the size of what bugbait keeps in the cache folder. */
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder, readText, removeTree, statOf } from '../system/files.js';
import { RUN_MARK } from '../system/process-tree.js';
import { CHECKOUT_FILE } from './home.js';
import { keptFolder } from './kept.js';
import { isLocked } from './lock.js';
import { hasUnfinishedRun } from './recover.js';

const DAY_MS = 86_400_000;
const COPY_DAYS = 14;
/** For the copies of all other checkouts together. */
const COPY_BYTES = 10 * 2 ** 30;
const KEPT_DAYS = 30;
/** For each checkout, beyond what its last run kept. */
const KEPT_BYTES = 2 ** 30;
/** The saved files of a killed run may be the only ones. */
const UNRESTORED_DAYS = 90;

export const copiesFolder = (state: string): string => join(state, 'copies');
const sizeFile = (state: string) => join(copiesFolder(state), 'bytes');

const daysSince = (ms: number) => (Date.now() - ms) / DAY_MS;

function bytesIn(path: string): number {
  const stats = statOf(path);
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return listFolder(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

/** Measured once after each use, and only when another checkout needs to know. */
function bytesOfCopies(state: string): number {
  if (!statOf(copiesFolder(state))) return 0;
  const bytes = Number(readText(sizeFile(state)) ?? bytesIn(copiesFolder(state)));
  fs.writeFileSync(sizeFile(state), String(bytes));
  return bytes;
}

export const markCopiesUsed = (state: string): void => fs.rmSync(sizeFile(state), { force: true });

function pruneKept(state: string, lastRun: number): void {
  const folder = keptFolder(state);
  const items = listFolder(folder)
    .map((name) => ({ path: join(folder, name), time: statOf(join(folder, name))?.mtimeMs ?? 0 }))
    .sort((a, b) => b.time - a.time);
  let bytes = 0;
  for (const { path, time } of items) {
    if (time < lastRun) bytes += bytesIn(path);
    if (bytes > KEPT_BYTES || daysSince(time) > KEPT_DAYS) removeTree(path);
  }
}

/** Out of the way in one step, since a run may start there at any moment. */
function discard(folder: string): void {
  if (!statOf(folder)) return;
  const aside = `${folder}.${RUN_MARK}`;
  fs.renameSync(folder, aside);
  removeTree(aside);
}

export async function prune(own: string): Promise<void> {
  const store = dirname(own);
  const homes = listFolder(store)
    .filter((name) => /^[\da-f]{12}(\.\d+)?$/.test(name))
    .map((name) => join(store, name))
    .flatMap((state) => {
      const used = statOf(join(state, CHECKOUT_FILE))?.mtimeMs;
      return used === undefined ? [] : [{ state, used }];
    })
    .sort((a, b) => b.used - a.used);
  let bytes = 0;
  for (const { state, used } of homes) {
    try {
      if (state !== own && (await isLocked(state))) continue;
      pruneKept(state, used);
      if (state === own) continue;
      const isGone = !fs.existsSync(readText(join(state, CHECKOUT_FILE)) ?? '');
      const isStale = isGone || daysSince(used) > COPY_DAYS;
      if (!isStale) bytes += bytesOfCopies(state);
      if (isStale || bytes > COPY_BYTES) discard(copiesFolder(state));
      const isNeeded = hasUnfinishedRun(state) || listFolder(keptFolder(state)).length > 0;
      if ((isStale && !isNeeded) || daysSince(used) > UNRESTORED_DAYS) discard(state);
    } catch {
      // Another run is pruning too.
    }
  }
}
