// Ways to write a call chain without one of its narrowing links.
import type { Edit } from '../model/edit.js';
import { replace, type Node, type Site } from '../model/language.js';
import { lineBreaksIn } from './syntax.js';

/** The link stays, and with it the result's type, but is given what keeps everything. */
export const keepingAll = (list: Node, given: string): Edit =>
  replace(list, `(${given}${lineBreaksIn(list.text)})`);

/** For languages in which only brackets carry an expression over a line break. */
export function receiverAlone({ node, parts: { receiver } }: Site, suffix = ''): Edit {
  const kept = receiver!.text;
  const breaks = lineBreaksIn(node.text.slice(kept.length));
  return replace(node, breaks ? `(${kept}${suffix}${breaks})` : kept + suffix);
}
