// Helpers for a dialect's `mend`, which respells syntax that its grammar lacks.
import type { Edit } from '../model/edit.js';
import type { Node } from '../model/language.js';

/** Given a group's text and the smallest node at its start. With no result, the text stays. */
type Respelling = (found: string, node: Node) => string | undefined;

/**
 * A pattern with the flags `dg`, and what the parser reads in place of each of its groups, padded
 * with spaces. A match inside a string or a comment does no harm if it leaves their marks alone.
 */
export type Mend = readonly [pattern: RegExp, ...texts: (string | Respelling)[]];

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

/** A pattern for what lies between two brackets, with up to `depth` levels of them inside it. */
export function between([open, close]: string, depth = 4): string {
  const inner = depth > 0 ? `|\\${open}${between(open! + close!, depth - 1)}\\${close}` : '';
  return `(?:[^\\${open}\\${close}]${inner}){0,2000}`;
}

/** Whether the parser took this token for a part of a string or a comment. */
export const isProse = ({ type }: Node): boolean => /string_|comment|_content|_text/.test(type);

export function mendBy(mends: readonly Mend[]): (root: Node, read: string) => Edit[] {
  return (root, read) => {
    function editOf([start, end]: [number, number], given: Mend[1] = ''): Edit[] {
      const found = read.slice(start, end);
      const text =
        typeof given === 'string'
          ? given
          : given(found, root.descendantForIndex(start, start + 1) ?? root);
      const edit = respell(read, start, end, text ?? found);
      return edit.text === found ? [] : [edit];
    }
    return apart(
      mends.flatMap(([pattern, ...texts]) =>
        [...read.matchAll(pattern)].flatMap(({ indices }) =>
          indices!.slice(1).flatMap((at, group) => (at ? editOf(at, texts[group]) : [])),
        ),
      ),
    );
  };
}
