/** Where a damaged copy gets its files back from, although the checkout may be changing meanwhile. */
import fs from 'node:fs';
import { isInGit } from '../areas.js';
import type { GitView } from '../git-view.js';
import { entryAt, type Entry, type Tree } from '../inventory.js';
import { childOf, locate, nameOf, parentOf } from '../names.js';
import type { Original, Originals } from '../put-back.js';
import { contentFor } from './content.js';
import { stampOf } from './manifest.js';
import type { Mirrored } from './mirror.js';

/** The files that changed last are the ones most likely to change again. */
const MOST_HELD = 2000;
const LARGEST_HELD = 2 ** 20;
const MOST_BYTES_HELD = 64 * 2 ** 20;

function hold({ root, folders }: Tree): Map<string, Original> {
  const held = new Map<string, Original>();
  const read = (path: string, { kind }: Entry) => {
    const file = locate(root, path);
    held.set(
      path,
      kind === 'link' ? { target: fs.readlinkSync(file) } : { content: fs.readFileSync(file) },
    );
  };
  const recent: [string, string, Entry][] = [];
  for (const [folder, { area, entries }] of folders) {
    if (area) continue;
    const isGits = isInGit(folder);
    for (const [name, entry] of entries) {
      if (entry.kind === 'folder') continue;
      if (isGits) read(childOf(folder, name), entry);
      else if (entry.size <= LARGEST_HELD) recent.push([folder, name, entry]);
    }
  }
  let bytes = 0;
  recent.sort((a, b) => b[2].mtimeMs - a[2].mtimeMs);
  for (const [folder, name, entry] of recent.slice(0, MOST_HELD))
    if ((bytes += entry.size) <= MOST_BYTES_HELD) read(childOf(folder, name), entry);
  return held;
}

export function originalsOf(
  { root, tree, view }: { root: string; tree: Tree; view: GitView },
  { manifest, young }: Mirrored,
  pinned: ReadonlyMap<string, Buffer>,
): Originals {
  const held = hold(tree);
  const areas = new Map([...tree.folders].map(([path, { area }]) => [path, area]));
  for (const [path, content] of pinned) held.set(path, { content });
  return (path) => {
    if (held.has(path)) return held.get(path);
    const entry = entryAt(root, path);
    if (!entry || entry.kind === 'folder') return undefined;
    const copied = young.get(path) ?? manifest.get(parentOf(path))?.get(nameOf(path))?.[0];
    // A later version of a source or a test would change the verdicts.
    if (copied !== stampOf(entry) && !view.isIgnored(path)) return undefined;
    return contentFor({ root, copy: tree.root }, path, entry, areas.get(parentOf(path)));
  };
}
