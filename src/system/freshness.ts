import fs from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { listFolder, statOf } from './files.js';

/** Python keeps `__pycache__/NAME.TAG.pyc` beside a file, or under a prefix of its own. */
function dropBytecode(file: string): void {
  if (!file.endsWith('.py')) return;
  const prefix = process.env.PYTHONPYCACHEPREFIX;
  const folders = [join(dirname(file), '__pycache__')];
  if (prefix) folders.push(join(prefix, dirname(file).slice(parse(file).root.length)));
  for (const folder of folders) {
    for (const name of listFolder(folder)) {
      const stale = name.startsWith(basename(file).slice(0, -2)) && name.endsWith('.pyc');
      if (stale) fs.rmSync(join(folder, name), { force: true });
    }
  }
}

/**
 * Makes sure that no cache takes one version of a file for another, and leaves all other caches
 * warm. Many go by size and whole seconds, so no two versions may share both; and build tools
 * want each version to be newer than what they made of the last.
 */
export function freshener(): { remember(file: string): void; freshen(file: string): void } {
  const seen = new Set<string>();
  const stamp = (file: string, size: number, ms: number) =>
    `${Math.floor(ms / 1000)} ${size} ${file}`;
  return {
    remember(file) {
      const { size, mtimeMs } = fs.statSync(file);
      seen.add(stamp(file, size, mtimeMs));
    },
    freshen(file) {
      const size = statOf(file)?.size;
      if (size === undefined) return;
      let time = Date.now() + 1;
      while (seen.has(stamp(file, size, time))) time = Math.floor(time / 1000) * 1000 + 1001;
      seen.add(stamp(file, size, time));
      fs.utimesSync(file, time / 1000, time / 1000);
      dropBytecode(file);
    },
  };
}
