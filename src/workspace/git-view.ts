import { posix } from 'node:path';
import { gitFields } from '../system/git.js';

/** What git thought of the checkout's paths when the run began. */
export interface GitView {
  isIgnored(path: string): boolean;
  holdsTracked(folder: string): boolean;
}

export async function viewOf(root: string): Promise<GitView> {
  const [tracked, ignored] = await Promise.all(
    [
      ['--cached', '--recurse-submodules'],
      ['--others', '--ignored', '--exclude-standard', '--directory'],
    ].map((flags) => gitFields(root, ['ls-files', '-z', ...flags])),
  );
  const folders = new Set<string>();
  for (const path of tracked ?? []) {
    for (let up = posix.dirname(path); !folders.has(up); up = posix.dirname(up)) folders.add(up);
  }
  const tops = new Set(ignored?.map((path) => path.replace(/\/$/, '')));
  const isIgnored = (path: string): boolean =>
    path !== '.' && (tops.has(path) || isIgnored(posix.dirname(path)));
  return { isIgnored, holdsTracked: (folder) => folders.has(folder) };
}
