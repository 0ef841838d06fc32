// Both sides of changed files, for a checkout that may lack the base.
import { convert, convertedAmong } from '../changes/filters.js';
import { mapLines } from '../changes/line-map.js';
import { beforePatch } from '../changes/patch.js';
import type { Revision } from '../model/change.js';
import { UserError } from '../model/errors.js';
import { decodeSource, encodeSource, type Source } from '../model/source.js';
import { readAnyFile } from '../system/sources.js';
import { blobId, type Blobs } from './blobs.js';
import type { Comparison, Entry } from './comparison.js';
import { explainFailure, statusOf } from './failure.js';

const pathsOf = ({ filename, previous_filename }: Entry) =>
  [filename, previous_filename ?? []].flat();

export async function readRevisions(
  comparison: Comparison,
  blobs: Blobs,
  root: string,
  wanted: (path: string) => boolean,
): Promise<Revision[]> {
  const entries = comparison.entries.filter((entry) => pathsOf(entry).some(wanted));
  const converted = await convertedAmong(root, entries.flatMap(pathsOf));

  async function sourceOf(path: string, id: string): Promise<Source> {
    const stored = await blobs.read(id);
    return decodeSource(path, converted.has(path) ? await convert(root, path, stored) : stored);
  }

  /** Undone in the merged file, the patch leaves the base's own edits on both sides. */
  async function beforeOf({ filename, previous_filename, patch }: Entry, now?: Source) {
    const path = previous_filename ?? filename;
    const blank = now ?? decodeSource(path, Buffer.alloc(0));
    const text = patch && !converted.has(path) ? beforePatch(blank.text, patch) : undefined;
    if (text !== undefined) return { ...blank, path, text };
    return sourceOf(path, await blobs.idAt(await comparison.mergeBase(), path));
  }

  async function toHeadLineOf({ filename, sha }: Entry, now: Source) {
    const id = comparison.reviewed ? (await blobs.treeOf(comparison.reviewed)).get(filename) : sha;
    if (!id || id === blobId(encodeSource(now, now.text))) return undefined;
    return mapLines((await sourceOf(filename, id)).text, now.text).toHead;
  }

  const revisions: Revision[] = [];
  try {
    for (const entry of entries) {
      const now = entry.status === 'removed' ? undefined : readAnyFile(root, entry.filename);
      if (!now && entry.status !== 'removed') continue;
      const before = /^(added|copied)$/.test(entry.status) ? undefined : await beforeOf(entry, now);
      revisions.push({ before, now, toHeadLine: now && (await toHeadLineOf(entry, now)) });
    }
  } catch (error) {
    if (statusOf(error) === undefined) throw error;
    throw new UserError(
      `Could not read the base's files: ${explainFailure(error, '`contents: read`')}`,
    );
  }
  return revisions;
}
