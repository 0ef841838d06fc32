import type { ChangeReader } from '../model/change.js';
import { indexFields, tryGit } from '../system/git.js';
import { namePaths } from '../system/paths.js';
import { localChange } from './local.js';

const NAMES = ['diff', '--name-only', '-z', '--no-relative', '--no-renames', '--ignore-submodules'];

/**
 * The files of the commit being made, as they are on disk. That is what will be committed once
 * pre-commit has put unstaged edits aside; `note` is told where the disk holds more.
 */
export function stagedChange(note: (sentence: string) => void): ChangeReader {
  return async (root, wanted) => {
    const has = (ref: string) => tryGit(root, ['rev-parse', '--verify', '--quiet', ref]);
    if (await has('MERGE_HEAD')) {
      note('A merge is not judged: its lines come from other commits.');
      return { base: 'HEAD', paths: [], files: [], notAssessed: [] };
    }
    const staged = new Set(await indexFields(root, [...NAMES, '--cached']));
    const read = localChange((await has('HEAD')) ? 'HEAD' : undefined);
    const change = await read(root, (path) => staged.has(path) && wanted(path));
    const others = new Set([
      ...(await indexFields(root, NAMES)),
      ...change.paths.filter((path) => !staged.has(path)),
    ]);
    if (others.size > 0 && change.files.length > 0)
      note(`The tests also see work that is not in this commit: ${namePaths([...others])}.`);
    return {
      ...change,
      paths: change.paths.filter((path) => staged.has(path)),
      gone: change.gone?.filter((path) => staged.has(path)),
      revisions: (asked) => change.revisions!((path) => staged.has(path) && asked(path)),
    };
  };
}
