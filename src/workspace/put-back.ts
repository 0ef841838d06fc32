/** Makes paths of a tree what they were. Nothing is ever written through a link. */
import fs from 'node:fs';
import { codeOf } from '../model/errors.js';
import { removeTree } from '../system/files.js';
import { isCheckerNotes, isInGit, isToolState, type Area } from './areas.js';
import type { Place } from './home.js';
import { entryAt, lastSeen, OWNER_ALL, refresh, type Entry, type Tree } from './inventory.js';
import { keep, keptPath, moveToKept } from './kept.js';
import { locate, parentOf } from './names.js';

export type Original =
  { content: Buffer } | { target: string } | { file: fs.PathLike; linked?: true };

/** Nothing for a file that could not be saved. */
export type Originals = (path: string, entry: Entry) => Original | undefined;

/** A path and what it should be. Without `original`, it should not exist. */
export interface Wanted {
  path: string;
  area?: Area;
  original?: Entry;
  /** What stands there now is known to be nobody's work. */
  disposable?: boolean;
}

export interface Restorer {
  tree: Tree;
  originals: Originals;
  /** Where to keep what is overwritten. A copy keeps nothing. */
  keepIn?: Place;
}

/** The paths that were written, by what stood there. */
export interface PutBack {
  deleted: string[];
  rewritten: string[];
  added: string[];
  /** No earlier version is to be had. */
  lost: string[];
}

const CHUNK = 2 ** 20;
const LARGEST_READ = 64 * 2 ** 20;

function haveSameBytes(first: fs.PathLike, second: fs.PathLike): boolean {
  const { size } = fs.statSync(first);
  if (size !== fs.statSync(second).size) return false;
  const sides = [first, second].map((file) => ({
    handle: fs.openSync(file, 'r'),
    bytes: Buffer.alloc(Math.min(size, CHUNK)),
  }));
  try {
    for (let at = 0; at < size; at += CHUNK) {
      for (const { handle, bytes } of sides) fs.readSync(handle, bytes, 0, bytes.length, at);
      if (!sides[0]!.bytes.equals(sides[1]!.bytes)) return false;
    }
    return true;
  } finally {
    for (const { handle } of sides) fs.closeSync(handle);
  }
}

export function holds(file: fs.PathLike, now: Entry, original: Original): boolean {
  if ('target' in original) return now.kind === 'link' && fs.readlinkSync(file) === original.target;
  if (now.kind !== 'file') return false;
  if ('file' in original) return haveSameBytes(file, original.file);
  return now.size === original.content.length && fs.readFileSync(file).equals(original.content);
}

export function writeOriginal(file: fs.PathLike, original: Original): void {
  if ('target' in original) return fs.symlinkSync(original.target, file);
  if ('content' in original) return fs.writeFileSync(file, original.content, { mode: 0o600 });
  fs.copyFileSync(original.file, file, fs.constants.COPYFILE_FICLONE);
}

/** For a file that stays as it is: keeps its earlier version if that differs, and says so. */
export function keepEarlier(place: Place, path: string, original: Original | undefined): boolean {
  const now = entryAt(place.root, path);
  if (!original || (now && holds(locate(place.root, path), now, original))) return false;
  writeOriginal(keptPath(place, path), original);
  return true;
}

function setAttributes(file: fs.PathLike, { kind, mode, uid, gid, mtimeMs }: Entry): void {
  if (process.getuid?.() === 0 && uid + gid > 0) fs.lchownSync(file, uid, gid);
  if (kind !== 'link') fs.chmodSync(file, mode);
  if (kind === 'file') fs.utimesSync(file, Date.now() / 1000, mtimeMs / 1000);
}

