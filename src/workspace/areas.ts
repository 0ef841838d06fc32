/** Folders that hold no work of the user's, and so are treated apart. */
import { join } from 'node:path';
import { readText } from '../system/files.js';
import type { GitView } from './git-view.js';
import { nameOf } from './names.js';
import { TOOLCHAINS } from './toolchains/index.js';
import type { Zone } from './toolchains/toolchain.js';

export interface Area {
  zone: Zone;
  /** The folder where it starts. */
  path: string;
}

/** The area of a folder with these entries, given that of the folder above. */
export type AreaFinder = (path: string, names: readonly string[], above?: Area) => Area | undefined;

/** A tool's own state, which a copy makes for itself. */
export const isToolState = (area?: Area): boolean =>
  area?.zone === 'cache' || area?.zone === 'build';

/** Bytecode checks itself against its source, and lies in too many folders to follow. */
export const BYTECODE = '__pycache__';

/** The type checker's cache, which may lie anywhere: vitest keeps it among its own installed files. */
export const isCheckerNotes = (path: string): boolean => path.endsWith('.tsbuildinfo');

export const isInGit = (path: string): boolean => /(^|\/)\.git(\/|$)/.test(path);

export function areaFinder(root: string, view: GitView): AreaFinder {
  function zoneOf(path: string, names: readonly string[], above?: Area): Zone | undefined {
    if (path === '.git/worktrees') return 'foreign';
    if (!path || isInGit(path) || view.holdsTracked(path)) return undefined;
    const folder = join(root, path);
    for (const toolchain of TOOLCHAINS) {
      const zone = toolchain.zoneOf?.({ folder, name: nameOf(path), names, above: above?.zone });
      if (zone) return zone;
    }
    if (above) return undefined;
    if (names.includes('.git') && /[\\/]worktrees[\\/]/.test(readText(join(folder, '.git')) ?? ''))
      return 'foreign';
    if (names.includes('CACHEDIR.TAG')) return 'cache';
    if (!view.isIgnored(path)) return undefined;
    if (nameOf(path) === 'vendor') return 'packages';
    return /^(dist|build|out)$/.test(nameOf(path)) ? 'output' : undefined;
  }

  return (path, names, above) => {
    if (isToolState(above) || above?.zone === 'foreign') return above;
    const zone = zoneOf(path, names, above);
    return zone && zone !== above?.zone ? { zone, path } : above;
  };
}
