/**
 * The record of every file that bugbait has replaced, written before the file is. Per file, in
 * `<state>/journal/`: `NAME.original` if there was one, and `NAME.json` with an `Entry`.
 */
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, UserError } from '../model/errors.js';
import {
  crossesLink,
  hashOf,
  listFolder,
  moveOver,
  readText,
  replaceFile,
  stagingPath,
  statOf,
} from '../system/files.js';
import type { Place } from './home.js';
import { keep } from './kept.js';
import { parentOf } from './names.js';

export interface Entry {
  version: 1;
  path: string;
  mode: number;
  /** Hashes of the contents that are safe to overwrite: the original, and what bugbait wrote. */
  ours: string[];
  /** Present if there was no such file: the folders above it that bugbait made, outermost first. */
  made?: string[];
}

/** A file that someone else changed while it held a mutant. It is left as it is. */
export interface Conflict {
  path: string;
  /** Where its original now lies. */
  original: string;
}

function entryFiles({ state }: Place, path: string): { record: string; original: string } {
  const name = join(state, 'journal', hashOf(path).slice(0, 16));
  return { record: `${name}.json`, original: `${name}.original` };
}

/** A hard link keeps the very file, with its owner and attributes, and takes no disk space. */
function saveOriginal(file: string, original: string): void {
  fs.rmSync(original, { force: true });
  try {
    fs.linkSync(file, original);
  } catch {
    replaceFile(original, fs.readFileSync(file), { durable: true });
  }
}

/** A folder belongs to every planted file in it, so that it goes with whichever goes last. */
function foldersFor(root: string, path: string, ours: readonly string[]): string[] {
  const folder = parentOf(path);
  const isOurs = folder && (ours.includes(folder) || !statOf(join(root, folder)));
  return isOurs ? [...foldersFor(root, folder, ours), folder] : [];
}

/** Journals a file, or extends its entry, and then makes it hold `content`, or takes it away. */
export function journalAndWrite(
  place: Place,
  path: string,
  content: Buffer | undefined,
  earlier?: Entry,
  madeFolders: readonly string[] = [],
): Entry {
  const file = join(place.root, path);
  const { record, original } = entryFiles(place, path);
  const made = earlier || statOf(file) ? earlier?.made : foldersFor(place.root, path, madeFolders);
  fs.mkdirSync(dirname(record), { recursive: true });
  if (!earlier && !made) saveOriginal(file, original);
  const mode = earlier?.mode ?? (made ? 0o644 : fs.statSync(file).mode & 0o7777);
  const first = earlier?.ours[0] ?? (made ? '' : hashOf(fs.readFileSync(file)));
  // A crash may come before or after the write, so the last content stays listed.
  const ours = [first, ...(earlier?.ours.slice(-1) ?? []), content ? hashOf(content) : ''];
  const entry: Entry = { version: 1, path, mode, ours, made };
  replaceFile(record, JSON.stringify(entry), { durable: true });
  if (made) fs.mkdirSync(dirname(file), { recursive: true });
  if (content) replaceFile(file, content, { mode });
  else fs.rmSync(file, { force: true });
  return entry;
}

export function isOurs({ root }: Place, { path, ours }: Entry): boolean {
  const file = join(root, path);
  if (crossesLink(root, path)) return false;
  const stats = statOf(file);
  return !stats || (stats.isFile() && ours.includes(hashOf(fs.readFileSync(file))));
}

function copyBack(original: string, file: string, mode: number): void {
  const write = () => replaceFile(file, fs.readFileSync(original), { mode, durable: true });
  try {
    write();
  } catch (error) {
    if (codeOf(error) !== 'ENOSPC') throw error;
    // The planted file makes room, and no file is better than that one.
    fs.rmSync(file, { force: true });
    write();
  }
}

function putBack(original: string, file: string, mode: number): void {
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    moveOver(original, file);
  } catch (error) {
    // In a read-only folder, nothing was planted in the first place.
    if (statOf(file) && fs.readFileSync(file).equals(fs.readFileSync(original))) return;
    if (codeOf(error) !== 'EXDEV') throw error;
    copyBack(original, file, mode);
  }
  if ((fs.statSync(file).mode & 0o7777) !== mode) fs.chmodSync(file, mode);
}

/** A folder stays if anything else has come to lie in it. */
function takeAway({ root }: Place, { path, made = [] }: Entry): void {
  fs.rmSync(join(root, path), { force: true });
  for (const folder of made.toReversed().map((one) => join(root, one)))
    if (statOf(folder)?.isDirectory() && listFolder(folder).length === 0) fs.rmdirSync(folder);
}

/**
 * Puts one file back, unless someone else has changed it. `settle` runs while the entry still
 * exists, so that a crash cannot skip it.
 */
export function undo(
  place: Place,
  entry: Entry,
  settle: (file: string) => void,
): Conflict | undefined {
  const { path, mode } = entry;
  const file = join(place.root, path);
  const { original } = entryFiles(place, path);
  let conflict: Conflict | undefined;
  if (statOf(stagingPath(file))) fs.rmSync(stagingPath(file));
  if (entry.made) {
    // Otherwise it is now somebody's own file.
    if (isOurs(place, entry)) takeAway(place, entry);
  } else if (statOf(original)) {
    if (isOurs(place, entry)) putBack(original, file, mode);
    else conflict = { path, original: keep(place, path, fs.readFileSync(original)) };
  }
  if (!conflict) settle(file);
  forget(place, path);
  return conflict;
}

/** Drops a file's entry, and leaves the file as it is. */
function forget(place: Place, path: string): void {
  const { record, original } = entryFiles(place, path);
  fs.rmSync(record, { force: true });
  fs.rmSync(original, { force: true });
}

function parseEntry(record: string): Entry {
  let entry: Partial<Entry> | undefined;
  try {
    entry = JSON.parse(readText(record) ?? '') as Partial<Entry>;
  } catch {
    // Refused below.
  }
  const { version, path, mode, ours, made } = entry ?? {};
  const inside = typeof path === 'string' && !path.split(/[/\\]/).includes('..');
  if (version === 1 && inside && typeof mode === 'number' && Array.isArray(ours)) {
    const folders = made?.filter((folder) => path.startsWith(`${folder}/`));
    return { version, path, mode, ours, ...(folders && { made: folders }) };
  }
  const cause =
    Number(version) > 1 ? 'comes from a newer bugbait; restore with that version' : 'is damaged';
  throw new UserError(
    `The journal entry ${record} ${cause}. Nothing was changed. The .original file beside it is your file as it was: copy it back if needed, then delete both.`,
  );
}

export function readJournal({ state }: Place): Entry[] {
  const folder = join(state, 'journal');
  return listFolder(folder)
    .filter((name) => name.endsWith('.json'))
    .map((name) => parseEntry(join(folder, name)));
}

export function describeConflict({ path, original }: Conflict): string {
  return `${path} was edited while it held bugbait's changes, so it is left as it is. Check it for a planted bug: your original is at ${original}.`;
}