/** Goes on past a path that fails, and throws the first failure at the end. */
export function putBack({ tree, originals, keepIn }: Restorer, wanted: Wanted[]): PutBack {
  const { root } = tree;
  const done: PutBack = { deleted: [], rewritten: [], added: [], lost: [] };
  const folderModes = new Map<string, Entry>();
  const failures: unknown[] = [];

  const keeps = ({ path, area, disposable }: Wanted) =>
    !disposable && !isToolState(area) && !(isInGit(path) && path.endsWith('.lock')) && keepIn;

  function clear(one: Wanted): void {
    const place = keeps(one);
    if (place) moveToKept(place, one.path);
    else removeTree(locate(root, one.path));
  }

  function makeFolder(path: string, area?: Area): void {
    if (tree.folders.has(path)) return;
    makeFolder(parentOf(path), area?.path === path ? undefined : area);
    const now = entryAt(root, path);
    if (now && now.kind !== 'folder') clear({ path });
    if (now?.kind !== 'folder') fs.mkdirSync(locate(root, path));
    refresh(tree, path, area);
  }

  function restoreFile(one: Wanted, entry: Entry, now: Entry | undefined): void {
    const { path, area } = one;
    const file = locate(root, path);
    const original = originals(path, entry);
    if (!original) {
      // A tool makes a missing file again, but trusts one that is there.
      const isOutput = area?.zone === 'output';
      if (isOutput || isToolState(area)) removeTree(file);
      const isCache = isToolState(area) || isCheckerNotes(path);
      if (!isCache && !(isOutput && one.disposable)) done.lost.push(path);
      return;
    }
    if (now?.kind === 'file' && (now.mode & 0o600) !== 0o600) fs.chmodSync(file, now.mode | 0o600);
    if (now && holds(file, now, original)) {
      if (now.mode !== entry.mode) done.rewritten.push(path);
      return setAttributes(file, entry);
    }
    // A process that has the file open, and its other hard links, must see the old bytes too.
    const isSameFile = now?.kind === 'file' && entry.kind === 'file' && now.ino === entry.ino;
    if (isSameFile && now.size <= LARGEST_READ) {
      const place = keeps(one);
      if (place) keep(place, path, fs.readFileSync(file));
    } else if (now) clear(one);
    makeFolder(parentOf(path), area);
    // A pipe or a socket has no entry, and writing to one would wait for ever.
    if (!now) fs.rmSync(file, { force: true });
    if ('file' in original && original.linked && !now) fs.linkSync(original.file, file);
    else writeOriginal(file, original);
    setAttributes(file, entry);
    done[now ? 'rewritten' : 'deleted'].push(path);
  }

  function restore(one: Wanted): void {
    const { path, area, original } = one;
    // What lay below a folder that has just gone went with it.
    const now = tree.folders.has(parentOf(path)) ? entryAt(root, path) : undefined;
    if (!original) {
      if (!now) return;
      clear(one);
      done.added.push(path);
    } else if (original.kind === 'folder') {
      makeFolder(path, area);
      folderModes.set(path, original);
    } else restoreFile(one, original, now);
    refresh(tree, path, area);
  }

  function restoreInLockedFolder(one: Wanted): void {
    const folder = parentOf(one.path);
    const entry = folder ? lastSeen(tree, folder) : entryAt(root, '');
    if (entry && !folderModes.has(folder)) folderModes.set(folder, entry);
    fs.chmodSync(locate(root, folder), OWNER_ALL);
    restore(one);
  }

  // Removing comes first, since on a full disk it makes room.
  const rank = ({ original }: Wanted) => (original ? 1 : 0);
  for (const one of [...wanted].sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1))) {
    try {
      try {
        restore(one);
      } catch (error) {
        if (codeOf(error) !== 'EACCES') throw error;
        restoreInLockedFolder(one);
      }
    } catch (error) {
      failures.push(error);
    }
  }
  for (const [path, entry] of [...folderModes].reverse()) {
    setAttributes(locate(root, path), entry);
    if (path) refresh(tree, path);
  }
  if (failures.length > 0) throw failures[0];
  return done;
}
