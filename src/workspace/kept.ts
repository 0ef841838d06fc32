/** What bugbait takes out of a checkout, in case it was somebody's work. */
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hashOf, moveTree, replaceFile, stagingPath, statOf } from '../system/files.js';
import type { Place } from './home.js';
import { locate } from './names.js';

/** Leaves room for the hash within the 255 bytes of a file's name. */
const LONGEST_NAME = 80;

export const keptFolder = (state: string): string => join(state, 'kept');

/** Saves content that would otherwise be lost, and says where. */
export function keep({ state }: Place, path: string, content: Buffer): string {
  const name = `${hashOf(content).slice(0, 8)}-${basename(path).slice(-LONGEST_NAME)}`;
  const kept = join(keptFolder(state), name);
  fs.mkdirSync(dirname(kept), { recursive: true });
  if (!statOf(kept)) replaceFile(kept, content, { durable: true, mode: 0o600 });
  else fs.utimesSync(kept, new Date(), new Date());
  return kept;
}

/** A place of its own for a file or folder that is to be kept under its path. */
export function keptPath({ state }: Place, path: string): string {
  fs.mkdirSync(keptFolder(state), { recursive: true });
  const kept = join(fs.mkdtempSync(join(keptFolder(state), 'moved-')), path);
  fs.mkdirSync(dirname(kept), { recursive: true });
  return kept;
}

export function moveToKept(place: Place, path: string): void {
  const from = locate(place.root, path);
  if (typeof from === 'string') return moveTree(from, keptPath(place, path));
  // Only a plain rename takes a name that is not UTF-8, and that cannot leave the disk.
  const aside = stagingPath(join(place.root, path.replaceAll('/', '-')));
  fs.renameSync(from, aside);
  moveTree(aside, keptPath(place, path.replace(/\p{Surrogate}/gu, '_')));
}
