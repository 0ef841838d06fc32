// Gives Kotlin's tree the kinds and fields that the other grammars have.
import { fieldOf } from '../../languages/kotlin/fields.js';
import { over } from './idioms.js';
import type { Shape } from './shape.js';

/** The grammar takes these for names, which a change may rename. */
const KEYWORD = /^(true|false|null|break|continue)$/;

const KINDS = new Map([
  ['value_arguments', 'arguments'],
  ['return_expression', 'return_statement'],
  ['throw_expression', 'throw_statement'],
]);

/** `= value` is a block that returns it. */
function bodyOf(body: Shape): Shape {
  const [first] = body.children as [Shape];
  const value = body.children.at(-1)!;
  if (first.kind !== '=') return { ...value, field: body.field };
  const steps = [
    { ...first, kind: 'return' },
    ...body.children.slice(1, -1),
    { ...value, field: '' },
  ];
  return over(body, 'block', body.field, [over(body, 'return_statement', '', steps)]);
}

/** A lambda's statements have no block of their own. */
function lambdaOf(lambda: Shape): Shape {
  const head = lambda.children.slice(0, lambda.children.findIndex(({ kind }) => kind === '->') + 1);
  const span = { ...lambda, start: head.at(-1)?.end ?? lambda.start };
  return {
    ...lambda,
    children: [...head, over(span, 'block', 'body', lambda.children.slice(head.length))],
  };
}

function argumentOf(argument: Shape): Shape {
  const [first, second, ...rest] = argument.children as [Shape, ...Shape[]];
  if (!second) return first;
  if (second.kind !== '=') return argument;
  const parts = [{ ...first, field: 'name' }, second, ...rest];
  return over(argument, 'keyword_argument', argument.field, parts);
}

/** The grammar reads the name in `"$name"` as text. */
function withName(part: Shape, text: string): Shape[] {
  const { kind, start, end } = part;
  const follows = kind === 'string_content' && text[start - 1] === '$' && text[start - 2] !== '\\';
  const name = follows && /^[\p{L}_][\p{L}\d_]*/u.exec(text.slice(start, end))?.[0];
  return name ? [{ ...part, kind: 'identifier', end: start + name.length }] : [part];
}

/** The grammar reads `!a.b()` as `(!a).b()`. */
function withOuterNot(chain: Shape): Shape {
  const [first, ...rest] = chain.children as [Shape, ...Shape[]];
  const [sign, operand] = first.kind === 'unary_expression' ? first.children : [];
  if (sign?.kind !== '!' || !operand) return chain;
  const steps = [{ ...operand, field: first.field }, ...rest];
  const inner = { ...chain, start: operand.start, field: operand.field, children: steps };
  return over(chain, first.kind, chain.field, [sign, inner]);
}

export function asUsual(raw: Shape, text: string): Shape {
  const { kind } = raw;
  if (kind === 'identifier' && KEYWORD.test(text.slice(raw.start, raw.end)))
    return { ...raw, kind: 'keyword' };
  let previous: string | undefined;
  const children = raw.children.map((child) => {
    if (child.kind.endsWith('comment')) return child;
    const added = child.isToken ? undefined : fieldOf(kind, child.kind, previous);
    previous = child.kind;
    return asUsual({ ...child, field: child.field || (added ?? '') }, text);
  });
  const shape = { ...raw, kind: KINDS.get(kind) ?? kind, children };
  if (children.length === 0) return shape;
  if (kind === 'variable_declaration' && children.length === 1)
    return { ...children[0]!, field: raw.field };
  if (kind === 'string_literal')
    return { ...shape, children: children.flatMap((part) => withName(part, text)) };
  if (/^(call|navigation)_expression$/.test(kind)) return withOuterNot(shape);
  if (kind === 'function_body') return bodyOf(shape);
  if (kind === 'lambda_literal') return lambdaOf(shape);
  return kind === 'value_argument' ? argumentOf(shape) : shape;
}
