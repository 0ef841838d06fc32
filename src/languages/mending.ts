// Helpers for a dialect's `mend`, which respells syntax that its grammar lacks.
import type { Edit } from '../model/edit.js';
import type { Node } from '../model/language.js';

/**
 * A pattern with the flags `dg`, and what the parser reads in place of each of its groups, padded
 * with spaces. A match inside a string or a comment does no harm if it leaves their marks alone.
 */
export type Mend = readonly [pattern: RegExp, ...texts: string[]];

/** `text` in place of a stretch of `read`, with the same length and line breaks. */
export function respell(read: string, start: number, end: number, text = ''): Edit {
  const rest = read.slice(start + text.length, end).replace(/[^\r\n]/g, ' ');
  return { start, end, text: text + rest };
}

/** Without the edits that overlap an earlier one. The next round may find them again. */
export function apart(edits: readonly Edit[]): Edit[] {
  const kept: Edit[] = [];
  for (const edit of edits.toSorted((a, b) => a.start - b.start))
    if (edit.start >= (kept.at(-1)?.end ?? 0)) kept.push(edit);
  return kept;
}

export function mendBy(mends: readonly Mend[]): (root: Node, read: string) => Edit[] {
  return (_, read) =>
    apart(
      mends.flatMap(([pattern, ...texts]) =>
        [...read.matchAll(pattern)].flatMap(({ indices }) =>
          indices!.slice(1).flatMap((at, group) => (at ? respell(read, ...at, texts[group]) : [])),
        ),
      ),
    );
}
