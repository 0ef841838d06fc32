/** Undoes what a killed run left in the checkout, and nothing that anyone has done there since. */
import fs from 'node:fs';
import { join } from 'node:path';
import { listFolder, readText, statOf } from '../system/files.js';
import { namePaths } from '../system/paths.js';
import { isInGit } from './areas.js';
import { describeLoss, topmost } from './damage.js';
import { freshener } from './freshness.js';
import { CHECKOUT_FILE, homesOf, isOwnFolder, type Place } from './home.js';
import { owesInstall } from './installs.js';
import { entryAt, rescan, type Difference, type Tree } from './inventory.js';
import { describeConflict, readJournal } from './journal.js';
import { keptFolder, keptPath } from './kept.js';
import { leaseEnd } from './lease.js';
import { locate, parentOf } from './names.js';
import { restoreJournal, type Restored } from './planter.js';
import { holds, putBack, writeOriginal } from './put-back.js';
import { hasSnapshot, readSnapshot, removeSnapshot } from './snapshot.js';

type Note = (sentence: string) => void;

/** Names the home of a run in place, for a restore by another user or with another cache folder. */
export const pointerFile = (gitDir: string): string => join(gitDir, 'bugbait', 'in-place');

export function removePointer(gitDir: string): void {
  try {
    fs.rmSync(pointerFile(gitDir), { force: true });
    fs.rmdirSync(join(gitDir, 'bugbait'));
  } catch {
    // Absent, or an earlier release keeps files there.
  }
}

/** Whether a run is changing the checkout or an installation, or was killed at that. */
export const hasUnfinishedRun = (state: string): boolean =>
  hasSnapshot(state) || owesInstall(state) || listFolder(join(state, 'journal')).length > 0;

/** Every folder in which a run in this checkout may have left its state. */
export function statesOf(root: string, gitDir: string): string[] {
  const pointed = readText(pointerFile(gitDir));
  const owner = pointed && readText(join(pointed, CHECKOUT_FILE));
  // A copy of a checkout has the pointer too. One that was moved is the same checkout.
  const applies = owner && (owner === root || !fs.existsSync(owner));
  const trusted = applies && (isOwnFolder(pointed) || process.getuid?.() === 0);
  const states = [...homesOf(root), ...(trusted ? [pointed] : [])];
  return [...new Set(states.map((state) => fs.realpathSync.native(state)))];
}

/** `settled` holds the paths that the journal has dealt with. */
function recoverTree(place: Place, settled: ReadonlySet<string>, folderTimes: Map<string, number>) {
  const { root, state } = place;
  const { rootMode, folders, originals } = readSnapshot(state);
  const end = leaseEnd(state);
  const tree: Tree = { root, rootMode, folders, areaOf: (_, __, above) => above };
  const differences = rescan(tree).filter(({ path }) => !settled.has(path));
  const isLate = (path: string) =>
    (folderTimes.get(path) ?? entryAt(root, path)?.ctimeMs ?? 0) > end;
  // After a checkout, a pull or a new clone, a file may be missing on purpose.
  const movedOn = ['.git/HEAD', '.git/logs/HEAD'].some(isLate);
  const nearestFolder = (path: string): string =>
    path === '' || folders.has(path) ? path : nearestFolder(parentOf(path));

  const later = new Set(
    differences.filter(({ path, after }) =>
      after ? after.ctimeMs > end : movedOn && isLate(nearestFolder(path)),
    ),
  );
  const holdsLater = new Set<string>();
  for (const { path, after } of later)
    for (let up = path; after && up; up = parentOf(up)) holdsLater.add(up);

  function isTheRuns(difference: Difference): boolean {
    const { path, area, before, after } = difference;
    if (isInGit(path) && path.includes('/objects/')) return before !== undefined;
    if (area?.zone === 'foreign') return !after && !later.has(difference);
    return !later.has(difference) && !holdsLater.has(path);
  }

  const edited: string[] = [];
  for (const { path, area, before, after } of later) {
    const original = before && !area && !isInGit(path) && originals(path, before);
    if (!original || (after && holds(locate(root, path), after, original))) continue;
    writeOriginal(keptPath(place, path), original);
    edited.push(path);
  }
  const wanted = differences.filter(isTheRuns).map((one) => ({ ...one, original: one.before }));
  return { ...putBack({ tree, originals, keepIn: place }, wanted), edited };
}

export function touchAll(root: string, paths: readonly string[]): void {
  const { remember, freshen } = freshener();
  for (const file of paths.map((path) => join(root, path))) {
    if (!statOf(file)?.isFile()) continue;
    remember(file);
    freshen(file);
  }
}

export function restorePlanted(place: Place, note: Note): Restored {
  const restored = restoreJournal(place);
  if (restored.paths.length > 0)
    note(`Restored ${namePaths(restored.paths)}, left changed by a run that was killed.`);
  for (const conflict of restored.conflicts) note(describeConflict(conflict));
  return restored;
}

export function recover(place: Place, note: Note): Restored {
  const { root, state } = place;
  // Putting a planted file back changes the time of its folder.
  const folderTimes = new Map(
    readJournal(place).map(({ path }) => {
      const folder = parentOf(path);
      return [folder, entryAt(root, folder)?.ctimeMs ?? 0];
    }),
  );
  const restored = restorePlanted(place, note);
  if (hasSnapshot(state)) {
    const settled = new Set([...restored.paths, ...restored.conflicts.map(({ path }) => path)]);
    const { deleted, rewritten, added, lost, edited } = recoverTree(place, settled, folderTimes);
    const kept = keptFolder(state);
    const say = (paths: string[], sentence: (named: string) => string) =>
      paths.length > 0 && note(sentence(namePaths(topmost(paths))));
    say([...deleted, ...rewritten], (named) => `Put back ${named}, which its tests had changed.`);
    say(added, (named) => `Took out ${named}, which its tests had made. See ${kept}.`);
    say(
      edited,
      (named) => `${named} changed after that run, and stays. The earlier version is in ${kept}.`,
    );
    describeLoss(lost).forEach(note);
    // Newer than any build that has seen the other content.
    touchAll(root, restored.paths);
  }
  removeSnapshot(state);
  return restored;
}
