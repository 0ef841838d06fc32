import type { Span } from '../../model/edit.js';
import { replace, type Node, type Rewrite, type Site } from '../../model/language.js';
import { functionOf, padded, resultType } from './syntax.js';

const ALREADY_ZERO = /^(null!?|false|default(\(.*\))?!?|0(\.0*)?[a-z]*)$/i;
const NUMERIC = /^(s?byte|u?short|n?u?int|u?long|float|double|decimal)$/;

function zeroOf(type?: string): string | undefined {
  // A missing task fails at its first await, which says nothing about the tests.
  if (!type || /^(void$|ref |([\w.]+\.)?Task\b)/.test(type)) return undefined;
  if (NUMERIC.test(type)) return '0';
  if (type === 'bool') return 'false';
  return /^(string|object)$|\]$/.test(type) ? 'null' : 'default';
}

function exchanged(node: Node, text: string): Rewrite {
  return { shown: replace(node, text), written: replace(node, padded(text, node)) };
}

export function emptyReturn({ node }: Site): Rewrite | undefined {
  const zero = zeroOf(resultType(node));
  if (!zero || ALREADY_ZERO.test(node.text) || node.type === 'throw_expression') return undefined;
  return exchanged(node, zero);
}

export function emptyBody({ node }: Site): Rewrite | undefined {
  const type = resultType(node);
  const zero = zeroOf(type);
  const parameters = functionOf(node)?.childForFieldName('parameters')?.text ?? '';
  if (node.namedChildren.every(({ isExtra }) => isExtra)) return undefined;
  if ((!zero && type !== 'void') || /\bout\s/.test(parameters)) return undefined;
  const isIterator = node.descendantsOfType('yield_statement').length > 0;
  const exit = isIterator ? 'yield break;' : zero ? `return ${zero};` : 'return;';
  return {
    shown: replace(node, `{ ${exit} }`),
    written: replace(node, `{ ${exit}${node.text.slice(1)}`),
  };
}

/** Unlike an `if`, a `while` cannot take over an `else` that follows. */
export function omit({ node }: Site): string {
  const isBody = node.parent?.type === 'arrow_expression_clause';
  return isBody ? padded('_ = 0', node) : `while (false) ${node.text}`;
}

/** The value is checked and the `?` stays, since `a.b` may have another type than `a?.b`. */
export function unguard({ node, parts: { operator } }: Site): Rewrite | undefined {
  let value = node.childForFieldName('condition');
  // The grammar reads `a && b?.c` as `(a && b)?.c`.
  while (value && /^(binary|prefix_unary|await|cast|conditional)_expression$/.test(value.type))
    value = value.lastNamedChild;
  const isPlain = /^(identifier|(member_access|element_access|invocation|parenthesized)_\w+)$/;
  if (!value || !operator || !isPlain.test(value.type)) return undefined;
  if (value.type !== 'parenthesized_expression' && /\?\s*[.[]/.test(value.text)) return undefined;
  const name = `_bugbait${operator.startIndex}`;
  const failure = 'throw new global::System.NullReferenceException()';
  const checked = `(${value.text} is var ${name} && (object)${name} == null ? ${failure} : ${name})`;
  return { shown: replace(operator, ''), written: replace(value, checked) };
}

/** `a` alone would not compile where it is an `int?`. */
export function dropFallback({ node, parts: { right } }: Site): Rewrite | undefined {
  const isMisread = node.parent?.type === 'conditional_access_expression';
  if (!right || isMisread || ALREADY_ZERO.test(right.text)) return undefined;
  return exchanged(right, 'default');
}

export function patternIn({
  text,
  startIndex,
  endIndex,
}: Node): (Span & { escaped: boolean }) | undefined {
  const [, at = '', quotes = ''] = /^(@?)("{3,}|")/.exec(text) ?? [];
  const width = at ? 1 : quotes.length;
  if (!text.endsWith('"') || text.includes('\n')) return undefined;
  const escaped = !at && width === 1;
  return { start: startIndex + at.length + width, end: endIndex - width, escaped };
}
