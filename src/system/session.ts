import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import { COPIES_PREFIX, copiesFolder } from './copy.js';
import { listFolder, readText, removeTree, replaceFile } from './files.js';
import { freshener } from './freshness.js';
import type { Repository } from './git.js';
import { describeConflict, type Place } from './journal.js';
import { reviewSnapshot, sweepBuildOutput, type RunIdentity } from './leftovers.js';
import { acquireLock, SCRATCH_PREFIX } from './lock.js';
import { namePaths } from './paths.js';
import { restoreJournal, type Restored } from './planter.js';
import { RUN_MARK } from './process-tree.js';
import { snapshotFolder } from './snapshot.js';

/** Sole use of a checkout. */
export interface Session {
  place: Place;
  /** A private folder outside the tree, removed at the end. */
  scratch: string;
  /** What a killed run had left. */
  restored: Restored;
  /** Whether the tree may hold something that was built from planted files. */
  tainted: boolean;
  /** The tests did harm that could not be undone, so the snapshot stays for the next restore. */
  damaged?: boolean;
  /** Run at the end, once the files are back. */
  closers: (() => Promise<void>)[];
}

/** On disk for as long as a run has something to clear away. */
interface RunRecord extends RunIdentity {
  /** Of this record and of the snapshot. Absent means 1. */
  version?: 1;
  copies: string;
}

export function placeOf({ root, gitDir }: Repository): Place {
  return { root, state: join(gitDir, 'bugbait') };
}

const recordFile = ({ state }: Place) => join(state, 'run.json');

/** Whether a run is using this checkout, or was killed in it. Writes nothing. */
export function hasRunState({ state }: Place): boolean {
  return listFolder(state).some((name) => /^(journal|run\.json|\d+\.lock)$/.test(name));
}

function readRecord(place: Place): RunRecord | undefined {
  try {
    return JSON.parse(readText(recordFile(place)) ?? '') as RunRecord;
  } catch {
    return undefined;
  }
}

function removeState(place: Place, record?: RunRecord): void {
  if (record && basename(record.copies).startsWith(COPIES_PREFIX)) removeTree(record.copies);
  // The record goes first: without it, half a snapshot is never read.
  fs.rmSync(recordFile(place), { force: true });
  removeTree(snapshotFolder(place));
}

async function recover(place: Place, note: (sentence: string) => void): Promise<Restored> {
  const restored = restoreJournal(place);
  const { paths, conflicts } = restored;
  if (paths.length > 0)
    note(`Restored ${namePaths(paths)}, left changed by a run that was killed.`);
  for (const conflict of conflicts) note(describeConflict(conflict));
  const record = readRecord(place);
  if (record) {
    const spared = conflicts.map(({ path }) => path);
    reviewSnapshot(place, record, spared).forEach((sentence) => note(sentence));
    (await sweepBuildOutput(place, record, spared)).forEach((sentence) => note(sentence));
    // Newer than any build output that was put back.
    touchAll(paths.map((path) => join(place.root, path)));
  }
  removeState(place, record);
  return restored;
}

function touchAll(files: string[]): void {
  const { remember, freshen } = freshener();
  for (const file of files.filter((one) => fs.existsSync(one))) {
    remember(file);
    freshen(file);
  }
}

function stateError({ state }: Place, error: unknown): UserError {
  if (error instanceof UserError) return error;
  return new UserError(
    `Could not write in ${state} or the temporary folder. Make both writable, or free some disk space. ${messageOf(error)}`,
  );
}

/** Locks the checkout and undoes what a killed run left; however `work` ends, restores again. */
export async function withSession<T>(
  repository: Repository,
  work: (session: Session) => Promise<T>,
  note: (sentence: string) => void,
): Promise<T> {
  const place = placeOf(repository);
  const scratch = join(fs.realpathSync.native(tmpdir()), SCRATCH_PREFIX + RUN_MARK);
  const release = await acquireLock(place.state, scratch).catch((error: unknown) => {
    throw stateError(place, error);
  });
  try {
    const restored = await recover(place, note);
    const record: RunRecord = {
      version: 1,
      mark: RUN_MARK,
      began: Date.now(),
      copies: copiesFolder(place.root),
    };
    try {
      replaceFile(recordFile(place), JSON.stringify(record));
      fs.mkdirSync(scratch, { mode: 0o700 });
    } catch (error) {
      throw stateError(place, error);
    }
    const session: Session = { place, scratch, restored, tainted: false, closers: [] };
    try {
      return await work(session);
    } catch (error) {
      session.tainted = true;
      throw codeOf(error) === 'ENOSPC' ? stateError(place, error) : error;
    } finally {
      // First, since on a full disk it makes room.
      removeTree(scratch);
      for (const conflict of restoreJournal(place).conflicts) note(describeConflict(conflict));
      if (session.tainted) for (const line of await sweepBuildOutput(place, record)) note(line);
      for (const close of session.closers) await close();
      if (!session.damaged) removeState(place, record);
    }
  } finally {
    release();
  }
}
