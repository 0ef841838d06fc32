// Code that no longer allows for null compiles only with `!!`.
import { replace, type Node, type Rewrite, type Site } from '../../model/language.js';
import { lineBreaksIn } from '../syntax.js';

const NEEDS_NO_BRACKETS = /^(identifier|(call|navigation|index|parenthesized|this)_expression)$/;

/** Whether an earlier step of this chain is a `?.`, whose none reaches this one too. */
function followsSafeCall(step: Node): boolean {
  const receiver = step.firstChild!;
  if (!/^(call|navigation)_expression$/.test(receiver.type)) return false;
  return receiver.children.some(({ type }) => type === '?.') || followsSafeCall(receiver);
}

export function unguard({ node, parts: { operator } }: Site): Rewrite | undefined {
  if (!operator || followsSafeCall(node)) return undefined;
  // `!!` must stand on the line of its operand.
  const start = node.firstChild!.endIndex;
  const gap = node.text.slice(start - node.startIndex, operator.startIndex - node.startIndex);
  const written = { start, end: operator.endIndex, text: `!!${gap}.` };
  return { shown: replace(operator, '!!.'), written };
}

export function dropFallback({ node, parts: { left, right } }: Site): Rewrite | undefined {
  if (!left || right?.text === 'null') return undefined;
  const rest = node.text.slice(left.endIndex - node.startIndex);
  if (!NEEDS_NO_BRACKETS.test(left.type)) {
    const text = `(${left.text})!!`;
    return { shown: replace(node, text), written: replace(node, text + lineBreaksIn(rest)) };
  }
  const written = { start: left.endIndex, end: node.endIndex, text: `!!${lineBreaksIn(rest)}` };
  // A default on a line of its own belongs to that line.
  const isBelow = /^[^?]*\n/.test(rest);
  const start = isBelow ? node.childForFieldName('operator')!.startIndex : left.endIndex;
  return { shown: { ...written, start, text: '!!' }, written };
}
