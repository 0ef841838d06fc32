import { posix } from 'node:path';
import picomatch from 'picomatch';
import { languageOf } from '../languages/index.js';
import type { Language } from '../model/language.js';

export interface Selection {
  include: readonly string[];
  exclude: readonly string[];
  /** The working directory, relative to the repository; empty for its root. */
  directory: string;
  /** The user named each file, so none is left out. */
  named?: boolean;
}

export type FileKind = 'source' | 'no-grammar' | 'skip';

/** Program source, whether or not there is a grammar for it. Data, docs and shell are not. */
const PROGRAM =
  /\.(rs|java|kt|scala|groovy|swift|cs|fs|vb|c|h|cc|cpp|cxx|hh|hpp|mm?|cu|rb|php|pl|pm|lua|dart|exs?|erl|hs|ml|clj[cs]?|elm|jl|[rR]|zig|nim|cr|sol|pyx|coffee|vue|svelte|astro)$/;
const TEST_FILE_WITHOUT_GRAMMAR = /(^test_.*|^tests?|[._](tests?|spec)|[a-z\d](Tests?|Spec))\.\w+$/;

const TEST_FOLDER =
  /^(tests?|testdata|__(tests?|mocks|fixtures|snapshots)__|(unit|integration|e2e)[-_]tests?)$/i;
const TEST_FOLDER_OUTSIDE_CODE = /^(specs?|e2e|cypress)$/;
/** Below one of these, `docs`, `example` or `app.config.ts` is a part of the program. */
const CODE_FOLDER = /^(src|lib|app|internal|pkg|cmd)$/;

const VENDORED_FOLDER =
  /^(node_modules|bower_components|_?vendor(ed)?|third[-_]?party|site-packages|venv)$/;
const GENERATED_FOLDER = /^(generated|__generated__)$/;
const OUTPUT_FOLDER = /^dist$/;
const SIDE_FOLDER = /^(docs?|_?examples?|samples|demos?|bench(es|marks?)?)$/;
const TOP_FOLDER = /^build$/;
const HIDDEN = /^\.[^.]/;
const GENERATED_FILE = /[._]generated\./;

function outsideCode(folders: string[]): string[] {
  const code = folders.findIndex((folder) => CODE_FOLDER.test(folder));
  return code === -1 ? folders : folders.slice(0, code);
}

function isTest(folders: string[], name: string, language?: Language): boolean {
  return (
    (language?.testFiles ?? TEST_FILE_WITHOUT_GRAMMAR).test(name) ||
    folders.some((folder) => TEST_FOLDER.test(folder) || language?.testFolders?.test(folder)) ||
    outsideCode(folders).some((folder) => TEST_FOLDER_OUTSIDE_CODE.test(folder))
  );
}

/** The patterns by which a path is left out unless `include` names it, each with its reason. */
function defaultExclusions(folders: string[], name: string, language?: Language) {
  const outside = outsideCode(folders);
  const rules: [RegExp | undefined, string[], string][] = [
    [VENDORED_FOLDER, folders, 'vendored'],
    [GENERATED_FOLDER, folders, 'generated'],
    [language?.generatedFolders, folders, 'generated'],
    [OUTPUT_FOLDER, outside, 'generated'],
    [SIDE_FOLDER, outside, 'example or documentation'],
    [TOP_FOLDER, folders.slice(0, 1), 'generated'],
    [HIDDEN, [...folders, name], 'tool configuration'],
    [GENERATED_FILE, [name], 'generated'],
    [language?.generatedFiles, [name], name.includes('.min.') ? 'minified' : 'generated'],
    [language?.toolFiles, outside.length === folders.length ? [name] : [], 'tool configuration'],
  ];
  return rules.flatMap(([place, names, reason]) =>
    place && names.some((each) => place.test(each)) ? [{ place, reason }] : [],
  );
}

function compile(item: string, prefix: string) {
  const negated = /^!(?!\()/.test(item);
  const given = negated ? item.slice(1) : item;
  const glob = given
    .replace(/^\.?\//, '')
    .replace(/\/+$/, '')
    .replace(/^\.?$/, '**');
  const anywhere = !given.replace(/\/+$/, '').includes('/');
  const pattern = anywhere ? `**/${glob}` : glob;
  // `app/(shop)` is a folder's name more often than it is a group.
  const readings = [pattern, pattern.replace(/(?<=^|\/)\(([^()|/]*)\)/g, '[(]$1[)]')];
  const isMatch = picomatch(
    readings.flatMap((each) => [each, `${each}/**`]),
    { dot: true },
  );
  const names = (glob.startsWith(prefix) ? glob.slice(prefix.length) : glob).split(/[/{},]/);
  return {
    negated,
    matches: (path: string) => isMatch(path) || isMatch(path.slice(prefix.length)),
    names: (place: RegExp) => names.some((name) => place.test(name)),
  };
}

/** The globs that hold a path. A `!glob` takes it back from the globs before it. */
function holding(globs: ReturnType<typeof compile>[], path: string) {
  const matching = globs.filter(({ matches }) => matches(path));
  return matching.slice(matching.findLastIndex(({ negated }) => negated) + 1);
}

const isProgram = (path: string) => languageOf(path) !== undefined || PROGRAM.test(path);

/** Says why a source file is left out, if it is, by its repository-relative path alone. */
export function pathObjector({
  include,
  exclude,
  directory,
  named,
}: Selection): (path: string) => string | undefined {
  const prefix = directory === '' ? '' : `${directory}/`;
  const includes = include.map((glob) => compile(glob, prefix));
  if (includes[0]?.negated) includes.unshift(compile('**', prefix));
  const excludes = exclude.map((glob) => compile(glob, prefix));
  return (path) => {
    if (named || !isProgram(path)) return undefined;
    if (!path.startsWith(prefix)) return 'outside the working directory';
    const language = languageOf(path);
    const folders = path.slice(prefix.length).split('/').slice(0, -1);
    const name = posix.basename(path);
    if (isTest(folders, name, language)) return 'test';
    if (holding(excludes, path).length > 0) return 'excluded';

    const including = holding(includes, path);
    if (includes.length > 0 && including.length === 0) return 'not included';
    return defaultExclusions(folders, name, language).find(
      ({ place }) => !including.some(({ names }) => names(place)),
    )?.reason;
  };
}

/** Decides which files are mutated. */
export function fileSelector(selection: Selection): (path: string) => FileKind {
  const objection = pathObjector(selection);
  return (path) => {
    if (!isProgram(path) || objection(path)) return 'skip';
    return languageOf(path) ? 'source' : 'no-grammar';
  };
}
