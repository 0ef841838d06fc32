import type { BaseFile, Change, ChangedFile, ChangeReader, Revision } from '../model/change.js';
import { decodeSource, type Source } from '../model/source.js';
import { git, gitBytes, gitFields } from '../system/git.js';
import { readAnyFile, readSource } from '../system/sources.js';
import { automaticBase, namedBase } from './base.js';
import { checkedOut, convertedAmong } from './filters.js';
import { findMoves } from './moves.js';
import { addedLines } from './patch.js';
import { changedLines } from './line-map.js';
import { everyLine } from './whole.js';

interface Entry {
  path: string;
  /** The path in the base; absent for a new file. */
  from?: string;
  untracked?: boolean;
  /** Git stores it, or stored it, in another form. */
  converted?: boolean;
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

/** Each costs two calls of git, which can run beside those of the others. */
const FILES_AT_ONCE = 4;

async function inBatches<T, U>(items: T[], read: (item: T) => Promise<U>): Promise<U[]> {
  const results: U[] = [];
  for (let at = 0; at < items.length; at += FILES_AT_ONCE)
    results.push(...(await Promise.all(items.slice(at, at + FILES_AT_ONCE).map(read))));
  return results;
}

interface Entries {
  entries: Entry[];
  deleted: string[];
}

function entriesOf(fields: string[], untracked: string[]): Entries {
  const entries: Entry[] = untracked.map((path) => ({ path, untracked: true }));
  const deleted: string[] = [];
  for (let at = 0; at < fields.length;) {
    const status = fields[at++] ?? '';
    const from = fields[at++] ?? '';
    const path = /^[RC]/.test(status) ? (fields[at++] ?? '') : from;
    if (status === 'D') deleted.push(path);
    else entries.push({ path, from: status === 'A' ? undefined : from });
  }
  return { entries, deleted };
}

/** Finding the base may take a look at the change too, and git is asked nothing twice. */
function entryLister(root: string): (base: string) => Promise<Entries> {
  let untracked: Promise<string[]> | undefined;
  const diffs = new Map<string, Promise<string[]>>();
  return async (base) => {
    const diff =
      diffs.get(base) ??
      gitFields(root, [...DIFF, '--name-status', '-z', '--ignore-submodules', base, '--']);
    diffs.set(base, diff);
    untracked ??= gitFields(root, ['ls-files', '-z', '--others', '--exclude-standard']);
    return entriesOf(...(await Promise.all([diff, untracked])));
  };
}

async function sourceAt(root: string, base: string, path: string): Promise<Source> {
  const name = `${base}:${path}`;
  const blob =
    (await checkedOut(root, path, name)) ?? (await gitBytes(root, ['cat-file', 'blob', name]));
  return decodeSource(path, blob ?? Buffer.alloc(0));
}

async function linesOf(
  root: string,
  base: string,
  entry: Entry,
  now: Source,
  before: Source | undefined,
): Promise<Set<number>> {
  const { path, from, untracked, converted } = entry;
  if (!before) return everyLine(now.text);
  // Git cannot count the lines of UTF-16, and takes a byte-order mark that comes or goes for an edit.
  if (untracked || converted || now.bom || before.bom) return changedLines(before.text, now.text);
  // Naming the blob keeps out whatever has since taken a moved file's place.
  const sides = from === path ? [base] : [`${base}:${from}`];
  return addedLines(await git(root, [...DIFF, ...PATCH, ...sides, '--', path]));
}

async function revisionOf(
  root: string,
  base: string,
  { path, from }: Partial<Entry>,
): Promise<Revision[]> {
  const now = path === undefined ? undefined : readAnyFile(root, path);
  if (path !== undefined && !now) return [];
  return [{ before: from === undefined ? undefined : await sourceAt(root, base, from), now }];
}

type Sides = Required<Pick<Change, 'gone' | 'revisions'>>;

function sidesOf(root: string, base: string, entries: Entry[], deleted: string[]): Sides {
  const sides: Partial<Entry>[] = [...entries, ...deleted.map((from) => ({ from }))];
  return {
    gone: sides.flatMap(({ path, from }) => (from && from !== path ? from : [])),
    async revisions(asked) {
      const own = sides.filter(({ path, from }) => [path, from].some((one) => one && asked(one)));
      return (await inBatches(own, (one) => revisionOf(root, base, one))).flat();
    },
  };
}

/**
 * The change from a base to the files on disk: commits, uncommitted edits and untracked files. For the
 * automatic base, uncommitted work that `counts` is taken like uncommitted source.
 */
export function localChange(
  ref: string | undefined,
  counts?: (revisions: Sides['revisions']) => Promise<boolean>,
): ChangeReader {
  return async (root, wanted) => {
    const changedSince = entryLister(root);
    async function hasSource(head: string): Promise<boolean> {
      const { entries, deleted } = await changedSince(head);
      if (entries.some(({ path }) => wanted(path))) return true;
      return counts?.(sidesOf(root, head, entries, deleted).revisions) ?? false;
    }
    const base = await (ref ? namedBase(root, ref) : automaticBase(root, hasSource));
    const { entries, deleted } = await changedSince(base.sha);
    const read = entries
      .filter(({ path }) => wanted(path))
      .map((entry) => ({ entry, now: readSource(root, entry.path) }));
    const readable = read.flatMap(({ entry, now }) => ('cause' in now ? [] : [{ entry, now }]));

    const added = new Map(
      readable.filter(({ entry }) => entry.untracked).map(({ now }) => [now.path, now.text]),
    );
    const gone = new Map<string, string>();
    const removed = readable.length > 0 ? deleted.filter(wanted) : [];
    for (const { path, text } of await inBatches(removed, (one) => sourceAt(root, base.sha, one)))
      gone.set(path, text);
    const moves = findMoves(added, gone);

    for (const from of moves.values()) gone.delete(from);

    const names = readable.flatMap(({ entry }) => (entry.from ? [entry.path, entry.from] : []));
    const filtered = await convertedAmong(root, [...new Set(names)]);
    const bases = [...gone].map(([from, text]): BaseFile => ({ from, text }));
    const files = await inBatches(readable, async ({ entry, now }): Promise<ChangedFile> => {
      const { path } = entry;
      const from = entry.from ?? moves.get(path);
      const before = from === undefined ? undefined : await sourceAt(root, base.sha, from);
      if (before && before.text !== now.text)
        bases.push({ from: before.path, to: path, text: before.text });
      const converted = filtered.has(path) || filtered.has(from ?? path);
      return {
        path,
        lines: await linesOf(root, base.sha, { ...entry, from, converted }, now, before),
      };
    });
    const notAssessed = read.flatMap(({ now }) => ('cause' in now ? [now] : []));
    return {
      base: base.name,
      paths: entries.map(({ path }) => path),
      files,
      bases,
      notAssessed,
      ...sidesOf(root, base.sha, entries, deleted),
    };
  };
}
