// A binary operation, read in the same way in every grammar.
import type { Node } from '../model/language.js';
import { WATCHED_OPERATORS } from '../model/switch.js';

export interface Operation {
  whole: Node;
  left: Node;
  operator: Node;
  right: Node;
}

/** Anything that could be a call, an assignment or a pause, in any language. */
export const MAY_ACT = /[\w)\]>]\s*[(`]|[^=!<>]=[^=]|\+\+|--|\b(await|yield|new|delete)\b/;

export function operationAt(whole: Node | null | undefined): Operation | undefined {
  const parts: Node[] = [];
  for (const child of whole?.children ?? []) {
    // Each entry of a long list asks this of the list, so the answer must not wait for its end.
    if (!child.isExtra && parts.push(child) > 3) return undefined;
  }
  const [left, operator, right] = parts;
  const isBinary = whole && left && operator && right;
  return isBinary &&
    left.isNamed &&
    !left.text.startsWith('*') &&
    WATCHED_OPERATORS.includes(operator.type)
    ? { whole, left, operator, right }
    : undefined;
}
