// Gives back the lines that a header takes, so that the code keeps its line numbers.
import { countBefore } from '../model/edit.js';
import { overlap, type Edit, type Span } from '../model/edit.js';
import type { Instrumentation } from '../model/instrumentation.js';
import type { Node } from '../model/language.js';

/** The blank lines that mean nothing, in order, each with its line break. */
export function spareLines(root: Node, text: string, rules: Instrumentation): Span[] {
  if (!rules.blocks) return [];
  const spare: Span[] = [];
  for (const block of [root, ...root.descendantsOfType([...rules.blocks])]) {
    let previous: Node | undefined;
    for (const child of block.namedChildren) {
      if (previous && !rules.keepsGapAfter?.includes(previous.type)) {
        const from = previous.endIndex;
        const gap = text.slice(from, child.startIndex);
        for (const { index, 0: line } of gap.matchAll(/(?<=\n)[ \t]*\r?\n/g)) {
          spare.push({ start: from + index, end: from + index + line.length });
        }
      }
      previous = child;
    }
  }
  return spare.sort((a, b) => a.start - b.start);
}

/** The spare lines that none of these edits reaches into. */
export function untouchedBy(edits: readonly Edit[], spare: readonly Span[]): Span[] {
  const touched = new Set(
    edits.flatMap((edit) =>
      spare
        .slice(Math.max(0, countBefore(spare, edit.start) - 1), countBefore(spare, edit.end))
        .filter((line) => overlap(line, edit)),
    ),
  );
  return spare.filter((line) => !touched.has(line));
}

/** Removes one spare line, the first after it, for each line that an insertion adds. */
export function repay(insertions: readonly Edit[], spare: readonly Span[]): Edit[] {
  const taken: Span[] = [];
  let next = 0;
  for (const { start, text } of insertions.toSorted((a, b) => a.start - b.start)) {
    const owed = text.split('\n').length - 1;
    next = Math.max(next, countBefore(spare, start));
    taken.push(...spare.slice(next, next + owed));
    next += owed;
  }
  return taken.map((line) => ({ ...line, text: '' }));
}
