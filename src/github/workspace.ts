import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert, convertedAmong } from '../changes/filters.js';
import { changedLines, mapLines } from '../changes/line-map.js';
import { addedLines, beforePatch } from '../changes/patch.js';
import type { BaseFile, Change } from '../model/change.js';
import { UserError } from '../model/errors.js';
import { decodeSource } from '../model/source.js';
import { tryGit } from '../system/git.js';
import { blobId, type Blobs } from './blobs.js';
import type { Comparison, Entry } from './comparison.js';
import { statusOf } from './failure.js';
import { readRevisions } from './revisions.js';
import { allEntries } from './trees.js';

/** Testing other code than the pull request's would give a verdict about that other code. */
export async function requireCheckedOut(root: string, head: string): Promise<void> {
  // The raw format names a commit's parents even where a shallow clone lacks them.
  const history = await tryGit(root, ['log', '-100', '--pretty=raw', '--no-color', 'HEAD', '--']);
  if (new RegExp(`^(commit|parent) ${head}\\b`, 'm').test(history ?? '')) return;
  if ((await tryGit(root, ['merge-base', '--is-ancestor', head, 'HEAD'])) !== undefined) return;
  throw new UserError(
    `The workspace does not contain the pull request's commit ${head.slice(0, 7)}. Run actions/checkout before this step, without a \`ref\` or with the pull request's head as its \`ref\`.`,
  );
}

function textOf(bytes: Buffer): string {
  return decodeSource('', bytes).text;
}

function exists(path: string): 'file' | 'other' | undefined {
  try {
    return lstatSync(path).isFile() ? 'file' : 'other';
  } catch {
    return undefined;
  }
}

/** Each deleted file that has no patch may cost a request. */
const MOST_DELETED_TO_READ = 50;

/** Finds the comparison's changed lines, which count the head's lines, in the files on disk. */
export async function locateInWorkspace(
  comparison: Comparison,
  blobs: Blobs,
  root: string,
  wanted: (path: string) => boolean,
): Promise<Omit<Change, 'base'>> {
  const entries = await allEntries(comparison, blobs, wanted);
  const present = entries.filter((entry) => entry.status !== 'removed');
  const bases: BaseFile[] = [];
  const change: Omit<Change, 'base'> = {
    paths: present.map((entry) => entry.filename),
    files: [],
    bases,
    notAssessed: [],
    gone: entries.flatMap((entry) =>
      entry.status === 'removed'
        ? entry.filename
        : entry.status === 'renamed'
          ? entry.previous_filename!
          : [],
    ),
    revisions: (asked) => readRevisions({ ...comparison, entries }, blobs, root, asked),
  };

  const names = entries.flatMap((entry) => [entry.filename, entry.previous_filename ?? []].flat());
  const converted = await convertedAmong(root, names.filter(wanted));

  async function textAt(path: string, id: string): Promise<string> {
    const stored = await blobs.read(id);
    return textOf(converted.has(path) ? await convert(root, path, stored) : stored);
  }

  async function headLines(entry: Entry, id: string, headText: () => Promise<string>) {
    if (entry.patch) return addedLines(entry.patch);
    if (entry.status === 'added') return changedLines('', await headText());
    const path = entry.previous_filename ?? entry.filename;
    const earlier = await blobs.idAt(await comparison.mergeBase(), path);
    if (earlier === id) return new Set<number>();
    const text = await textAt(path, earlier);
    bases.push({ from: path, to: entry.filename, text });
    return changedLines(text, await headText());
  }

  /** For a comparison that counts the test merge's lines, which reviewers do not see. */
  async function toReviewedLines(path: string, bytes: Buffer) {
    const id = comparison.reviewed && (await blobs.treeOf(comparison.reviewed)).get(path);
    if (!id || id === blobId(bytes)) return undefined;
    return mapLines(await textAt(path, id), textOf(bytes)).toHead;
  }

  async function locate(listed: Entry): Promise<void> {
    const path = listed.filename;
    const kind = exists(join(root, path));
    if (!kind) {
      const cause = 'not in the workspace: the base moved it, or the checkout left it out';
      change.notAssessed.push({ file: path, cause });
    }
    if (kind !== 'file') return;
    const bytes = readFileSync(join(root, path));
    const text = textOf(bytes);
    if (!listed.patch && text.includes('\0')) return;

    const id = listed.sha ?? (await blobs.idAt(comparison.head, path));
    const isAsStored = blobId(bytes) === id;
    const isConverted = !isAsStored && converted.has(path);
    // GitHub's patch is of the stored form.
    const entry = isConverted ? { ...listed, patch: undefined } : listed;
    const sameAsHead =
      isAsStored || (isConverted && (await tryGit(root, ['hash-object', '--', path])) === id);
    let fetched: Promise<string> | undefined;
    const headText = async () => (sameAsHead ? text : (fetched ??= textAt(path, id)));
    const lines = await headLines(entry, id, headText);
    if (entry.patch && entry.status !== 'added') {
      // Undone in the merged file, the patch leaves the base's own edits on both sides.
      const before =
        beforePatch(text, entry.patch) ??
        (lines.size > 0 ? beforePatch(await headText(), entry.patch) : undefined);
      const from = entry.previous_filename ?? path;
      if (before !== undefined && entry.status !== 'copied')
        bases.push({ from, to: path, text: before });
    }
    if (lines.size === 0) return;
    const toHeadLine = await toReviewedLines(path, bytes);
    if (sameAsHead) return void change.files.push({ path, lines, toHeadLine });

    const map = mapLines(await headText(), text);
    const lost = [...lines].find((line) => map.toWorkspace(line) === undefined);
    if (lost !== undefined) {
      const cause = `changed lines from line ${lost} differ in the workspace, so some were left out: did an earlier step rewrite the file?`;
      change.notAssessed.push({ file: path, cause });
    }
    const found = new Set([...lines].flatMap((line) => map.toWorkspace(line) ?? []));
    if (found.size > 0)
      change.files.push({ path, lines: found, toHeadLine: toHeadLine ?? map.toHead });
  }

  for (const entry of present) if (wanted(entry.filename)) await locate(entry);

  /** Code may have moved out of a deleted file. If that cannot be read, the code counts as new. */
  async function readDeleted(deleted: Entry[]): Promise<void> {
    for (const { filename: from, patch } of deleted) {
      const text = patch && beforePatch('', patch);
      if (text) bases.push({ from, text });
    }
    const unpatched = deleted.filter(({ patch }) => !patch).slice(0, MOST_DELETED_TO_READ);
    try {
      for (const { filename: from } of unpatched) {
        const id = await blobs.idAt(await comparison.mergeBase(), from);
        bases.push({ from, text: await textAt(from, id) });
      }
    } catch (error) {
      if (!(error instanceof UserError) && statusOf(error) === undefined) throw error;
    }
  }
  if (change.files.length > 0)
    await readDeleted(
      entries
        .filter(({ status, filename }) => status === 'removed' && wanted(filename))
        .map((entry) => (converted.has(entry.filename) ? { ...entry, patch: undefined } : entry)),
    );
  return change;
}
