/**
 * Undoes what a test run does to the user's files. A person may be editing them meanwhile, so a
 * change is blamed on the tests only when it comes back in a second run.
 */
import fs from 'node:fs';
import { join } from 'node:path';
import { replaceFile } from './files.js';
import type { Freshener } from './freshness.js';
import { forget, journalAndWrite, keep, keptFolder, undo, type Place } from './journal.js';
import { describeDoubt, holdsMark, noticeFile } from './leftovers.js';
import { namePaths } from './paths.js';
import { RUN_MARK } from './process-tree.js';
import {
  difference,
  reinstate,
  save,
  savedContent,
  takeSnapshot,
  userFiles,
  writeIndex,
  type Found,
  type Saved,
} from './snapshot.js';

/** A file that the tests were caught writing this often costs no more second runs. */
const HABIT = 2;

export interface GuardOptions {
  /** Whether a person could be editing this tree. */
  attended: boolean;
  /** The tree is a copy, and what is kept from it is thrown away with it. */
  disposable: boolean;
  freshener: Freshener;
  note(sentence: string): void;
}

export interface TreeGuard {
  /**
   * Calls `run`, perhaps twice, and throws only if the tree could not be put right. `planted` holds
   * the files that bugbait itself has replaced.
   */
  watch<T>(
    planted: ReadonlyMap<string, Buffer>,
    run: () => Promise<T>,
  ): Promise<PromiseSettledResult<T>>;
  /** How many runs have changed a file. */
  disturbances(): number;
  /** Names the files that have appeared since the first run, which had no mutant. */
  nameNewFiles(): Promise<void>;
}

interface Change {
  saved: Saved;
  found: Found;
  planted?: Buffer;
}

/** A change that is out of the way for a second run. */
interface SetAside {
  saved: Saved;
  giveBack(): void;
  drop(): void;
}

const pathsOf = (changes: { saved: Saved }[]) => changes.map(({ saved }) => saved.path);

