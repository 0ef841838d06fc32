import type { Node } from '../../model/language.js';
import { childrenOf } from '../syntax.js';
import { isCompound } from './spellings.js';

function isText(node: Node): boolean {
  if (node.type === 'string') return !/^\w*[ft]\w*['"]/i.test(node.firstChild?.text ?? '');
  const parts = childrenOf(node);
  const isWrapper = /^(expression_statement|parenthesized_expression|concatenated_string)$/;
  return isWrapper.test(node.type) && parts.every(isText);
}

/** Where a simple statement goes to run first, yet after the docstring and `__future__`. */
export function opening(root: Node, text: string): { at: number; before: string; after: string } {
  const statements = childrenOf(root);
  const [first] = statements;
  if (!first) return { at: text.length, before: '', after: '\n' };
  const last =
    statements.findLast(({ type }) => type === 'future_import_statement') ??
    (isText(first) ? first : undefined);
  if (last) return { at: last.endIndex, before: '; ', after: '' };
  return { at: first.startIndex, before: '', after: isCompound(first) ? '\n' : '; ' };
}

/** What is on the line before `offset`. */
export function lineBefore(text: string, offset: number): string {
  return text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
}

/** `statement` on a line of its own, for putting before the one at `offset`. */
export function ownLine(statement: string, text: string, offset: number): string {
  return statement + (text.includes('\r\n') ? '\r\n' : '\n') + lineBefore(text, offset);
}
