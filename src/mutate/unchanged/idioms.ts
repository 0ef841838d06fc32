// One form for what a linter's fix or a migration tool writes another way.
import { BLOCK } from './kinds.js';
import type { Shape } from './shape.js';

/** Given a shape whose parts are in their usual form, its own, if that is another. */
type Idiom = (shape: Shape) => Shape | undefined;

const blockOver = (place: Shape, field: string, statements: Shape[]) =>
  over(place, BLOCK, field, statements);

/** A shape that the source does not have, in the place of one that it has. */
export function over({ start, end }: Shape, kind: string, field: string, children: Shape[]): Shape {
  return { kind, field, start, end, children };
}

/** A keyword or a sign that the source does not have. */
function token({ start }: Shape, text: string, field = ''): Shape {
  return { kind: 'token', field, start, end: start, children: [], text, isToken: true };
}

const returning = (place: Shape, value: Shape) =>
  over(place, 'return_statement', '', [token(place, 'return'), value]);

/** `step if ok` */
const ruby: Idiom = (shape) => {
  const kind = /^(if|unless)_modifier$/.exec(shape.kind)?.[1];
  const [step, word, condition] = shape.children;
  if (!kind || !step || !word || !condition) return undefined;
  const head = kind === 'if' ? [condition] : [word, condition];
  return { ...shape, kind, children: [blockOver(step, 'consequence', [step]), ...head] };
};

/** The grammar has no statements for what other grammars do. */
const rust: Idiom = (shape) => {
  const { kind, start, end, field, children } = shape;
  if (kind === 'return_expression') return { ...shape, kind: 'return_statement' };
  const isFlow = /^((if|match)_expression|return_statement)$/.test(children[0]?.kind ?? '');
  return kind === 'expression_statement' && isFlow
    ? { ...children[0]!, start, end, field }
    : undefined;
};

function givesNothing({ kind, children }: Shape): boolean {
  if (kind === 'accessor_declaration') return !children.some(({ text }) => text === 'get');
  const result = children.find(({ field }) => /^(returns|type)$/.test(field));
  const isAsync = children.some((one) => (one.children[0] ?? one).text === 'async');
  return !result || result.text === 'void' || (isAsync && /^(Value)?Task$/.test(result.text ?? ''));
}

/** `int F() => value;` */
const csharp: Idiom = (shape) => {
  const arrow = shape.children.at(-1);
  const value = arrow?.kind === 'arrow_expression_clause' && arrow.children[1];
  if (!value) return undefined;
  let statement = returning(arrow, value);
  if (value.kind === 'throw_expression') statement = { ...value, kind: 'throw_statement' };
  else if (givesNothing(shape)) statement = over(arrow, 'expression_statement', '', [value]);
  let body = blockOver(arrow, 'body', [statement]);
  if (arrow.field === 'value') {
    const getter = over(arrow, 'accessor_declaration', '', [token(arrow, 'get', 'name'), body]);
    body = over(arrow, 'accessor_list', 'accessors', [getter]);
  }
  return { ...shape, children: shape.children.with(-1, body) };
};

function asCase(rule: Shape): Shape | undefined {
  const [label, arrow, body] = rule.children;
  const last = body?.children.at(-1);
  if (rule.kind !== 'switch_rule' || !label || !arrow || !body || !last) return undefined;
  const gives = /^(expression|yield)_statement$/.test(last.kind);
  const steps = body.children.with(-1, gives ? returning(last, last.children.at(-1)!) : last);
  const parts = [label, token(arrow, ':'), { ...body, children: steps }];
  return over(rule, 'switch_block_statement_group', '', parts);
}

/** `return switch (a) { case 1 -> value; }` */
const java: Idiom = ({ kind, start, end, field, children: [, choice] }) => {
  if (kind !== 'return_statement' || choice?.kind !== 'switch_expression') return undefined;
  const body = choice.children.at(-1)!;
  const cases = body.children.flatMap((rule) => asCase(rule) ?? []);
  if (cases.length < body.children.length) return undefined;
  const children = choice.children.with(-1, { ...body, children: cases });
  return { ...choice, start, end, field, children };
};

function argumentOf(rune: string, call?: Shape): Shape | undefined {
  const isRune = call?.kind === 'call_expression' && call.children[0]?.text === rune;
  return isRune ? call.children[1]?.children[0] : undefined;
}

const derived = (place: Shape, name: Shape, value: Shape) =>
  over(place, 'derived_declaration', place.field, [
    over(place, 'variable_declarator', '', [
      { ...name, field: 'name' },
      { ...value, field: 'value' },
    ]),
  ]);

const effect = (place: Shape, body: Shape) =>
  over(place, 'effect_statement', place.field, [
    body.kind === BLOCK ? body : blockOver(body, 'body', [body]),
  ]);

/** Svelte 4's `$:` and `let`, and the runes that took their places. */
const javascript: Idiom = (shape) => {
  const { kind, start, end, field, children } = shape;
  const [first, second, more] = children;
  if (kind === 'labeled_statement' && first?.text === '$' && second) {
    const write = second.kind === 'expression_statement' ? second.children[0] : undefined;
    const [name, , value] = write?.kind === 'assignment_expression' ? write.children : [];
    return name && value ? derived(shape, name, value) : effect(shape, second);
  }
  if (kind === 'lexical_declaration' && second && !more) {
    const value = argumentOf('$derived', second.children[2]);
    return value && derived(shape, second.children[0]!, value);
  }
  if (kind === 'expression_statement') {
    const body = argumentOf('$effect', first)?.children.at(-1);
    return body?.kind === BLOCK ? effect(shape, body) : undefined;
  }
  const initial = argumentOf('$state', shape);
  return initial && { ...initial, start, end, field };
};

const IDIOMS: Partial<Record<string, Idiom>> = { ruby, rust, csharp, java, javascript };

export const inOneForm = (shape: Shape, language: string): Shape =>
  IDIOMS[language]?.(shape) ?? shape;
