// Recognises, by its text, a file that no person wrote.
import { languageOf } from '../languages/index.js';
import type { Source } from '../model/source.js';
import { isSchemaMigration } from './migrations.js';

/** The comments before the first code. A generator's own source has the same words further down. */
const HEADER = /^(\s*(<\?php|(\/\/|#).*|\/\*[^]*?\*\/|"""[^]*?"""))*/;
const MARKER = /^[\s/*#!"]*(@generated\b|<auto-?generated\b)/m;
const CLAIM =
  /^[\s/*#!"]*((this|the) (\w+ )?(file|code|module|class) (is|was|has been) |code |file )?(auto-?|automatically |machine[- ])?generated\b/im;
const WARNING = /\b(do not|don't) (edit|modify)\b/i;

function hasGeneratedHeader(text: string): boolean {
  const header = HEADER.exec(text.slice(0, 4000))?.[0] ?? '';
  return MARKER.test(header) || (CLAIM.test(header) && WARNING.test(header));
}

/** Nearly all of it is long lines of code. A hand-written file with one long string is not. */
function isMinified({ path, text }: Source): boolean {
  if (!languageOf(path)?.minifiable?.test(path)) return false;
  const lines = text.split('\n');
  const long = lines.filter((line) => line.length > 500).join('');
  if (long.length < 0.9 * text.length || lines.some((line) => /^\s+\w.*[;{]\s*$/.test(line))) {
    return false;
  }
  const punctuation = long.length - long.replace(/[();=]/g, '').length;
  return punctuation > 0.05 * long.length;
}

/**
 * Why a file is left out, given the `linguist-` attributes that git has for it. One that is
 * turned off says that people wrote the file, whatever it looks like.
 */
export function whyNotWritten(
  source: Source,
  attributes: ReadonlyMap<string, boolean> = new Map(),
): string | undefined {
  if (attributes.get('linguist-vendored')) return 'vendored';
  const declared = attributes.get('linguist-generated');
  if (declared !== undefined) return declared ? 'generated' : undefined;
  if (hasGeneratedHeader(source.text)) return 'generated';
  if (isSchemaMigration(source)) return 'migration';
  return isMinified(source) ? 'minified' : undefined;
}
