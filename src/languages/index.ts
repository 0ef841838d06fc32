import { posix } from 'node:path';
import type { Embedding } from '../model/embedding.js';
import type { Dialect, Language } from '../model/language.js';
import { c, cpp } from './c/index.js';
import { csharp } from './csharp/index.js';
import { go } from './go/index.js';
import { java } from './java/index.js';
import { javascript } from './javascript/index.js';
import { kotlin } from './kotlin/index.js';
import { python } from './python/index.js';
import { rust } from './rust/index.js';
import { php } from './php/index.js';
import { ruby } from './ruby/index.js';
import { svelte } from './svelte/index.js';
import { vue } from './vue/index.js';
import { UNPARSED_PROGRAM } from './unparsed.js';

export const LANGUAGES: readonly Language[] = [
  python,
  javascript,
  vue,
  svelte,
  go,
  rust,
  java,
  kotlin,
  ruby,
  php,
  c,
  cpp,
  csharp,
];

export interface Reading {
  dialect: Dialect;
  program: string;
  embedding?: Embedding;
}

export function dialectOf(path: string): Dialect | undefined {
  const extension = posix.extname(path);
  return LANGUAGES.flatMap(({ dialects }) => dialects).find(({ extensions }) =>
    extensions.includes(extension),
  );
}

export function languageOf(path: string): Language | undefined {
  const dialect = dialectOf(path);
  return dialect && LANGUAGES.find(({ dialects }) => dialects.includes(dialect));
}

/** The dialect that a file is read in, and the text that its parser is given. */
export function readingOf(path: string, text: string): Reading | undefined {
  const dialect = languageOf(path)?.dialects.find(({ fits }) => fits?.(text)) ?? dialectOf(path);
  const embedding = dialect?.embedding?.(text);
  return dialect && { dialect, embedding, program: embedding?.program ?? text };
}

/** In any letter case, so that `FEE.PY` is at least listed. */
export const isProgram = (path: string): boolean =>
  languageOf(path.toLowerCase()) !== undefined || UNPARSED_PROGRAM.test(path.toLowerCase());

/** Tools differ on such a name: `.C` is C++, and Python on Linux imports no `.PY`. */
export const whyNoGrammar = (path: string): string =>
  languageOf(path.toLowerCase())
    ? 'its extension is not in lower case'
    : 'bugbait has no grammar for its language';
