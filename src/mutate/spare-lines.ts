// Gives back the lines that a header takes, so that the code keeps its line numbers.
import type { Edit, Span } from '../model/edit.js';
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

/** Removes one spare line, the first after it, for each line that an insertion adds. */
export function repay(insertions: readonly Edit[], spare: readonly Span[]): Edit[] {
  const taken = new Set<Span>();
  for (const { start, text } of insertions) {
    for (let owed = text.split('\n').length - 1; owed > 0; owed -= 1) {
      const line = spare.find((one) => one.start >= start && !taken.has(one));
      if (!line) break;
      taken.add(line);
    }
  }
  return [...taken].map((line) => ({ ...line, text: '' }));
}
