/** The checkout as it was before any test ran, in `<state>/snapshot/`. */
import fs from 'node:fs';
import { join } from 'node:path';
import { codeOf, UserError } from '../model/errors.js';
import { readText, removeTree, replaceFile } from '../system/files.js';
import type { Pause } from '../system/pause.js';
import type { Area } from './areas.js';
import type { Place } from './home.js';
import { entryAt, isUnreadable, type Entry, type Tree } from './inventory.js';
import { childOf, locate } from './names.js';
import type { Original, Originals } from './put-back.js';

/** Smaller files go into one pack, since making a file costs more than reading one. */
const LARGEST_PACKED = 2 ** 18;
/** In each zone that can be made again, so much is saved by content, and the rest by hard link. */
const COPIED_BYTES_PER_ZONE = 32 * 2 ** 20;
const SPARE_BYTES = 2 ** 20;

/** An offset in the pack, a link's target, or a file of its own. */
type Saved = number | string | { id: number; linked?: true };

type Row = [name: string, saved: Saved | null, ...Entry[keyof Entry][]];
const FIELDS = ['kind', 'mode', 'size', 'ino', 'uid', 'gid', 'mtimeMs', 'ctimeMs'] as const;

interface Index {
  version: 2;
  rootMode: number;
  shared?: string[];
  folders: [path: string, area: Area | null, rows: Row[]][];
}

export interface Snapshot {
  rootMode: number;
  /** The files that other processes were writing. */
  shared: ReadonlySet<string>;
  folders: Tree['folders'];
  originals: Originals;
}

const folderOf = (state: string) => join(state, 'snapshot');
const indexFile = (state: string) => join(folderOf(state), 'index.json');

export const hasSnapshot = (state: string): boolean => fs.existsSync(indexFile(state));

export function removeSnapshot(state: string): void {
  // The index goes first: without it, half a snapshot is never read.
  fs.rmSync(indexFile(state), { force: true });
  removeTree(folderOf(state));
}

function originalsIn(state: string, saves: ReadonlyMap<string, Saved>): Originals {
  const folder = folderOf(state);
  return (path, { size, mtimeMs }): Original | undefined => {
    const saved = saves.get(path);
    if (saved === undefined) return undefined;
    if (typeof saved === 'string') return { target: saved };
    if (typeof saved === 'object') {
      const now = entryAt(folder, String(saved.id));
      // Utimes rounds, and a write through the other name spoils both.
      const spoilt = saved.linked && (now?.size !== size || Math.abs(now.mtimeMs - mtimeMs) > 0.01);
      return spoilt ? undefined : { file: join(folder, String(saved.id)), linked: saved.linked };
    }
    const content = Buffer.alloc(size);
    const pack = fs.openSync(join(folder, 'pack'), 'r');
    try {
      return fs.readSync(pack, content, 0, size, saved) === size ? { content } : undefined;
    } finally {
      fs.closeSync(pack);
    }
  };
}

function requireRoom({ root, state }: Place, { folders }: Tree): void {
  let needed = SPARE_BYTES;
  for (const { area, entries } of folders.values())
    if (!area) for (const { kind, size } of entries.values()) if (kind === 'file') needed += size;
  const { bavail, bsize } = fs.statfsSync(state);
  if (needed <= bavail * bsize) return;
  throw new UserError(
    `Saving the files of ${root} takes ${Math.ceil(needed / 2 ** 20)} MB in ${state}. Free some disk space, or set BUGBAIT_CACHE to a folder on a larger disk.`,
  );
}

export async function takeSnapshot(
  place: Place,
  tree: Tree,
  shared: ReadonlySet<string>,
  pause: Pause,
): Promise<Originals> {
  const folder = folderOf(place.state);
  requireRoom(place, tree);
  fs.mkdirSync(folder);
  const pack = fs.openSync(join(folder, 'pack'), 'w');
  const saves = new Map<string, Saved>();
  const copied = new Map<string, number>();
  let offset = 0;

  function tryLink(path: string, entry: Entry, id: number): boolean {
    try {
      fs.linkSync(locate(tree.root, path), join(folder, String(id)));
    } catch {
      return false; // Another disk, or another's file.
    }
    Object.assign(entry, entryAt(tree.root, path));
    return true;
  }

  function save(path: string, entry: Entry, area?: Area): Saved {
    const file = locate(tree.root, path);
    const id = saves.size;
    if (entry.kind === 'link') return fs.readlinkSync(file);
    if (area && area.zone !== 'foreign') {
      const total = (copied.get(area.zone) ?? 0) + entry.size;
      if (total > COPIED_BYTES_PER_ZONE && tryLink(path, entry, id)) return { id, linked: true };
      copied.set(area.zone, total);
    }
    if (entry.size > LARGEST_PACKED) {
      fs.copyFileSync(file, join(folder, String(id)), fs.constants.COPYFILE_FICLONE);
      return { id };
    }
    const content = fs.readFileSync(file);
    fs.writeFileSync(pack, content);
    entry.size = content.length;
    offset += content.length;
    return offset - content.length;
  }

  const index: Index = { version: 2, rootMode: tree.rootMode, shared: [...shared], folders: [] };
  try {
    for (const [at, { area, entries }] of tree.folders) {
      const rows: Row[] = [];
      for (const [name, entry] of entries) {
        const path = childOf(at, name);
        try {
          if (entry.kind !== 'folder') saves.set(path, save(path, entry, area));
        } catch (error) {
          if (!isUnreadable(error) && codeOf(error) !== 'EBUSY') throw error;
        }
        rows.push([name, saves.get(path) ?? null, ...FIELDS.map((field) => entry[field])]);
      }
      index.folders.push([at, area ?? null, rows]);
      await pause();
    }
  } finally {
    fs.closeSync(pack);
  }
  replaceFile(indexFile(place.state), JSON.stringify(index));
  return originalsIn(place.state, saves);
}

function parseIndex(file: string): Index {
  let index: Index | undefined;
  try {
    index = JSON.parse(readText(file) ?? '') as Index;
  } catch {
    // Refused below.
  }
  if (index?.version === 2) return index;
  throw new UserError(
    `${file} is damaged, or comes from a newer bugbait. Nothing was changed. Restore with that version, or check your files with git status and delete it.`,
  );
}

export function readSnapshot(state: string): Snapshot {
  const { rootMode, shared, folders: stored } = parseIndex(indexFile(state));
  const saves = new Map<string, Saved>();
  const folders: Tree['folders'] = new Map();
  for (const [at, area, rows] of stored) {
    const entries = new Map<string, Entry>();
    for (const [name, saved, ...values] of rows) {
      if (saved !== null) saves.set(childOf(at, name), saved);
      const fields = FIELDS.map((field, column) => [field, values[column]]);
      entries.set(name, Object.fromEntries(fields) as Entry);
    }
    folders.set(at, { area: area ?? undefined, entries });
  }
  return { rootMode, shared: new Set(shared), folders, originals: originalsIn(state, saves) };
}
