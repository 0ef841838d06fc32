import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { removeTree } from '../../system/files.js';
import { readableNames } from '../inventory.js';

/** Windows lets anyone link a folder, as a junction, but not a file. */
function linkTo(target: string, path: string): void {
  if (process.platform !== 'win32') fs.symlinkSync(target, path);
  else if (fs.statSync(target).isDirectory()) fs.symlinkSync(target, path, 'junction');
  else fs.copyFileSync(target, path);
}

/** Surrounds the copy with links to what surrounds the checkout, so that `..` finds the same. */
export function linkSurroundings(root: string, copy: string): void {
  for (let [real, twin] = [root, copy]; dirname(real) !== real;) {
    const own = basename(real);
    [real, twin] = [dirname(real), dirname(twin)];
    const missing = new Set(readableNames(real, '')?.filter((name) => name !== '.git'));
    missing.delete(own);
    for (const entry of fs.readdirSync(twin, { withFileTypes: true })) {
      const stays = entry.name === own || (entry.isSymbolicLink() && missing.delete(entry.name));
      if (!stays) removeTree(join(twin, entry.name));
    }
    for (const name of missing) {
      try {
        linkTo(join(real, name), join(twin, name));
      } catch {
        // It has gone meanwhile, or cannot be read.
      }
    }
  }
}

/** Makes the folders down to the copy. A link in their place would lead writes out of it. */
export function makeWay(top: string, folder: string): void {
  if (folder !== top) makeWay(top, dirname(folder));
  if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
  fs.rmSync(folder, { force: true });
  fs.mkdirSync(folder, { recursive: true });
}
