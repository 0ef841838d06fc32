/** Brings a copy up to date with the checkout. It writes only the files that differ. */
import fs from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '../../system/files.js';
import type { Pause } from '../../system/pause.js';
import { areaFinder, BYTECODE, isToolState, type Area } from '../areas.js';
import type { Freshener } from '../freshness.js';
import type { GitView } from '../git-view.js';
import { entryAt, isUnreadable, OWNER_ALL, readableNames } from '../inventory.js';
import type { Entry, Tree } from '../inventory.js';
import { childOf, locate } from '../names.js';
import { holds, writeOriginal } from '../put-back.js';
import { contentFor } from './content.js';
import { stampOf, type Manifest, type Stamps } from './manifest.js';

/** A file this young could change again and keep its times. */
const SETTLING_MS = 2000;

export interface Mirroring {
  root: string;
  /** The copy, whose inventory is filled on the way. */
  tree: Tree;
  earlier: Manifest;
  /** Contents that the copy gets whatever the checkout has by now. */
  pinned: ReadonlyMap<string, Buffer>;
  view: GitView;
  freshener: Freshener;
  pause: Pause;
}

export interface Mirrored {
  manifest: Manifest;
  /** The files that were too young for the manifest to vouch for, with their stamps. */
  young: Map<string, number>;
  /** The folders whose `.git` is still to be made. */
  repositories: string[];
  /** What only the copy has. */
  extras: string[];
  /** A file has gone, or an ignored one has changed, so what was built in the copy may be stale. */
  outdatesBuilds: boolean;
}

export async function mirror(setting: Mirroring): Promise<Mirrored> {
  const { root, tree, earlier, pinned, view, freshener, pause } = setting;
  const copy = tree.root;
  const areaOf = areaFinder(root, view);
  const began = Date.now();
  const done: Mirrored = {
    manifest: new Map(),
    young: new Map(),
    repositories: [],
    extras: [],
    outdatesBuilds: false,
  };

  function update(path: string, entry: Entry, twin: Entry | undefined, area?: Area): void {
    const content = pinned.get(path);
    const original = content ? { content } : contentFor({ root, copy }, path, entry, area);
    const file = locate(copy, path);
    if (twin && (twin.kind === 'link' || twin.mode === entry.mode) && holds(file, twin, original))
      return;
    const isIgnored = area !== undefined || view.isIgnored(path);
    const freshens = earlier.size > 0 && !isIgnored && typeof file === 'string';
    if (twin && isIgnored) done.outdatesBuilds = true;
    if (twin?.kind === 'file' && freshens) freshener.remember(file);
    if (twin) removeTree(file);
    if ('target' in original && process.platform === 'win32') {
      const isFolder = fs.statSync(join(root, path), { throwIfNoEntry: false })?.isDirectory();
      return fs.symlinkSync(original.target, file, isFolder ? 'junction' : undefined);
    }
    writeOriginal(file, original);
    if (entry.kind === 'link') return;
    fs.chmodSync(file, entry.mode);
    // The checkout's time may be older than what was built in the copy since.
    if (freshens) freshener.freshen(file);
    else fs.utimesSync(file, began / 1000, entry.mtimeMs / 1000);
  }

  /** Packages take long to compile. What pytest rewrote remembers its path, and stays behind. */
  function seedBytecode(path: string): void {
    fs.mkdirSync(locate(copy, path));
    for (const name of readableNames(root, path) ?? []) {
      const file = childOf(path, name);
      if (name.includes('-pytest-') || entryAt(root, file)?.kind !== 'file') continue;
      writeOriginal(locate(copy, file), { file: locate(root, file) });
    }
  }

  async function syncFolder(folder: string, names: string[], isNew: boolean, area?: Area) {
    const entries = new Map<string, Entry>();
    const stamps = new Map<string, Stamps>();
    const known = earlier.get(folder);
    tree.folders.set(folder, { area, entries });
    done.manifest.set(folder, stamps);

    async function syncSubfolder(path: string, { mode }: Entry, twin?: Entry): Promise<boolean> {
      const inner = readableNames(root, path);
      const own = inner && areaOf(path, inner, area);
      if (!inner || isToolState(own)) return false;
      const isThere = twin?.kind === 'folder';
      if (twin && !isThere) removeTree(locate(copy, path));
      if (!isThere) fs.mkdirSync(locate(copy, path));
      if (!isThere || twin.mode !== (mode | OWNER_ALL))
        fs.chmodSync(locate(copy, path), mode | OWNER_ALL);
      await syncFolder(path, inner, !isThere, own);
      return true;
    }

    for (const name of names) {
      const path = childOf(folder, name);
      const entry = entryAt(root, path);
      if (!entry) continue;
      if (name === '.git' && area?.zone !== 'packages') {
        done.repositories.push(folder);
        continue;
      }
      let twin = isNew ? undefined : entryAt(copy, path);
      try {
        if (name === BYTECODE) {
          if (isNew && area?.zone === 'packages') seedBytecode(path);
          continue;
        }
        const [was, twinWas] = known?.get(name) ?? [];
        const stamp = stampOf(entry);
        if (entry.kind === 'folder') {
          if (!(await syncSubfolder(path, entry, twin))) continue;
          twin = entryAt(copy, path);
        } else if (!twin || was !== stamp || twinWas !== stampOf(twin) || pinned.has(path)) {
          update(path, entry, twin, area);
          twin = entryAt(copy, path);
          await pause();
        }
        if (!twin) continue;
        entries.set(name, twin);
        const isYoung = entry.ctimeMs > began - SETTLING_MS || pinned.has(path);
        if (isYoung) done.young.set(path, stamp);
        stamps.set(name, [isYoung ? 0 : stamp, stampOf(twin)]);
      } catch (error) {
        // What has just gone, or cannot be read, is of no use to the tests either.
        if (!isUnreadable(error)) throw error;
      }
    }

    for (const name of isNew ? [] : (readableNames(copy, folder) ?? [])) {
      if (entries.has(name) || name === BYTECODE) continue;
      const path = childOf(folder, name);
      if (known?.has(name)) done.outdatesBuilds = true;
      if (known?.has(name) || name === '.git') removeTree(locate(copy, path));
      else done.extras.push(path);
    }
    await pause();
  }

  await syncFolder('', readableNames(root, '') ?? [], false);
  return done;
}
