/** The disposable copy of a checkout that `isolate` works in. */
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, parse, resolve } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import { copyFiles, linkTo } from './copy-files.js';
import { hashOf, listFolder, removeTree } from './files.js';
import { tryGit } from './git.js';
import type { Place } from './journal.js';
import { isInside } from './paths.js';

export const COPIES_PREFIX = 'bugbait-copy-';

/** The same on every run, since build caches such as Go's grow with each new path. */
export function copiesFolder(root: string): string {
  return join(fs.realpathSync.native(tmpdir()), COPIES_PREFIX + hashOf(root).slice(0, 12));
}

/** Surrounds the copy with links to what surrounds the checkout, so that `..` finds the same. */
function linkSurroundings(root: string, copy: string): void {
  for (let [real, twin] = [root, copy]; dirname(real) !== real;) {
    const own = basename(real);
    [real, twin] = [dirname(real), dirname(twin)];
    try {
      for (const name of listFolder(real)) {
        const ours = name === own || name === '.git' || name.startsWith(COPIES_PREFIX);
        if (!ours) linkTo(join(real, name), join(twin, name));
      }
    } catch {
      // A folder that may be crossed but not listed.
    }
  }
}

const NOT_COPIED = /^(objects|worktrees|modules|lfs|bugbait|commondir|gitdir|.*\.lock)$/;

/** Gives `twin` a repository of its own, which only reads the objects of the one in `folder`. */
async function copyRepository(folder: string, twin: string): Promise<void> {
  const found = await tryGit(folder, [
    '--git-dir=.git',
    'rev-parse',
    '--git-common-dir',
    '--git-dir',
  ]);
  const target = join(twin, '.git');
  const options = { recursive: true, dereference: true };
  if (!found) return fs.cpSync(join(folder, '.git'), target, { recursive: true });
  // A linked worktree has its HEAD and its index apart from the rest.
  const [common = '', own = ''] = found.split('\n').map((path) => resolve(folder, path));
  fs.mkdirSync(join(target, 'objects/info'), { recursive: true });
  for (const from of new Set([common, own])) {
    for (const name of listFolder(from).filter((one) => !NOT_COPIED.test(one))) {
      const filter = (path: string) => {
        const stats = fs.statSync(path, { throwIfNoEntry: false });
        return Boolean(stats?.isFile() || stats?.isDirectory());
      };
      fs.cpSync(join(from, name), join(target, name), { ...options, filter });
    }
  }
  fs.writeFileSync(join(target, 'objects/info/alternates'), `${join(common, 'objects')}\n`);
  for (const config of ['config', 'config.worktree']) {
    for (const key of ['core.worktree', 'core.bare']) {
      if (!fs.existsSync(join(target, config))) continue;
      await tryGit(parse(twin).root, ['config', '--file', join(target, config), '--unset', key]);
    }
  }
}

/** Copies the checkout at `root` for one worker. The session removes the copy. */
export async function makeCopy(root: string, worker: number): Promise<Place> {
  const copies = copiesFolder(root);
  if (isInside(root, copies)) {
    throw new UserError('isolate needs a temporary folder outside the repository. Set TMPDIR.');
  }
  const home = join(copies, String(worker));
  const copy = join(home, 'fs', root.slice(parse(root).root.length));
  try {
    fs.mkdirSync(copies, { recursive: true, mode: 0o700 });
    // The name can be foreseen, so another user may have made it first.
    const stats = fs.lstatSync(copies);
    if (!stats.isDirectory() || stats.uid !== (process.getuid?.() ?? stats.uid)) {
      throw new Error('It belongs to someone else.');
    }
    removeTree(home);
    fs.mkdirSync(dirname(copy), { recursive: true });
    for (const folder of copyFiles(root, copy)) {
      await copyRepository(join(root, folder), join(copy, folder));
    }
    linkSurroundings(root, copy);
  } catch (error) {
    throw new UserError(
      `Could not copy the checkout to ${copies}. Free some disk space, or set TMPDIR to another folder. ${messageOf(error)}`,
    );
  }
  return { root: copy, state: join(home, 'state') };
}
