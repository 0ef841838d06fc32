/** A copy of the user's files from before any test ran, in `<state>/snapshot/`. */
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, messageOf, UserError } from '../model/errors.js';
import { crossesLink, moveTree, readText, replaceFile, stagingPath, statOf } from './files.js';
import { listFiles } from './git.js';
import { keep, keptFolder, type Place } from './journal.js';
import { TOOLCHAINS } from './toolchains/index.js';

const LARGEST_FILE = 64 * 2 ** 20;
const LARGEST_TOTAL = 2 ** 30;

export interface Saved {
  path: string;
  /** The copy's name in the snapshot. */
  id: number;
  mode: number;
  /** The target, for a symbolic link. */
  link?: string;
  /** While the file shows this signature, it need not be read. */
  signature: string;
}

export const snapshotFolder = ({ state }: Place): string => join(state, 'snapshot');
const indexFile = (place: Place) => join(snapshotFolder(place), 'index.json');
const copyOf = (place: Place, { id }: Saved) => join(snapshotFolder(place), String(id));

function signatureOf(stats: fs.Stats | undefined): string {
  return stats ? [stats.ino, stats.size, stats.mode, stats.mtimeMs, stats.ctimeMs].join() : '';
}

/** Tracked files, and untracked ones that git does not ignore. */
export async function userFiles(root: string): Promise<string[]> {
  const paths = await listFiles(root, ['--cached', '--others', '--exclude-standard']);
  return paths.filter((path) => !TOOLCHAINS.some(({ litter }) => litter?.test(path)));
}

/** Copies one file into the snapshot. Gives nothing for what is absent, special or unreadable. */
export function save(place: Place, path: string, id: number): Saved | undefined {
  const file = join(place.root, path);
  const stats = statOf(file);
  if (!stats) return undefined;
  const saved = { path, id, mode: stats.mode & 0o7777, signature: signatureOf(stats) };
  if (stats.isSymbolicLink()) return { ...saved, link: fs.readlinkSync(file) };
  if (!stats.isFile()) return undefined;
  try {
    fs.rmSync(copyOf(place, saved), { force: true });
    fs.copyFileSync(file, copyOf(place, saved), fs.constants.COPYFILE_FICLONE);
    return saved;
  } catch (error) {
    if (codeOf(error) === 'EACCES' || codeOf(error) === 'ENOENT') return undefined;
    throw new UserError(
      `Could not save a copy of ${path} in ${place.state}. Free some disk space. ${messageOf(error)}`,
    );
  }
}

/** Saves the smallest files first, up to the limits. */
export function takeSnapshot(
  place: Place,
  paths: string[],
): { files: Saved[]; tooLarge: string[] } {
  fs.mkdirSync(snapshotFolder(place), { recursive: true });
  const linked = new Set(
    [...new Set(paths.map(dirname))].filter((folder) => crossesLink(place.root, folder)),
  );
  const sized = paths
    .filter((path) => !linked.has(dirname(path)))
    .map((path) => ({ path, size: statOf(join(place.root, path))?.size ?? 0 }))
    .sort((a, b) => a.size - b.size);
  const tooLarge: string[] = [];
  let total = 0;
  const files = sized.flatMap(({ path, size }, id) => {
    total += size;
    if (size <= LARGEST_FILE && total <= LARGEST_TOTAL) return save(place, path, id) ?? [];
    tooLarge.push(path);
    return [];
  });
  writeIndex(place, files);
  return { files, tooLarge };
}

export function writeIndex(place: Place, files: Iterable<Saved>): void {
  replaceFile(indexFile(place), JSON.stringify([...files]));
}

export function readIndex(place: Place): Saved[] {
  try {
    return JSON.parse(readText(indexFile(place)) ?? '') as Saved[];
  } catch {
    return []; // The run ended before any test had started.
  }
}

export function savedContent(place: Place, saved: Saved): Buffer {
  return saved.link === undefined ? fs.readFileSync(copyOf(place, saved)) : Buffer.from(saved.link);
}

/** What stands where a saved file was. `other` is a link, a folder or something unreadable. */
export type Found = { kind: 'absent' | 'other' } | { kind: 'file'; content: Buffer; mode: number };

function look({ root }: Place, path: string): Found {
  const stats = statOf(join(root, path));
  if (crossesLink(root, path)) return { kind: 'other' };
  if (!stats) return { kind: 'absent' };
  if (!stats.isFile() || stats.size > LARGEST_TOTAL) return { kind: 'other' };
  try {
    return { kind: 'file', content: fs.readFileSync(join(root, path)), mode: stats.mode & 0o7777 };
  } catch {
    return { kind: 'other' };
  }
}

/** How a file differs from the snapshot, or from `planted`. Costs one `stat` if it is untouched. */
export function difference(place: Place, saved: Saved, planted?: Buffer): Found | undefined {
  const file = join(place.root, saved.path);
  const stats = statOf(file);
  if (signatureOf(stats) === saved.signature) return undefined;
  const found = look(place, saved.path);
  const same =
    saved.link === undefined
      ? found.kind === 'file' &&
        found.mode === saved.mode &&
        found.content.equals(planted ?? savedContent(place, saved))
      : stats?.isSymbolicLink() && fs.readlinkSync(file) === saved.link;
  if (!same) return found;
  saved.signature = signatureOf(stats);
  return undefined;
}

/** Moves something out of the tree, to where no run removes it. */
export function moveToKept(place: Place, path: string): void {
  fs.mkdirSync(keptFolder(place), { recursive: true });
  const folder = fs.mkdtempSync(join(keptFolder(place), 'moved-'));
  moveTree(join(place.root, path), join(folder, path));
}

/** Makes the folders above `path` real and writable again. */
function clearWay(place: Place, path: string): void {
  const folder = dirname(path);
  if (folder === '.') return;
  clearWay(place, folder);
  const stats = statOf(join(place.root, folder));
  if (stats?.isDirectory()) return;
  if (stats) moveToKept(place, folder);
  fs.mkdirSync(join(place.root, folder));
}

function writeBack(place: Place, saved: Saved, planted?: Buffer): void {
  const { path, link, mode } = saved;
  const file = join(place.root, path);
  clearWay(place, path);
  const found = look(place, path);
  if (found.kind === 'file' && link === undefined) keep(place, path, found.content);
  else if (found.kind !== 'absent') moveToKept(place, path);
  if (link === undefined) replaceFile(file, planted ?? savedContent(place, saved), { mode });
  else fs.symlinkSync(link, file);
}

/** Writes a saved file, or `planted`, back. Whatever stood in its place is kept. */
export function reinstate(place: Place, saved: Saved, planted?: Buffer): void {
  try {
    writeBack(place, saved, planted);
  } catch (error) {
    if (codeOf(error) !== 'ENOSPC' || planted || saved.link !== undefined) throw error;
    // Moving and linking need no room for content. The run ends here, as the copy is now the file.
    const file = join(place.root, saved.path);
    if (statOf(file)) moveToKept(place, saved.path);
    fs.linkSync(copyOf(place, saved), file);
    throw error;
  }
}

/** Removes what a kill in the middle of `reinstate` left. */
export function dropStaged({ root }: Place, { path }: Saved): void {
  const staged = stagingPath(join(root, path));
  if (statOf(staged)) fs.rmSync(staged);
}
