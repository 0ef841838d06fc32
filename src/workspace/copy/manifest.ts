/** What each file of a copy, and its original, looked like when they were last known to agree. */
import { readText, replaceFile } from '../../system/files.js';
import type { Entry } from '../inventory.js';

export type Stamps = [original: number, copy: number];

/** By folder, then by name. */
export type Manifest = Map<string, Map<string, Stamps>>;

const VERSION = 1;

/** One number, since a manifest of strings takes longer to read than the tree does. */
export function stampOf({ ctimeMs, mtimeMs, size, ino }: Entry): number {
  return ctimeMs + mtimeMs / Math.PI + size * Math.SQRT2 + (ino % 2 ** 32) * Math.E;
}

/** Without one, every file is compared by its content. */
export function readManifest(file: string): Manifest {
  try {
    type Stored = [number, [string, [string, Stamps][]][]];
    const [version, folders] = JSON.parse(readText(file) ?? '') as Stored;
    if (version === VERSION) return new Map(folders.map(([path, rows]) => [path, new Map(rows)]));
  } catch {
    // The first run, or a damaged file.
  }
  return new Map();
}

export function writeManifest(file: string, manifest: Manifest): void {
  const folders = [...manifest].map(([path, rows]) => [path, [...rows]]);
  replaceFile(file, JSON.stringify([VERSION, folders]));
}