export async function guardTree(place: Place, options: GuardOptions): Promise<TreeGuard> {
  const { attended, disposable, note } = options;
  const { freshen } = options.freshener;
  const fileOf = ({ path }: Pick<Saved, 'path'>) => join(place.root, path);
  const snapshot = takeSnapshot(place, await userFiles(place.root));
  const files = new Map(snapshot.files.map((saved) => [saved.path, saved]));
  const blames = new Map<string, number>();
  let disturbances = 0;
  let usual: Set<string> | undefined;
  if (snapshot.tooLarge.length > 0) {
    note(`Too large to put back if the tests change them: ${namePaths(snapshot.tooLarge)}.`);
  }

  function findChanges(plantings: ReadonlyMap<string, Buffer>): Change[] {
    return [...files.values()].flatMap((saved) => {
      const planted = plantings.get(saved.path);
      const found = difference(place, saved, planted);
      return found ? [{ saved, found, planted }] : [];
    });
  }

  function mayBeAnEdit({ saved, found, planted }: Change): boolean {
    if (!attended || saved.link !== undefined || found.kind === 'other') return false;
    if (found.kind === 'file' && planted) return true;
    if (found.kind === 'file' && holdsMark(found.content, RUN_MARK)) return false;
    return (blames.get(saved.path) ?? 0) < HABIT;
  }

  function putBack(changes: Change[]): void {
    const failures: unknown[] = [];
    for (const { saved, planted } of changes) {
      try {
        reinstate(place, saved, planted);
        freshen(fileOf(saved));
      } catch (error) {
        failures.push(error);
      }
      blames.set(saved.path, (blames.get(saved.path) ?? 0) + 1);
    }
    if (failures.length > 0) throw failures[0];
    if (changes.length === 0) return;
    const did = `The tests changed or deleted ${namePaths(pathsOf(changes))}`;
    note(
      disposable
        ? `${did} in the copy; bugbait undid that.`
        : `${did}; bugbait undid that, and keeps what they wrote in ${keptFolder(place)}. With isolate, the tests run in a copy.`,
    );
  }

  function setAside({ saved, found, planted }: Change): SetAside {
    const { path, mode } = saved;
    const file = fileOf(saved);
    if (found.kind !== 'file') {
      reinstate(place, saved, planted);
      return { saved, giveBack: () => fs.rmSync(file), drop: () => undefined };
    }
    const kept = keep(place, path, found.content);
    if (planted) {
      // The journal's entry for this file is taken, so a kill must leave word of the edit.
      fs.appendFileSync(noticeFile(place), `An edit to ${path} is kept at ${kept}.\n`);
      reinstate(place, saved, planted);
      const giveBack = () => replaceFile(file, found.content, { mode: found.mode });
      return { saved, giveBack, drop: () => undefined };
    }
    const entry = journalAndWrite(place, path, savedContent(place, saved));
    fs.chmodSync(file, mode);
    freshen(file);
    return { saved, giveBack: () => undo(place, entry, freshen), drop: () => forget(place, path) };
  }

  /** Takes the files as they now are for the user's own. */
  function adopt(edited: Saved[]): void {
    for (const { path, id } of edited) {
      const saved = save(place, path, id);
      if (saved) files.set(path, saved);
      else files.delete(path);
    }
    if (edited.length > 0) writeIndex(place, files.values());
  }

  /** With no second run to tell who changed these, both versions are saved. */
  function leaveInDoubt(doubtful: Saved[]): void {
    for (const saved of doubtful) keep(place, saved.path, savedContent(place, saved));
    if (doubtful.length > 0) note(describeDoubt(place, doubtful));
    adopt(doubtful);
  }

  async function watch<T>(
    planted: ReadonlyMap<string, Buffer>,
    run: () => Promise<T>,
  ): Promise<PromiseSettledResult<T>> {
    const attempt = async () => (await Promise.allSettled([run()]))[0];
    // Build output that was put back must not look newer than the sources that are planted.
    const outdateBuilds = () => planted.forEach((_, path) => freshen(fileOf({ path })));
    const isUnplanted = ({ path }: Saved) => !planted.has(path);

    let result = await attempt();
    const changes = findChanges(planted);
    if (changes.length > 0) disturbances += 1;
    const finished = result.status === 'fulfilled';
    const suspects = new Set(
      changes.filter((change) => mayBeAnEdit(change) && (finished || change.found.kind === 'file')),
    );
    putBack(changes.filter((change) => !suspects.has(change)));

    if (!finished) leaveInDoubt([...suspects].map(({ saved }) => saved).filter(isUnplanted));
    else if (suspects.size > 0) {
      const aside = [...suspects].map(setAside);
      outdateBuilds();
      result = await attempt();
      const again = findChanges(planted);
      const suspected = new Set(pathsOf(aside));
      // An edit that first shows now is left for the next run to judge.
      putBack(again.filter((change) => suspected.has(change.saved.path) || !mayBeAnEdit(change)));
      const returned = new Set(pathsOf(again));
      for (const { saved, drop, giveBack } of aside) (returned.has(saved.path) ? drop : giveBack)();
      fs.rmSync(noticeFile(place), { force: true });
      const edits = aside.filter(({ saved }) => !returned.has(saved.path) && isUnplanted(saved));
      if (result.status === 'rejected') leaveInDoubt(edits.map(({ saved }) => saved));
      else if (edits.length > 0) {
        // Tests that write a file only once look like a person, so the earlier version is kept too.
        for (const { saved } of edits) keep(place, saved.path, savedContent(place, saved));
        adopt(edits.map(({ saved }) => saved));
        note(
          `${namePaths(pathsOf(edits))} changed during the run, and not again in a repeat, so that is taken for your edit and stays. The earlier version is in ${keptFolder(place)}.`,
        );
      }
    }
    if (changes.length > 0) outdateBuilds();
    usual ??= new Set(await userFiles(place.root));
    return result;
  }

  async function nameNewFiles(): Promise<void> {
    if (!usual) return;
    const added = (await userFiles(place.root)).filter((path) => !usual?.has(path));
    if (added.length === 0) return;
    note(
      `New files appeared while mutants ran: ${namePaths(added)}. Delete any that are not yours.`,
    );
  }

  return { watch, nameNewFiles, disturbances: () => disturbances };
}
