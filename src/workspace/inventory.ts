/** What a tree held when it was last looked at, and how it has changed since. */
import fs from 'node:fs';
import { codeOf } from '../model/errors.js';
import { releaseOptimiser } from '../system/optimiser.js';
import { BYTECODE, type Area, type AreaFinder } from './areas.js';
import { childOf, locate, nameOf, namesIn, parentOf } from './names.js';

export interface Entry {
  kind: 'file' | 'link' | 'folder';
  mode: number;
  size: number;
  ino: number;
  uid: number;
  gid: number;
  mtimeMs: number;
  ctimeMs: number;
}

export interface Folder {
  area?: Area;
  entries: Map<string, Entry>;
}

export interface Tree {
  root: string;
  rootMode: number;
  folders: Map<string, Folder>;
  areaOf: AreaFinder;
  /** Whether the folders of an area are left out. */
  skips?(area: Area | undefined): boolean;
}

export interface Difference {
  path: string;
  area?: Area;
  before?: Entry;
  after?: Entry;
}

export const OWNER_ALL = 0o700;

/** A tree with more is large, and reading it is long work. */
const MANY_FOLDERS = 500;

export const isUnreadable = (error: unknown): boolean =>
  ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ENAMETOOLONG'].includes(codeOf(error) ?? '');

/** Nothing for what is absent, unreadable, or a socket, pipe or device. */
export function entryAt(root: string, path: string): Entry | undefined {
  try {
    const stats = fs.lstatSync(locate(root, path), { throwIfNoEntry: false });
    if (!stats) return undefined;
    const kind = stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'link';
    if (kind === 'link' && !stats.isSymbolicLink()) return undefined;
    const { size, ino, uid, gid, mtimeMs, ctimeMs } = stats;
    return { kind, mode: stats.mode & 0o7777, size, ino, uid, gid, mtimeMs, ctimeMs };
  } catch (error) {
    if (isUnreadable(error)) return undefined;
    throw error;
  }
}

export function readableNames(root: string, folder: string): string[] | undefined {
  try {
    return namesIn(root, folder);
  } catch (error) {
    if (isUnreadable(error)) return undefined;
    throw error;
  }
}

export const lastSeen = ({ folders }: Tree, path: string): Entry | undefined =>
  folders.get(parentOf(path))?.entries.get(nameOf(path));

function isSame(a: Entry, b: Entry): boolean {
  if (a.kind !== b.kind || a.mode !== b.mode) return false;
  if (a.kind === 'folder') return true;
  return a.ctimeMs === b.ctimeMs && a.mtimeMs === b.mtimeMs && a.size === b.size && a.ino === b.ino;
}

/** Drops a folder and all below it from the inventory. */
export function forgetFolder(tree: Tree, path: string, lost?: Difference[]): void {
  const folder = tree.folders.get(path);
  tree.folders.delete(path);
  for (const [name, before] of folder?.entries ?? []) {
    const child = childOf(path, name);
    lost?.push({ path: child, before, area: tree.folders.get(child)?.area ?? folder?.area });
    if (before.kind === 'folder') forgetFolder(tree, child, lost);
  }
}

/** Records one path as it is now, after bugbait itself has written it. */
export function refresh(tree: Tree, path: string, area?: Area): void {
  const entry = entryAt(tree.root, path);
  const entries = tree.folders.get(parentOf(path))?.entries;
  if (entry) entries?.set(nameOf(path), entry);
  else entries?.delete(nameOf(path));
  if (entry?.kind !== 'folder') forgetFolder(tree, path);
  else if (!tree.folders.has(path)) tree.folders.set(path, { area, entries: new Map() });
}

function openRoot({ root, rootMode }: Tree): void {
  const entry = entryAt(root, '');
  if (entry?.kind !== 'folder') {
    fs.rmSync(root, { force: true });
    fs.mkdirSync(root, { recursive: true });
  }
  if (entry?.kind !== 'folder' || entry.mode !== rootMode) fs.chmodSync(root, rootMode);
}

/**
 * Brings the inventory up to date, and gives what differed, a folder before its entries. With
 * `only`, other folders are taken to be as they were. `onFolder` hears of each one that is read.
 */
export function rescan(
  tree: Tree,
  only?: ReadonlySet<string>,
  onFolder?: (path: string) => void,
): Difference[] {
  const { root, folders } = tree;
  const found: Difference[] = [];

  function read(path: string, deep: boolean): Area | undefined {
    if (folders.size > MANY_FOLDERS) releaseOptimiser();
    const names = readableNames(root, path);
    const known = folders.get(path);
    if (!names) return known?.area;
    const area = known?.area ?? tree.areaOf(path, names, folders.get(parentOf(path))?.area);
    if (tree.skips?.(area)) return area;
    const earlier = known?.entries ?? new Map<string, Entry>();
    const entries = new Map<string, Entry>();
    folders.set(path, { area, entries });
    onFolder?.(path);
    for (const name of new Set([...names, ...earlier.keys()])) {
      if (name === BYTECODE) continue;
      const child = childOf(path, name);
      const [before, after] = [earlier.get(name), entryAt(root, child)];
      if (after) entries.set(name, after);
      else if (!before) continue;
      const differs = !before || !after || !isSame(before, after);
      const difference = { path: child, before, after, area: folders.get(child)?.area ?? area };
      if (differs) found.push(difference);
      if (after?.kind !== 'folder') {
        if (before?.kind === 'folder') forgetFolder(tree, child, found);
        continue;
      }
      // A folder that the tests have locked must still be looked into.
      if (before && differs && (after.mode & OWNER_ALL) !== OWNER_ALL)
        fs.chmodSync(locate(root, child), after.mode | OWNER_ALL);
      if (deep || differs || before.ino !== after.ino) difference.area = read(child, true);
    }
    return area;
  }

  openRoot(tree);
  if (!only) read('', true);
  for (const path of [...(only ?? [])].sort()) if (folders.has(path)) read(path, false);
  return found;
}
