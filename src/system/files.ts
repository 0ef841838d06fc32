import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf } from '../model/errors.js';

export function hashOf(content: Buffer | string): string {
  return createHash('sha256').update(content).digest('hex');
}

function isAbsence(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

export function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.lstatSync(path, { throwIfNoEntry: false });
  } catch (error) {
    if (isAbsence(error)) return undefined;
    throw error;
  }
}

export function isFolder(path: string): boolean {
  return fs.statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** A file's text, or `undefined` when it cannot be read. A byte-order mark is dropped. */
export function readText(path: string): string | undefined {
  // Most settings files that are asked for are absent, and an exception is slow to make.
  if (!fs.existsSync(path)) return undefined;
  try {
    return new TextDecoder().decode(fs.readFileSync(path));
  } catch {
    return undefined;
  }
}

export function listFolder(path: string): string[] {
  try {
    return fs.readdirSync(path).sort();
  } catch (error) {
    if (isAbsence(error)) return [];
    throw error;
  }
}

/** Whether `path`, or a folder on the way to it from `root`, is a symbolic link. */
export function crossesLink(root: string, path: string): boolean {
  for (let part = path; part !== '.'; part = dirname(part)) {
    if (statOf(join(root, part))?.isSymbolicLink()) return true;
  }
  return false;
}

/** Where `replaceFile` stages the new content of `path`. */
export function stagingPath(path: string): string {
  return join(dirname(path), `.bugbait-${hashOf(path).slice(0, 8)}.tmp`);
}

/**
 * Replaces a file in one step, so that a crash or a full disk leaves the old content whole, and
 * nothing is written through a link. `durable` also survives a power cut.
 */
export function replaceFile(
  path: string,
  content: Buffer | string,
  { mode, durable }: { mode?: number; durable?: boolean } = {},
): void {
  const staged = stagingPath(path);
  try {
    fs.rmSync(staged, { force: true });
    fs.writeFileSync(staged, content, { flag: 'wx', flush: durable });
    if (mode !== undefined) fs.chmodSync(staged, mode);
    moveOver(staged, path);
  } catch (error) {
    fs.rmSync(staged, { force: true });
    throw error;
  }
}

const RENAME_ATTEMPTS = process.platform === 'win32' ? 10 : 1;

/** On Windows a virus scanner or an indexer holds a new file for a moment. */
function rename(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isHeld = ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '');
      if (!isHeld || attempt >= RENAME_ATTEMPTS) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25 * attempt);
    }
  }
}

export function moveOver(from: string, to: string): void {
  // Windows refuses to replace a read-only file.
  if (process.platform === 'win32' && statOf(to)) fs.chmodSync(to, 0o666);
  rename(from, to);
}

function unlockFolders(folder: string): void {
  if (!statOf(folder)?.isDirectory()) return;
  fs.chmodSync(folder, 0o700);
  for (const name of listFolder(folder)) unlockFolders(join(folder, name));
}

/** Removes a folder of ours, whatever read-only folders the tests made in it. Follows no link. */
export function removeTree(folder: string | Buffer): void {
  const remove = () => fs.rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  try {
    remove();
  } catch {
    unlockFolders(folder.toString());
    remove();
  }
}

function isPlain(path: string): boolean {
  const stats = fs.lstatSync(path);
  return stats.isFile() || stats.isDirectory() || stats.isSymbolicLink();
}

/** Moves a file, link or folder, also to another disk. */
export function moveTree(from: string, to: string): void {
  fs.mkdirSync(dirname(to), { recursive: true });
  try {
    rename(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter: isPlain });
    removeTree(from);
  }
}
