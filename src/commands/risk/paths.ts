// Finds the project's files behind the paths that other tools wrote, perhaps on another machine.
import { posix } from 'node:path';
import { readSource } from '../../system/sources.js';

export interface Project {
  root: string;
  files: ReadonlySet<string>;
  /** The folder of each Go module, by the module's name. */
  modules: ReadonlyMap<string, string>;
}

export function projectOf(root: string, files: readonly string[]): Project {
  const modules = new Map<string, string>();
  for (const file of files.filter((path) => posix.basename(path) === 'go.mod')) {
    const source = readSource(root, file);
    const name = 'text' in source && /^\s*module\s+"?([^\s"]+)/m.exec(source.text)?.[1];
    if (name) modules.set(name, posix.dirname(file));
  }
  return { root, files: new Set(files), modules };
}

const normal = (path: string) => posix.normalize(path.replaceAll('\\', '/'));
const isAbsolute = (path: string) => /^([A-Za-z]:)?\//.test(path);

/** Each way to cut a path in two after a slash, the shortest head first. */
function cuts(path: string): [head: string, tail: string][] {
  return [...path.matchAll(/\//g)].map(({ index }) => [
    path.slice(0, index + 1),
    path.slice(index + 1),
  ]);
}

/** The earliest of the most frequent. */
function commonest(votes: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const vote of votes) counts.set(vote, (counts.get(vote) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/**
 * Relative paths start at one of `folders`, and absolute ones at one checkout: whichever explains
 * the most. Matching each path by its end would take a dependency's `index.js` for the project's.
 */
export function matchPaths(
  given: Iterable<string>,
  { root, files, modules }: Project,
  folders: readonly string[],
): Map<string, string | undefined> {
  const paths = new Map([...new Set(given)].map((path) => [path, normal(path)]));
  const absolute = [...paths.values()].filter(isAbsolute);
  const relative = [...paths.values()].filter((path) => !isAbsolute(path));
  const here = normal(`${root}/`);
  const checkout = absolute.some((path) => path.startsWith(here))
    ? here
    : commonest(
        absolute
          .filter((path) => !/\/(node_modules|site-packages|vendor)\//.test(path))
          .flatMap(cuts)
          .filter(([, tail]) => files.has(tail))
          .map(([head]) => head),
      );
  const folder = commonest(
    [...new Set(folders)].flatMap((one) =>
      relative.filter((path) => files.has(posix.join(one, path))).map(() => one),
    ),
  );

  function candidates(path: string): string[] {
    if (isAbsolute(path))
      return checkout && path.startsWith(checkout) ? [path.slice(checkout.length)] : [];
    const inModules = cuts(path).flatMap(([head, tail]) => {
      const home = modules.get(head.slice(0, -1));
      return home ? [posix.join(home, tail)] : [];
    });
    return [...inModules.reverse(), posix.join(folder ?? '', path)];
  }
  return new Map(
    [...paths].map(([path, plain]) => [path, candidates(plain).find((file) => files.has(file))]),
  );
}
