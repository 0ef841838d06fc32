/** Undoes what a killed run left in the checkout, and nothing that anyone has done there since. */
import fs from 'node:fs';
import { join } from 'node:path';
import { listFolder, readText, stagingPath, statOf } from '../system/files.js';
import { namePaths } from '../system/paths.js';
import { isInGit } from './areas.js';
import { describeLoss, topmost } from './damage.js';
import { CHECKOUT_FILE, homesOf, isOwnFolder, type Place } from './home.js';
import { owesInstall } from './installs.js';
import { entryAt, rescan, type Difference, type Tree } from './inventory.js';
import { describeConflict, isOurs, readJournal } from './journal.js';
import { keptFolder } from './kept.js';
import { leaseEnd } from './lease.js';
import { locate, parentOf } from './names.js';
import { restoreJournal, type Restored } from './planter.js';
import { holds, keepEarlier, putBack } from './put-back.js';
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

/** Undoes what the tests did. The files that still hold planted code are left to the journal. */
function recoverTree(place: Place) {
  const { root, state } = place;
  const journal = readJournal(place);
  const planted = new Set(journal.filter((one) => isOurs(place, one)).map(({ path }) => path));
  // A write that the kill cut short is no work of the tests.
  for (const staged of [...planted].map((path) => stagingPath(join(root, path))))
    if (statOf(staged)) fs.rmSync(staged);
  const { rootMode, shared, folders, originals } = readSnapshot(state);
  const end = leaseEnd(state);
  const tree: Tree = { root, rootMode, folders, areaOf: (_, __, above) => above };

  /** As after an earlier mutant, or a restore that was cut short. Its newer time must stay. */
  function isBack({ path, area, before, after }: Difference): boolean {
    const original = !area && before && after?.mode === before.mode && originals(path, before);
    return Boolean(original && after && holds(locate(root, path), after, original));
  }

  const differences = rescan(tree).filter((one) => !planted.has(one.path) && !isBack(one));
  const isLate = (path: string) => (entryAt(root, path)?.ctimeMs ?? 0) > end;
  // After a checkout, a pull or a new clone, a file may be missing on purpose.
  const movedOn = differences.some(
    ({ path }) => /^\.git\/(logs\/)?HEAD$/.test(path) && isLate(path),
  );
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
    if (area?.zone === 'foreign' || shared.has(path)) return !after && !later.has(difference);
    return !later.has(difference) && !holdsLater.has(path);
  }

  const edited: string[] = [];
  for (const { path, area, before, after } of later) {
    if (!before || area || shared.has(path) || journal.some((entry) => entry.path === path))
      continue;
    // Git changes its own files all the time, but one that has gone may be a branch's only record.
    if (isInGit(path) && (after || path.includes('/objects/'))) continue;
    if (keepEarlier(place, path, originals(path, before)) && !isInGit(path)) edited.push(path);
  }
  for (const { path, before, after } of differences)
    if (shared.has(path) && before?.size && after)
      keepEarlier(place, path, originals(path, before));
  const wanted = differences.filter(isTheRuns).map((one) => ({ ...one, original: one.before }));
  return { ...putBack({ tree, originals, keepIn: place }, wanted), edited };
}

export function restorePlanted(place: Place, note: Note): Restored {
  const restored = restoreJournal(place);
  if (restored.paths.length > 0)
    note(`Restored ${namePaths(restored.paths)}, left changed by a run that was killed.`);
  for (const conflict of restored.conflicts) note(describeConflict(conflict));
  return restored;
}

export function recover(place: Place, note: Note): Restored {
  const { state } = place;
  // The tree comes first, so that the planted files have their folders to go back to.
  const undone = hasSnapshot(state) && recoverTree(place);
  const restored = restorePlanted(place, note);
  if (undone) {
    const { deleted, rewritten, added, lost, edited } = undone;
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
  }
  removeSnapshot(state);
  return restored;
}
