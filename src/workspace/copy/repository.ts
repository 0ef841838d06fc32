import fs from 'node:fs';
import { join, parse, resolve } from 'node:path';
import { codeOf } from '../../model/errors.js';
import { listFolder, readText } from '../../system/files.js';
import { tryGit } from '../../system/git.js';

const NOT_COPIED = /^(objects|worktrees|modules|lfs|bugbait|commondir|gitdir)$/;

/** Gives `twin` a repository of its own, which only reads the objects of the one in `folder`. */
export async function copyRepository(folder: string, twin: string): Promise<void> {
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
        return !path.endsWith('.lock') && Boolean(stats?.isFile() || stats?.isDirectory());
      };
      try {
        fs.cpSync(join(from, name), join(target, name), { ...options, filter });
      } catch (error) {
        // Git may be at work in the checkout.
        if (codeOf(error) !== 'ENOENT') throw error;
        if (fs.existsSync(join(from, name)))
          fs.cpSync(join(from, name), join(target, name), { ...options, filter });
      }
    }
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
