import { gitFields } from './git.js';

/** Few enough for the shortest command line, which is Windows's. */
const PATHS_AT_ONCE = 100;

/** For each path, those of these git attributes that are turned on or off. */
export async function attributesOf(
  root: string,
  paths: readonly string[],
  names: readonly string[],
): Promise<Map<string, Map<string, boolean>>> {
  const found = new Map(paths.map((path) => [path, new Map<string, boolean>()]));
  for (let from = 0; from < paths.length; from += PATHS_AT_ONCE) {
    const some = paths.slice(from, from + PATHS_AT_ONCE);
    const fields = await gitFields(root, ['check-attr', '-z', ...names, '--', ...some]);
    for (let at = 0; at < fields.length; at += 3) {
      const [path = '', name = '', value] = fields.slice(at, at + 3);
      if (value !== 'unspecified')
        found.get(path)?.set(name, value !== 'unset' && value !== 'false');
    }
  }
  return found;
}
