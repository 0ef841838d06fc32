import type { Change, ChangeReader } from '../model/change.js';
import { listFiles } from '../system/git.js';
import { readSource } from '../system/sources.js';

/** Every file that git tracks or would track, in order. */
export async function projectFiles(root: string): Promise<string[]> {
  return (await listFiles(root, ['--cached', '--others', '--exclude-standard'])).sort();
}

export function everyLine(text: string): Set<number> {
  return new Set(text.split('\n').map((_, index) => index + 1));
}

/** Takes every line of these files for changed; without `paths`, of the whole project. */
export function wholeFiles(paths?: string[]): ChangeReader {
  return async (root, wanted) => {
    const all = paths ?? (await projectFiles(root));
    const change: Change = { base: '', paths: all, files: [], notAssessed: [] };
    for (const path of all.filter(wanted)) {
      const source = readSource(root, path);
      if ('cause' in source) change.notAssessed.push(source);
      else change.files.push({ path, lines: everyLine(source.text) });
    }
    return change;
  };
}
