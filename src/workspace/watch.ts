/** Tells which folders of a large tree changed, so that a test run costs no look at all the rest. */
import fs from 'node:fs';
import { join } from 'node:path';
import { waitFor } from '../system/wait.js';
import type { Tree } from './inventory.js';
import { locate } from './names.js';

/** A smaller tree is read whole in about the time that asking takes. */
const LEAST_ENTRIES = 150;
/** Well below the length of the kernel's queue, past which events are dropped in silence. */
const MOST_EVENTS = 4096;
const FLUSH_MS = 1000;

export interface Watch {
  /** Watches a folder, anew if another stood there before. */
  add(path: string): void;
  /** The folders with a change since the last call, or nothing if any may have one. */
  changed(): Promise<ReadonlySet<string> | undefined>;
  close(): void;
}

export function watchTree({ root, folders }: Tree, scratch: string): Watch {
  const watchers = new Map<string, fs.FSWatcher>();
  const size = [...folders.values()].reduce((sum, { entries }) => sum + entries.size, 0);
  // Only inotify gives events in order, so that one of our own shows that all others have come.
  let usable = process.platform === 'linux' && size >= LEAST_ENTRIES;
  let dirty = new Set<string>();
  let events = 0;

  function close(): void {
    usable = false;
    for (const watcher of watchers.values()) watcher.close();
  }

  function watch(key: string, folder: fs.PathLike, heard: (name: string | null) => void): void {
    if (!usable) return;
    try {
      const watcher = fs.watch(folder, { persistent: false }, (_, name) => heard(name));
      watchers.get(key)?.close();
      watchers.set(key, watcher.on('error', close));
    } catch {
      close(); // The user's share of watches is used up.
    }
  }

  const add = (path: string) =>
    watch(path, locate(root, path), () => {
      events += 1;
      dirty.add(path);
    });

  const bell = usable ? fs.mkdtempSync(join(scratch, 'bell')) : '';
  let rings = 0;
  let onRing: (name: string | null) => void = () => undefined;
  watch('/', bell, (name) => onRing(name));
  for (const path of folders.keys()) add(path);

  return {
    add,
    close,
    async changed() {
      if (!usable) return undefined;
      const ring = String(++rings);
      let flushed = false;
      const heard = new Promise((resolve) => {
        onRing = (name) => name === ring && resolve((flushed = true));
      });
      fs.mkdirSync(join(bell, ring), { recursive: true });
      await waitFor(FLUSH_MS, heard);
      const changed = usable && flushed && events < MOST_EVENTS ? dirty : undefined;
      [dirty, events] = [new Set(), 0];
      return changed;
    },
  };
}
