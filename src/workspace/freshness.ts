import fs from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../system/files.js';
import { TOOLCHAINS } from './toolchains/index.js';

export interface Freshener {
  remember(file: string): void;
  freshen(file: string): void;
}

/** A time further ahead than this is not one that bugbait gave. */
const MOST_AHEAD_MS = 600_000;

const nextSecond = (ms: number) => Math.floor(ms / 1000) * 1000 + 1001;

/**
 * Makes sure that no cache takes one version of a file for another, and leaves all other caches
 * warm. Many go by size and whole seconds, so no two versions may share both; and build tools
 * want each version to be newer than what they made of the last. Times only rise, since a
 * build that copies files copies their times too, even ones that lie a little ahead.
 */
export function freshener(): Freshener {
  let latest = 0;
  const seen = new Set<string>();
  const stamp = (file: string, size: number, ms: number) =>
    `${Math.floor(ms / 1000)} ${size} ${file}`;
  return {
    remember(file) {
      const { size, mtimeMs } = fs.statSync(file);
      seen.add(stamp(file, size, mtimeMs));
      if (mtimeMs < Date.now() + MOST_AHEAD_MS) latest = Math.max(latest, Math.ceil(mtimeMs));
    },
    freshen(file) {
      const stats = statOf(file);
      if (!stats?.isFile()) return;
      const { size } = stats;
      // The make that macOS ships compares whole seconds.
      const now = process.platform === 'darwin' ? nextSecond(Date.now()) : Date.now();
      let time = Math.max(now, latest) + 1;
      while (seen.has(stamp(file, size, time))) time = nextSecond(time);
      latest = time;
      seen.add(stamp(file, size, time));
      fs.utimesSync(file, time / 1000, time / 1000);
      for (const { dropCaches } of TOOLCHAINS) dropCaches?.(file);
    },
  };
}

/** Makes these files newer than any build that has seen other content. */
export function touchAll(root: string, paths: readonly string[]): void {
  const { remember, freshen } = freshener();
  for (const file of paths.map((path) => join(root, path))) {
    if (!statOf(file)?.isFile()) continue;
    remember(file);
    freshen(file);
  }
}
