// Looking around in a project's folders.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listFolder, readText } from '../../system/files.js';

export interface Manifest {
  name?: string;
  version?: string;
  packageManager?: string;
  scripts?: Record<string, string>;
  config?: unknown;
  engines?: unknown;
  [key: string]: unknown;
}

/** The folder and those above it, nearest first. */
export function ancestors(directory: string): string[] {
  const parent = dirname(directory);
  return parent === directory ? [directory] : [directory, ...ancestors(parent)];
}

/** The nearest folder, from this one up, that holds one of the names. */
export function findAbove(directory: string, ...names: string[]): string | undefined {
  return ancestors(directory).find((folder) =>
    names.some((name) => existsSync(join(folder, name))),
  );
}

export const readManifest = (directory: string): Manifest | undefined =>
  parseManifest(readText(join(directory, 'package.json')) ?? '');

export function parseManifest(text: string): Manifest | undefined {
  try {
    const manifest = JSON.parse(text.trim()) as Manifest;
    return { ...manifest, scripts: manifest.scripts ?? {} };
  } catch {
    // The package manager explains a broken manifest better than we could.
    return undefined;
  }
}

export function installedPackage(directory: string, name: string): Manifest | undefined {
  const path = join('node_modules', name);
  const folder = findAbove(directory, path);
  return folder ? readManifest(join(folder, path)) : undefined;
}

/** The text of all the folder's files that have such a name. */
export function readMatching(directory: string, name: RegExp): string {
  const files = listFolder(directory).filter((file) => name.test(file));
  return files.map((file) => readText(join(directory, file)) ?? '').join('\n');
}
