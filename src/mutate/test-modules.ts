// A Rust file may be test code because of how another file declares it.
import { existsSync, readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { dialectOf } from '../languages/index.js';
import { modulesOf, type Module } from '../languages/rust/modules.js';
import { tryGit } from '../system/git.js';
import { readSource } from '../system/sources.js';
import { grammarOf } from './grammar.js';
import { whyTooLong } from './limits.js';

const isRust = (path: string) => path.endsWith('.rs');

function once<T>(workOut: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => known.get(key) ?? known.set(key, workOut(key)).get(key)!;
}

/** Those of these files that are declared as modules, but only for tests. */
export async function testModules(root: string, paths: readonly string[]): Promise<Set<string>> {
  const found = new Set<string>();
  if (!paths.some(isRust)) return found;
  const search = ['grep', '-lz', '--untracked', '--no-color', '-E', '#\\[ *path *=', '--', '*.rs'];
  const listed = await tryGit(root, ['--no-literal-pathspecs', ...search]);
  const redirecting = listed?.split('\0').filter(isRust) ?? [];

  const filesFrom = once((folder): string[] => {
    const names = existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [];
    const here = names.filter(isRust).map((name) => posix.join(folder, name));
    return folder === '.' ? here : [...here, ...filesFrom(posix.dirname(folder))];
  });
  const declaredBy = once(async (path): Promise<Module[]> => {
    const source = readSource(root, path);
    if ('cause' in source || whyTooLong(source.text)) return [];
    if (!/\bmod\s+(r#)?[^\s;{]+\s*;/.test(source.text)) return [];
    const grammar = await grammarOf(dialectOf(path)!);
    return grammar
      .withTree(source.text, (tree) => modulesOf(tree, path))
      .map((module) => ({
        ...module,
        paths: module.paths.filter((one) => existsSync(join(root, one))),
      }));
  });

  const verdicts = new Map<string, boolean>();
  async function isForTests(path: string): Promise<boolean> {
    // Cargo builds these itself.
    if (/(^|\/)src\/(lib|main|bin\/[^/]+)\.rs$/.test(path)) return false;
    if (verdicts.has(path)) return verdicts.get(path)!;
    verdicts.set(path, false);
    const uses: boolean[] = [];
    for (const parent of new Set([...filesFrom(posix.dirname(path)), ...redirecting])) {
      for (const { paths: places, onlyInTests } of await declaredBy(parent))
        if (places[0] === path) uses.push(onlyInTests || (await isForTests(parent)));
    }
    verdicts.set(path, uses.length > 0 && uses.every(Boolean));
    return verdicts.get(path)!;
  }
  for (const path of paths.filter(isRust)) if (await isForTests(path)) found.add(path);
  return found;
}
