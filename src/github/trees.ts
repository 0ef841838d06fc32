// Compares two commits file by file, for a change that is larger than GitHub lists.
import { findMoves } from '../changes/moves.js';
import { decodeSource } from '../model/source.js';
import type { Blobs } from './blobs.js';
import type { Comparison, Entry } from './comparison.js';

type Wanted = (path: string) => boolean;

/** Gives each added file that is a removed one, moved and perhaps edited, its earlier name. */
async function markMoves(added: Entry[], gone: Map<string, string>, blobs: Blobs, wanted: Wanted) {
  const goneById = new Map([...gone].map(([path, id]) => [id, path]));
  const move = (entry: Entry, from?: string) => {
    if (from && gone.delete(from))
      Object.assign(entry, { status: 'renamed', previous_filename: from });
  };
  for (const entry of added) move(entry, goneById.get(entry.sha!));

  const unmatched = added.filter(({ status, filename }) => status === 'added' && wanted(filename));
  const candidates = [...gone].filter(([path]) => wanted(path));
  if (unmatched.length === 0 || candidates.length === 0) return;
  async function textsOf(files: [string, string][]) {
    const texts = new Map<string, string>();
    for (const [path, id] of files) texts.set(path, decodeSource(path, await blobs.read(id)).text);
    return texts;
  }
  const texts = await textsOf(unmatched.map(({ filename, sha }) => [filename, sha!]));
  const moves = findMoves(texts, await textsOf(candidates));
  for (const entry of unmatched) move(entry, moves.get(entry.filename));
}

/** Every changed file. Those that GitHub did list keep their patches, which saves requests. */
export async function allEntries(
  comparison: Comparison,
  blobs: Blobs,
  wanted: Wanted,
): Promise<Entry[]> {
  if (!comparison.cutShort) return comparison.entries;
  const before = await blobs.treeOf(await comparison.mergeBase());
  const after = await blobs.treeOf(comparison.head);
  const listed = new Set(comparison.entries.map(({ filename }) => filename));
  const moved = new Set(comparison.entries.map((entry) => entry.previous_filename));

  const unlisted = [...after]
    .filter(([path, id]) => !listed.has(path) && before.get(path) !== id)
    .map(([filename, sha]) => ({
      filename,
      sha,
      status: before.has(filename) ? 'modified' : 'added',
    }));
  const gone = new Map([...before].filter(([path]) => !after.has(path) && !moved.has(path)));
  const added = unlisted.filter(({ status }) => status === 'added');
  await markMoves(added, gone, blobs, wanted);
  const removed = [...gone.keys()]
    .filter((filename) => !listed.has(filename))
    .map((filename) => ({ filename, sha: null, status: 'removed' }));
  return [...comparison.entries, ...unlisted, ...removed];
}
