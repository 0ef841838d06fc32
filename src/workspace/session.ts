import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { codeOf, messageOf, NotRestored, UserError } from '../model/errors.js';
import { removeTree } from '../system/files.js';
import type { Repository } from '../system/git.js';
import { pauser, type Pause } from '../system/pause.js';
import { RUN_MARK } from '../system/process-tree.js';
import { startWatchdog } from '../system/watchdog.js';
import { hasFirstLayout, recoverFirstLayout } from './first-layout.js';
import { inCi, openHome, type Place } from './home.js';
import { installAgain } from './installs.js';
import { leaseFile } from './lease.js';
import { acquireLock, hasDeadClaim, SCRATCH_PREFIX } from './lock.js';
import type { Restored } from './planter.js';
import { copiesFolder, prune } from './prune.js';
import { hasUnfinishedRun, recover, removePointer, statesOf } from './recover.js';
import { hasSnapshot } from './snapshot.js';

export interface Listener {
  note(sentence: string): void;
  /** Aborted when the run is cancelled. */
  signal?: AbortSignal;
}

/** Sole use of a checkout's home. */
export interface Session extends Listener {
  repository: Repository;
  place: Place;
  /** A private folder outside the tree, removed at the end. */
  scratch: string;
  /** What a killed run had left. */
  restored: Restored;
  pause: Pause;
  /** Of the open workspaces. They run at the end, however that comes. */
  closers: ((finished: boolean) => Promise<void>)[];
}

/** Whether a run is changing this checkout, or a killed one has left anything. Writes nothing. */
export async function needsRestoring(repository: Repository): Promise<boolean> {
  for (const state of statesOf(repository.root, repository.gitDir))
    if (hasUnfinishedRun(state) || (await hasDeadClaim(state))) return true;
  return hasFirstLayout(repository);
}

function stateError({ state }: Place, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(
    `Could not write in ${state} or the temporary folder. Make both writable, or free some disk space. ${messageOf(error)}`,
  );
}

export const cannotUndo = (error: unknown): UserError =>
  new NotRestored(
    `Could not undo all that the tests did to your files; bugbait has the earlier versions. Free some disk space or make the folders writable, then run \`bugbait restore\`. ${messageOf(error)}`,
  );

async function recoverAll({ repository, place, scratch, note }: Session): Promise<Restored> {
  const all: Restored[] = [];
  if (hasFirstLayout(repository))
    all.push(await recoverFirstLayout(repository, place, scratch, note));
  for (const state of statesOf(repository.root, repository.gitDir)) {
    const release = state === place.state ? undefined : await acquireLock(state, scratch);
    try {
      all.push(recover({ root: place.root, state }, note));
      await installAgain({ root: place.root, state }, note);
    } catch (error) {
      throw error instanceof UserError ? error : cannotUndo(error);
    } finally {
      release?.();
    }
  }
  removePointer(repository.gitDir);
  return {
    paths: all.flatMap(({ paths }) => paths),
    conflicts: all.flatMap(({ conflicts }) => conflicts),
  };
}

export async function closeWorkspaces({ closers }: Session, finished: boolean): Promise<void> {
  const failures: unknown[] = [];
  for (const close of closers.splice(0)) await close(finished).catch((e) => failures.push(e));
  if (failures.length > 0) throw failures[0];
}

async function end(session: Session, finished: boolean): Promise<void> {
  const { repository, place, note } = session;
  try {
    await closeWorkspaces(session, finished);
    await installAgain(place, note);
  } finally {
    removeTree(session.scratch);
    if (!hasSnapshot(place.state)) removePointer(repository.gitDir);
  }
  // No later run there would use them, and a step may save the cache folder.
  if (inCi()) removeTree(copiesFolder(place.state));
  if (finished) await prune(place.state);
}

/** Locks the checkout and undoes what a killed run left; however `work` ends, closes what it opened. */
export async function withSession<T>(
  repository: Repository,
  work: (session: Session) => Promise<T>,
  { note, signal }: Listener,
): Promise<T> {
  const place = openHome(repository.root);
  const scratch = join(fs.realpathSync.native(tmpdir()), SCRATCH_PREFIX + RUN_MARK);
  const release = await acquireLock(place.state, scratch).catch((error: unknown) => {
    throw stateError(place, error);
  });
  const restored = { paths: [], conflicts: [] };
  const pause = pauser(signal);
  const session: Session = {
    repository,
    place,
    scratch,
    restored,
    note,
    signal,
    pause,
    closers: [],
  };
  try {
    session.restored = await recoverAll(session);
    try {
      fs.rmSync(leaseFile(place.state), { force: true });
      fs.mkdirSync(scratch, { mode: 0o700 });
    } catch (error) {
      throw stateError(place, error);
    }
    const stopWatchdog = startWatchdog(leaseFile(place.state));
    let finished = false;
    try {
      const result = await work(session);
      finished = !signal?.aborted;
      return result;
    } catch (error) {
      throw codeOf(error) === 'ENOSPC' ? stateError(place, error) : error;
    } finally {
      await end(session, finished).finally(stopWatchdog);
    }
  } finally {
    release();
  }
}
