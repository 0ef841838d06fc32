/** What bugbait takes out of a checkout, in case it was somebody's work. */
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { hashOf, moveTree, replaceFile, statOf } from '../system/files.js';
import type { Place } from './home.js';

export const keptFolder = (state: string): string => join(state, 'kept');

/** Saves content that would otherwise be lost, and says where. */
export function keep({ state }: Place, path: string, content: Buffer): string {
  const kept = join(keptFolder(state), `${hashOf(content).slice(0, 8)}-${basename(path)}`);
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
  moveTree(join(place.root, path), keptPath(place, path));
}
