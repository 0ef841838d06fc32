import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ChangedFile, ChangeReader } from '../model/change.js';
import { decodeSource } from '../model/source.js';
import { git, gitBytes, gitFields } from '../system/git.js';
import { automaticBase, namedBase } from './base.js';
import { addedLines } from './patch.js';
import { editedLines, lineCount } from './text-diff.js';

interface Entry {
  path: string;
  /** The path in the base; absent for a new file. */
  from?: string;
}

/** Pinned, because each of these can be configured otherwise. */
const DIFF = ['diff', '--no-color', '--no-ext-diff', '--no-textconv', '--no-relative', '-M', '-l0'];
const PATCH = [
  '-U0',
  '--inter-hunk-context=0',
  '--text',
  '--ignore-cr-at-eol',
  '--diff-algorithm=myers',
];

/** Far above what can be parsed; only keeps a huge file out of memory. */
const LARGEST_READ = 64 * 1024 * 1024;

async function changedEntries(root: string, base: string): Promise<Entry[]> {
  const [fields, untracked] = await Promise.all([
    gitFields(root, [...DIFF, '--name-status', '-z', '--ignore-submodules', base, '--']),
    gitFields(root, ['ls-files', '-z', '--others', '--exclude-standard']),
  ]);
  const entries = new Map<string, Entry>();
  for (let at = 0; at < fields.length;) {
    const status = fields[at++] ?? '';
    const from = fields[at++] ?? '';
    const path = /^[RC]/.test(status) ? (fields[at++] ?? '') : from;

    if (status !== 'D') entries.set(path, { path, from: status === 'A' ? undefined : from });
  }
  for (const path of untracked) entries.set(path, { path });
  return [...entries.values()];
}

async function changedLines(root: string, base: string, entry: Entry): Promise<Set<number>> {
  const { path, from } = entry;
  const stats = lstatSync(join(root, path), { throwIfNoEntry: false });
  // Such a file is refused later, with its cause.
  if (!stats?.isFile() || stats.size > LARGEST_READ) return new Set([1]);

  const now = decodeSource(path, readFileSync(join(root, path)));
  if (!from) return new Set(Array.from({ length: lineCount(now.text) }, (_, index) => index + 1));
  // Git cannot count the lines of UTF-16, and takes a new byte-order mark for an edit.
  if (now.bom) {
    const before = await gitBytes(root, ['cat-file', 'blob', `${base}:${from}`]);
    return editedLines(decodeSource(from, before ?? Buffer.alloc(0)).text, now.text);
  }
  return addedLines(await git(root, [...DIFF, ...PATCH, base, '--', from, path]));
}

/** The change from a base to the files on disk: commits, uncommitted edits and untracked files. */
export function localChange(ref: string | undefined): ChangeReader {
  return async (root, wanted) => {
    const hasSource = async (head: string) =>
      (await changedEntries(root, head)).some(({ path }) => wanted(path));
    const base = await (ref ? namedBase(root, ref) : automaticBase(root, hasSource));
    const entries = await changedEntries(root, base.sha);
    const files: ChangedFile[] = [];
    for (const entry of entries.filter(({ path }) => wanted(path))) {
      files.push({ path: entry.path, lines: await changedLines(root, base.sha, entry) });
    }
    return { base: base.name, paths: entries.map(({ path }) => path), files, notAssessed: [] };
  };
}
