import fs from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { codeOf } from '../../model/errors.js';
import { listFolder, readText } from '../../system/files.js';
import { tryGit } from '../../system/git.js';

const NOT_COPIED = /^(objects|worktrees|modules|lfs|bugbait|commondir|gitdir)$/;

/** The examples that `git init` writes are half of a small repository's files, and never run. */
const IDLE = /\.lock$|[\\/]hooks[\\/][\w-]+\.sample$/;

/** Follows links, so that nothing in the twin leads back to the checkout. */
function copyLive(from: string, to: string): void {
  const stats = IDLE.test(from) ? undefined : fs.statSync(from, { throwIfNoEntry: false });
  if (stats?.isDirectory()) {
    fs.mkdirSync(to, { recursive: true });
    for (const name of listFolder(from)) copyLive(join(from, name), join(to, name));
  } else if (stats?.isFile()) {
    try {
      fs.copyFileSync(from, to);
    } catch (error) {
      // Git may be at work in the checkout.
      if (codeOf(error) !== 'ENOENT') throw error;
    }
  }
}

/** A linked worktree has its HEAD and its index apart from the rest, in the second of these. */
async function gitFoldersOf(folder: string): Promise<string[] | undefined> {
  const has = (name: string) => fs.existsSync(join(folder, '.git', name));
  if (has('HEAD') && has('objects') && !has('commondir')) return [join(folder, '.git')];
  const found = await tryGit(folder, [
    '--git-dir=.git',
    'rev-parse',
    '--git-common-dir',
    '--git-dir',
  ]);
  return found?.split('\n').map((path) => resolve(folder, path));
}

/** Gives `twin` a repository of its own, which only reads the objects of the one in `folder`. */
export async function copyRepository(folder: string, twin: string): Promise<void> {
  const target = join(twin, '.git');
  const [common, own = common] = (await gitFoldersOf(folder)) ?? [];
  if (!common || !own) return fs.cpSync(join(folder, '.git'), target, { recursive: true });
  fs.mkdirSync(join(target, 'objects/info'), { recursive: true });
  for (const from of new Set([common, own])) {
    for (const name of listFolder(from).filter((one) => !NOT_COPIED.test(one)))
      copyLive(join(from, name), join(target, name));
  }
  fs.writeFileSync(join(target, 'objects/info/alternates'), `${join(common, 'objects')}\n`);
  for (const config of ['config', 'config.worktree']) {
    for (const key of ['core.worktree', 'core.bare']) {
      // Most have neither, or only `bare = false`.
      if (!/worktree\s*=|bare(?!\s*=\s*false)/i.test(readText(join(target, config)) ?? ''))
        continue;
      await tryGit(parse(twin).root, ['config', '--file', join(target, config), '--unset', key]);
    }
  }
}
