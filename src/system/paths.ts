import { sep } from 'node:path';

export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder + sep);
}

/** `text` with each mention of the folder `root` turned to `copy`. */
export function repoint(text: string, root: string, copy: string): string {
  const spellings = (path: string) => [path, path.replaceAll('\\', '\\\\')];
  const [plain = '', escaped = ''] = spellings(root);
  const either = [escaped, plain].map((path) => path.replace(/[^\w]/g, '\\$&')).join('|');
  const mention = new RegExp(
    `(?:(?<![\\w.-])|(?<=(?:^|\\s)-[IL]))(?:${either})(?![\\w.+@~-])`,
    'g',
  );
  return text.replace(mention, (found) => spellings(copy)[found === plain ? 0 : 1] ?? copy);
}

const MOST_NAMED = 5;

/** Some paths, for a sentence. */
export function namePaths(paths: readonly string[]): string {
  const more = paths.length - MOST_NAMED;
  return paths.slice(0, MOST_NAMED).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
