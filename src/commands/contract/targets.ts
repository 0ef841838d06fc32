// Finds the code that `path` or `path::name` stands for.
import { existsSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, posix, relative, resolve, sep } from 'node:path';
import { distance } from 'fastest-levenshtein';
import { projectFiles } from '../../changes/whole.js';
import { languageOf } from '../../languages/index.js';
import type { Change } from '../../model/change.js';
import type { Span } from '../../model/edit.js';
import { UserError } from '../../model/errors.js';
import type { Mutant } from '../../model/mutant.js';
import { declarationsOf, type Declaration } from '../../mutate/declarations.js';
import { expectToParse } from '../../mutate/grammar.js';
import { indexLines } from '../../mutate/lines.js';
import { readSource } from '../../system/sources.js';

export interface Located {
  /** As the user wrote it. */
  target: string;
  /** Relative to the repository. */
  path: string;
  /** Empty for a file that bugbait cannot parse. */
  spans: Span[];
  lines: number[];
}

const MOST_NEAR_NAMES = 5;
const LONGEST_COMPARED = 200;

/** A sentence with the known names that are most like `given`, in whole or in their last part. */
export function nearNames(given: string, known: string[], separator = '.'): string {
  const plain = (name: string) => name.toLowerCase().slice(-LONGEST_COMPARED);
  const last = (name: string) => plain(name).split(separator).at(-1) ?? '';
  const near = [...new Set(known)]
    .map((name) => ({
      name,
      far: 2 * distance(last(given), last(name)) + distance(plain(given), plain(name)),
    }))
    .sort((a, b) => a.far - b.far)
    .slice(0, MOST_NEAR_NAMES);
  return near.length > 0 ? ` Nearest: ${near.map(({ name }) => name).join(', ')}.` : '';
}

/** `Cart::total`, `Cart#total` and `(*Cart).total` all read as `Cart.total`. */
function dotted(name: string): string {
  return name.replace(/^\(\*?(\w+)\)/, '$1').replace(/::|(?<=\w)#/g, '.');
}

/** A whole name wins over the end of a longer one. Overloads share a name, and count together. */
function spansNamed(given: string, file: string, declarations: Declaration[]): Span[] {
  const wanted = dotted(given);
  const all = declarations.map((one) => ({ ...one, name: dotted(one.name) }));
  // A method that is defined outside its class is still a part of it.
  const under = (name: string) => all.filter((one) => `${one.name}.`.startsWith(`${name}.`));
  if (under(wanted).length > 0) return under(wanted);
  const names = [...new Set(all.map(({ name }) => name))];
  const [match, ...others] = names.filter((name) => name.endsWith(`.${wanted}`));
  if (match === undefined) {
    throw new UserError(
      `${file} has no function or class named ${JSON.stringify(given)}.${nearNames(wanted, names) || ' Give the file alone.'}`,
    );
  }
  if (others.length > 0)
    throw new UserError(
      `${given} is ambiguous in ${file}. Give one of: ${[match, ...others].join(', ')}.`,
    );
  return under(match);
}

async function pathOf(file: string, root: string, folder: string): Promise<string> {
  const [written = '', forward = ''] = [file, file.replaceAll('\\', '/')].map((one) =>
    resolve(folder, one),
  );
  const given = existsSync(written) ? written : forward;
  const exists = existsSync(given);
  const path = relative(root, exists ? realpathSync.native(given) : given).replaceAll(sep, '/');
  const parts = path.split('/');
  if (parts[0] === '..' || parts.includes('.git') || isAbsolute(path))
    throw new UserError(`${file} is outside the repository's files. Name a file inside it.`);
  if (!exists) {
    const from = `/${relative(root, folder).replaceAll(sep, '/')}`;
    const known = (await projectFiles(root))
      .filter(languageOf)
      .map((one) => posix.relative(from, `/${one}`));
    throw new UserError(`There is no file ${file} in ${folder}.${nearNames(file, known, '/')}`);
  }
  if (!statSync(given).isFile()) throw new UserError(`${file} is not a file. Name a source file.`);
  return path;
}

export async function locate(target: string, root: string, folder: string): Promise<Located> {
  const [file = '', ...names] = target.split('::');
  const path = await pathOf(file.trim(), root, folder);
  if (!languageOf(path)) return { target, path, spans: [], lines: [] };
  const unreadable = (cause: string) => new UserError(`${file} cannot be mutated: ${cause}.`);
  const source = readSource(root, path);
  if ('cause' in source) throw unreadable(source.cause);
  let spans: Span[] = [{ start: 0, end: source.text.length }];
  if (names.length > 0) {
    expectToParse(source.text.length);
    const declarations = await declarationsOf(source);
    if (typeof declarations === 'string') throw unreadable(declarations);
    spans = spansNamed(names.join('::').trim(), file, declarations);
  }
  const { lineAt } = indexLines(source.text);
  const lines = spans.flatMap(({ start, end }) => {
    const first = lineAt(start);
    return Array.from({ length: lineAt(end) - first + 1 }, (_, index) => first + index);
  });
  return { target, path, spans, lines };
}

export function holds({ path, spans }: Located, { file, edit }: Mutant): boolean {
  return file === path && spans.some(({ start, end }) => start <= edit.start && edit.start < end);
}

/** Takes the targets' lines for changed. */
export function asChange(located: Located[]): Change {
  const paths = [...new Set(located.map(({ path }) => path))];
  const files = paths.filter(languageOf).map((path) => ({
    path,
    lines: new Set(located.flatMap((one) => (one.path === path ? one.lines : []))),
  }));
  // Beside code that can be mutated, a program without a grammar keeps DEAD from being proven.
  return { base: '', paths: files.length > 0 ? paths : [], files, notAssessed: [] };
}
