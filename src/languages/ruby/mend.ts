import type { Edit } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { isProse, mendBy } from '../mending.js';

/** An anonymous block as the last argument of a call without brackets. */
export const mend = mendBy([[/(,\s*&)[ \t]*$/dgm]]);

/** Where the code before `offset` ends. */
function endBefore(root: Node, read: string, offset: number): number {
  for (let end = offset; ;) {
    while (/\s/.test(read[end - 1] ?? '')) end -= 1;
    const last = end > 0 ? root.descendantForIndex(end - 1, end) : null;
    if (last?.type !== 'comment') return end;
    end = last.startIndex;
  }
}

/** What parts a logical operator at the start of a line from its left side. */
export function misleading(root: Node, read: string): Edit[] {
  return [...read.matchAll(/^[ \t]*(?=&&|\|\||(?:and|or)[ (])/gm)].flatMap((match) => {
    const end = match.index + match[0].length;
    const token = root.descendantForIndex(end, end + 1);
    if (!token || isProse(token) || token.type === 'uninterpreted') return [];
    const start = endBefore(root, read, end);
    // A line that ends in a backslash or a dot goes on anyway.
    if (start === 0 || /[\\.]/.test(read[start - 1]!)) return [];
    return [{ start, end, text: ' '.repeat(end - start) }];
  });
}
