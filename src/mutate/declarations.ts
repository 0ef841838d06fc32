import { readingOf } from '../languages/index.js';
import type { Span } from '../model/edit.js';
import type { Source } from '../model/source.js';
import { grammarOf } from './grammar.js';
import { functionName } from './identity.js';
import { label } from './labels.js';
import { whyTooDeep, whyTooLong } from './limits.js';
import { spanOf } from './spans.js';

export interface Declaration extends Span {
  /** Dotted, with the classes and functions round it. */
  name: string;
}

/** A file's named functions and classes, or why it cannot be read. */
export async function declarationsOf({ path, text }: Source): Promise<Declaration[] | string> {
  const reading = readingOf(path, text);
  if (!reading) return 'no grammar for this language';
  const tooLong = whyTooLong(text);
  if (tooLong) return tooLong;
  const grammar = await grammarOf(reading.dialect);
  return grammar.withTree(
    reading.program,
    (root) =>
      whyTooDeep(root) ??
      label(root, grammar.query)
        .sites.filter(({ role, parts }) => (role === 'function' || role === 'class') && parts.name)
        .map((site) => ({ ...spanOf(site.node), name: functionName({ ...site, outer: site }) })),
  );
}
