// For switches whose variants are copies of a statement.
import { contains, insert, type Edit, type Span } from '../model/edit.js';
import type { Node } from '../model/language.js';
import type { Variant } from '../model/switch.js';

/** The innermost node that is exactly this span, if the parser could read it. */
export function nodeAt(root: Node, { start, end }: Span): Node | undefined {
  const node = root.namedDescendantForIndex(start, end);
  return node?.startIndex === start && node.endIndex === end && !node.hasError ? node : undefined;
}

export const holds = (node: Node, span: Span): boolean =>
  contains({ start: node.startIndex, end: node.endIndex }, span);

export const hasAny = (node: Node, types: string[]): boolean =>
  node.descendantsOfType(types).length > 0;

export const spansLines = (node: Node): boolean => node.endPosition.row > node.startPosition.row;

/** A declaration in a branch would bind nothing after it, so the choice goes round its value. */
export function roundValue(
  site: Span,
  value: Node,
  variants: readonly Variant[],
  choices: (values: Variant[]) => string,
): Edit[] {
  const values = variants.map(({ key, text }) => ({
    key,
    text: text
      .slice(value.startIndex - site.start, text.length - (site.end - value.endIndex))
      .replaceAll('\r\n', '\n'),
  }));
  return [insert(value.startIndex, `${choices(values)}(`), insert(value.endIndex, ')')];
}
