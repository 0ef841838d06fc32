// A syntax tree without what a formatter may change, as plain data that outlives the parser's tree.
import type { TreeCursor } from 'web-tree-sitter';
import type { Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { inOneForm } from './idioms.js';
import * as kinds from './kinds.js';
import { BLOCK } from './kinds.js';
import { asUsual } from './kotlin.js';
import { quotingOf, spellNumber } from './literals.js';
import { withoutType } from './typing.js';

export interface Shape extends Span {
  kind: string;
  field: string;
  children: Shape[];
  /** Of a leaf. */
  text?: string;
  /** A keyword or an operator. */
  isToken?: boolean;
  name?: 'variable' | 'member';
  declares?: boolean;
}

export interface File {
  text: string;
  language: string;
}

function read(cursor: TreeCursor): Shape {
  const shape: Shape = {
    kind: cursor.nodeType,
    field: cursor.currentFieldName ?? '',
    start: cursor.startIndex,
    end: cursor.endIndex,
    isToken: !cursor.nodeIsNamed,
    children: [],
  };
  if (cursor.gotoFirstChild()) {
    do shape.children.push(read(cursor));
    while (cursor.gotoNextSibling());
    cursor.gotoParent();
  }
  return shape;
}

const leaf = ({ start, end, field }: Shape, kind: string, text: string): Shape => ({
  kind,
  field,
  start,
  end,
  children: [],
  text: text.replaceAll('\r\n', '\n'),
});

const branch = ({ start, end, field }: Shape, kind: string, children: Shape[]): Shape => ({
  kind,
  field,
  start,
  end,
  children,
});

/** `inner` takes the place of what only wraps it. */
const inPlaceOf = ({ start, end, field }: Shape, inner: Shape) => ({ ...inner, start, end, field });
const asBlock = (body: Shape) => (body.kind === BLOCK ? body : branch(body, BLOCK, [body]));
const asElse = (body: Shape) => branch(body, 'else_clause', [asBlock(body)]);

function stringOf(raw: Shape, file: File): Shape {
  const literal = file.text.slice(raw.start, raw.end);
  const quoting = quotingOf(literal, file.language);
  if (!quoting) return leaf(raw, raw.kind, literal);
  const parts: Shape[] = [];
  let start = raw.start + quoting.opening;
  const textUpTo = (end: number) =>
    leaf({ ...raw, start, end, field: '' }, 'string', quoting.spell(file.text.slice(start, end)));
  for (const hole of raw.children) {
    if (hole.isToken || kinds.STRING_TEXT.test(hole.kind)) continue;
    parts.push(textUpTo(hole.start), normal(hole, raw, file));
    start = hole.end;
  }
  const last = textUpTo(raw.end - quoting.closing);
  return parts.length > 0 ? branch(raw, 'template', [...parts, last]) : inPlaceOf(raw, last);
}

function leafOf(raw: Shape, parent: Shape, { text: source, language }: File): Shape {
  const { kind, isToken } = raw;
  const text = source.slice(raw.start, raw.end);
  if (isToken) return { ...leaf(raw, 'token', kind), isToken };
  if (kinds.NUMBER.test(kind)) return leaf(raw, 'number', spellNumber(text, language));
  if (kind === 'jsx_text') return leaf(raw, kind, text.trim().replace(/\s+/g, ' '));
  if (kind.startsWith('shorthand_property_identifier')) {
    const named = (field: string, name: Shape['name']) => ({
      ...leaf(raw, 'name', text),
      field,
      name,
    });
    const parts = [named('key', 'member'), named('value', 'variable')];
    return branch(raw, kind.endsWith('pattern') ? 'pair_pattern' : 'pair', parts);
  }
  if (kind === 'hash_key_symbol') return leaf(raw, 'simple_symbol', `:${text}`);
  if (kinds.MEMBERS.has(kind) || kinds.MEMBERS.has(`${parent.kind}.${raw.field}`))
    return { ...leaf(raw, 'name', text), name: 'member' };
  if (kinds.VARIABLES.has(kind)) return { ...leaf(raw, 'name', text), name: 'variable' };
  return leaf(raw, kind, text);
}

function isLayout(child: Shape, index: number, { kind, children }: Shape, file: File): boolean {
  if (!child.isToken) {
    if (child.kind === 'jsx_text') return file.text.slice(child.start, child.end).trim() === '';
    const isNote = /comment$|^line_continuation$/.test(child.kind);
    return (
      isNote || [child.kind, `${kind}.${child.field}`].some((key) => kinds.ANNOTATIONS.has(key))
    );
  }
  // A macro's tokens have no structure but their punctuation.
  if (kind === 'token_tree') return child.kind === ',' && index === children.length - 2;
  // `a[1,]` has a tuple for an index, and `[, a]` has a hole.
  if (child.kind === ',' && kind === 'subscript') return children.length > 5;
  if (child.kind === ',') return !['[', ','].includes(children[index - 1]?.kind ?? '');
  if (child.kind === ':') return kinds.IDLE_COLON.test(kind);
  if (child.kind === '->') return kind === 'function_definition';
  if (child.kind === '=>') return kind === 'pair';
  if (child.kind === 'array') return kind === 'array_creation_expression';
  if (child.kind === 'if' && kinds.IFS.has(kind)) return true;
  return kinds.PUNCTUATION.has(child.kind);
}

/** Some grammars leave text between a node's children, such as a format or a suffix. */
function childrenOf(raw: Shape, file: File): Shape[] {
  const children: Shape[] = [];
  let start = raw.start;
  function keepUpTo(end: number) {
    const text = start < end ? file.text.slice(start, end).trim() : '';
    if (/[^\s;\\]/.test(text)) children.push(leaf({ ...raw, start, end, field: '' }, 'text', text));
  }
  raw.children.forEach((child, index) => {
    keepUpTo(child.start);
    start = child.end;
    if (!isLayout(child, index, raw, file)) children.push(normal(child, raw, file));
  });
  keepUpTo(raw.end);
  return children;
}

/** What follows an `if` that always leaves runs in the same cases with or without `else`. */
function withoutNeedlessElse(statement: Shape): Shape[] {
  if (!kinds.IFS.has(statement.kind)) return [statement];
  const [then, otherwise] = statement.children.slice(-2);
  const rest = otherwise?.kind === 'else_clause' ? otherwise.children[0] : undefined;
  const leaves = then?.kind === BLOCK && kinds.EXITS.has(then.children.at(-1)?.kind ?? '');
  if (!rest || !leaves) return [statement];
  const shortened = { ...statement, end: then.end, children: statement.children.slice(0, -1) };
  return [shortened, ...rest.children];
}

function lambdaPart(part: Shape): Shape {
  if (part.field.startsWith('parameter') && part.name)
    return { ...branch(part, 'formal_parameters', [{ ...part, field: '' }]), field: 'parameters' };
  const [only, ...more] = part.kind === BLOCK ? part.children : [];
  const value = only?.kind === 'return_statement' && more.length === 0 && only.children[1];
  return value ? inPlaceOf(part, value) : part;
}

function controlPart(part: Shape, kind: string): Shape {
  if (part.field === 'alternative') return kinds.CLAUSES.has(part.kind) ? part : asElse(part);
  const isBody =
    kind === 'match_arm' ? part.field === 'value' : /^(body|consequence)$/.test(part.field);
  return isBody ? asBlock(part) : part;
}

/** Gives a clause one block, however the grammar lists its statements. */
function clauseOf(raw: Shape, children: Shape[]): Shape {
  const isElse = raw.kind === 'else' || raw.kind === 'else_clause';
  const isStatement = ({ kind }: Shape) =>
    isElse || kind === BLOCK || /(?<!catch_)(statement|declaration)$/.test(kind);
  const statements = children.filter(isStatement);
  const span = { ...raw, start: statements[0]?.start ?? raw.end, field: 'body' };
  const head = children.filter((child) => !isStatement(child));
  return branch(raw, isElse ? 'else_clause' : raw.kind, [...head, blockOf(span, statements)]);
}

const isDocstring = ({ kind, children }: Shape) =>
  kind === 'expression_statement' && children.length === 1 && children[0]!.kind === 'string';

function blockOf(raw: Shape, statements: Shape[]): Shape {
  const flat = statements
    .filter((one) => !isDocstring(one))
    .flatMap((one) => (one.kind === BLOCK ? one.children : withoutNeedlessElse(one)));
  return branch(raw, BLOCK, flat);
}

const MAKES_ERROR = /^(fmt\.Errorf|errors\.(New|Wrapf?)|[\w.\\]*(Error|Exception))$/;

/** An error's wording is for people. One that was reworded is the same error. */
function withoutMessage(parts: Shape[], { text }: File): Shape[] {
  const [callee, list] = parts.slice(-2);
  const isError =
    list &&
    callee!.end - callee!.start < 80 &&
    MAKES_ERROR.test(text.slice(callee!.start, callee!.end));
  if (!isError) return parts;
  const blank = (one: Shape): Shape => {
    if (one.kind === 'string') return /\s/.test(one.text ?? '') ? { ...one, text: '"' } : one;
    return /^(template|argument)$/.test(one.kind)
      ? { ...one, children: one.children.map(blank) }
      : one;
  };
  return [...parts.slice(0, -1), { ...list, children: list.children.map(blank) }];
}

function normal(raw: Shape, parent: Shape, file: File): Shape {
  const { kind, isToken } = raw;
  if (isToken) return leafOf(raw, parent, file);
  if (kinds.STRINGS.has(kind)) {
    const string = stringOf(raw, file);
    const key =
      file.language === 'javascript' && raw.field === 'key' && /^"(\w+)$/.exec(string.text ?? '');
    return key ? { ...leaf(raw, 'name', key[1]!), name: 'member' } : string;
  }
  if (raw.children.length === 0 || kind === 'variable_name') return leafOf(raw, parent, file);
  let children = childrenOf(raw, file);
  const [first] = children;
  if (file.language === 'ruby' && kind === 'block') return branch(raw, 'ruby_block', children);
  if (kinds.BLOCKS.has(kind) && !(kind === 'module' && file.language === 'ruby'))
    return blockOf(raw, children);
  const isWrapper = kinds.BRACKETS.has(kind) || /^(typed|required)_parameter$/.test(kind);
  if (first && isWrapper && (children.length === 1 || kind === 'non_null_expression'))
    return inPlaceOf(raw, first);
  const untyped = withoutType(raw, children, file);
  if (untyped) return inPlaceOf(raw, untyped);
  if (kind === 'concatenated_string' && children.every(({ text }) => text?.startsWith('"')))
    return leaf(raw, 'string', `"${children.map(({ text }) => text!.slice(1)).join('')}`);
  if (kinds.CALLS.test(kind)) children = withoutMessage(children, file);
  if (kind === 'new_expression')
    children = children.filter((part) => part.kind !== 'arguments' || part.children.length > 0);
  if (kinds.LAMBDAS.has(kind)) children = children.map(lambdaPart);
  if (kinds.CONTROLS.has(kind) || kinds.IFS.has(kind) || kinds.ELSE_IFS.has(kind))
    children = children.map((part) => controlPart(part, kind));
  if (kinds.ELSE_IFS.has(kind))
    return asElse(branch(raw, kind === 'elsif' ? 'if' : 'if_statement', children));
  if (kinds.CLAUSES.has(kind)) return clauseOf(raw, children);
  return inOneForm(branch(raw, kinds.SYNONYMS.get(kind) ?? kind, children), file.language);
}

function declare(shape: Shape): void {
  const { kind, children } = shape;
  if (shape.name) shape.declares = true;
  else if (/^(self|this)$/.test(children[0]?.text ?? '') && children.at(-1)!.name === 'member')
    children.at(-1)!.declares = true;
  else if (!kinds.ACCESS.test(kind)) {
    for (const child of children) {
      const isVariant = kind.endsWith('pattern') && /^[A-Z]/.test(child.text ?? '');
      const isBound = kind === 'pair_pattern' && child.field === 'value';
      if (isBound || !(isVariant || kinds.USING_FIELDS.has(child.field))) declare(child);
    }
  }
}

function markDeclarations(shape: Shape, language: string): void {
  if (kinds.PARAMETERS.test(shape.kind)) declare(shape);
  shape.children.forEach((child, index) => {
    const seat = `${shape.kind}.${child.field}`;
    const isAssigned = seat === 'assignment_expression.left';
    const bindsInPhp = isAssigned || (seat === 'foreach_statement.' && index > 2);
    const bindsOnThis = isAssigned && child.children[0]?.text === 'this';
    if (kinds.DECLARING.has(seat) || (language === 'php' ? bindsInPhp : bindsOnThis))
      declare(child);
    markDeclarations(child, language);
  });
}

export function shapeOf(root: Node, text: string, language: string): Shape {
  const cursor = root.walk();
  try {
    const raw = language === 'kotlin' ? asUsual(read(cursor), text) : read(cursor);
    const file = { text, language };
    const shape = blockOf({ ...raw, start: 0, end: text.length }, childrenOf(raw, file));
    markDeclarations(shape, language);
    return shape;
  } finally {
    cursor.delete();
  }
}
