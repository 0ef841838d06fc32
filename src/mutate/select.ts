import { posix } from 'node:path';

import { isProgram, languageOf, LANGUAGES } from '../languages/index.js';
import type { Language } from '../model/language.js';
import { compile, holding } from './globs.js';

export interface Selection {
  include: readonly string[];
  exclude: readonly string[];
  /** The working directory, relative to the repository; empty for its root. */
  directory: string;
  /** The user named each file, so none is left out. */
  named?: boolean;
}

export type FileKind = 'source' | 'no-grammar' | 'skip';

const TEST_FILE_WITHOUT_GRAMMAR = /(^test_.*|^tests?|[._](tests?|spec)|[a-z\d](Tests?|Spec))\.\w+$/;

const TEST_FOLDER =
  /^(tests?|testdata|__(tests?|mocks|fixtures|snapshots)__|(unit|integration|e2e)[-_]tests?)$/i;
const TEST_FOLDER_OUTSIDE_CODE = /^(specs?|e2e|cypress)$/;
/** Below one of these, `docs`, `example` or `app.config.ts` is a part of the program. */
const CODE_FOLDER = /^(src|lib|app|internal|pkg|cmd)$/;

const VENDORED_FOLDER = /^(_?vendor(ed)?|third[-_]?party)$/;
const GENERATED_FOLDER = /^(generated|__generated__)$/;
const OUTPUT_FOLDER = /^dist$/;
const SIDE_FOLDER =
  /^(docs?|_?examples?|samples|demos?|(example|demo|sample)[-_]apps?|playgrounds?|bench(es|marks?)?)$/;
const STORY_FILE = /\.stor(y|ies)\.\w+$/;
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

/** A test, or a file of any kind in a folder of tests. `path` is relative to the working directory. */
export function belongsToTests(path: string): boolean {
  return isTest(
    path.split('/').slice(0, -1),
    isProgram(path) ? posix.basename(path) : '',
    languageOf(path),
  );
}

type Rule = [place: RegExp | undefined, names: string[], reason: string];

/** The patterns by which a path is left out unless `include` names it, each with its reason. */
function defaultExclusions(folders: string[], name: string, language?: Language) {
  const outside = outsideCode(folders);
  const rules: Rule[] = [
    [VENDORED_FOLDER, folders, 'vendored'],
    ...LANGUAGES.map(({ packageFolders }): Rule => [packageFolders, folders, 'vendored']),
    [GENERATED_FOLDER, folders, 'generated'],
    [language?.generatedFolders, folders, 'generated'],
    [OUTPUT_FOLDER, outside, 'generated'],
    [SIDE_FOLDER, outside, 'example or documentation'],
    [STORY_FILE, [name], 'example or documentation'],
    [TOP_FOLDER, folders.slice(0, 1), 'generated'],
    [HIDDEN, [...folders, name], 'tool configuration'],
    [language?.toolFolders, folders, 'tool configuration'],
    [GENERATED_FILE, [name], 'generated'],
    [language?.generatedFiles, [name], name.includes('.min.') ? 'minified' : 'generated'],
    [language?.toolFiles, outside.length === folders.length ? [name] : [], 'tool configuration'],
  ];
  return rules.flatMap(([place, names, reason]) =>
    place && names.some((each) => place.test(each)) ? [{ place, reason }] : [],
  );
}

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
