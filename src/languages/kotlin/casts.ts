// Smart casts: what a condition or a statement tells the compiler, and whether later code needs it.
import type { Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import { above, childrenOf, isLast, perNode } from '../syntax.js';
import { calleeOf, field, leaves } from './flow.js';

/** How far on a use is looked for. The compiler finds the rest. */
const FARTHEST = 4000;
const PATH = /^(?:this\.)?([\p{L}_][\p{L}\d_.]*)(\?\.|$)/u;
const EMPTINESS = /^(!?)(?:([\w.?]+?)\??\.)?isNullOr(?:Empty|Blank)\(\)$/;
const ASSERTED =
  /(?<![\w.])([\w.]+)(?:!!| as (?!\?)|(?:\?\.[^\n]{0,200}?)? \?: (?:return|throw|break|continue|error))|NotNull\(([\w.]+)/g;
/** What may follow a name that has not been cast. */
const NEEDS_NO_CAST = String.raw`\s*(\?[.:]|!!|[!=]=|=|!?is\b|as\b|\.(isNullOr|orEmpty|toString\(\)))`;

const operatorOf = (node: Node) => (field(node, 'operator') ?? node.child(1))?.type ?? '';
const pathIn = (node?: Node) => PATH.exec(node?.text.slice(0, 200) ?? '')?.slice(1, 2) ?? [];

type Casts = readonly [whenFalse: string[], whenTrue: string[]];
const NONE: Casts = [[], []];
const when = (value: boolean, names: string[]): Casts => (value ? [[], names] : [names, []]);

function castsOfEquality(left: Node, right: Node, isEqual: boolean): Casts {
  if (right.text === 'null') return when(!isEqual, pathIn(left));
  if (left.text === 'null') return when(!isEqual, pathIn(right));
  return left.text.includes('?.') ? when(isEqual, pathIn(left)) : NONE;
}

/** The names that a condition casts. */
const castsOf: (node: Node) => Casts = perNode((node): Casts => {
  const [left, right, operator] = [field(node, 'left')!, field(node, 'right')!, operatorOf(node)];
  switch (node.type) {
    case 'parenthesized_expression':
      return castsOf(childrenOf(node)[0]!);
    case 'unary_expression': {
      const [whenFalse, whenTrue] = castsOf(field(node, 'argument')!);
      return operator === '!' ? [whenTrue, whenFalse] : NONE;
    }
    case 'is_expression':
      return when(operator === 'is', pathIn(left));
    case 'call_expression': {
      const [, not, path = 'this'] = EMPTINESS.exec(node.text.slice(0, 200)) ?? [];
      return not === undefined ? NONE : when(not === '!', [path.split('?')[0]!]);
    }
    case 'binary_expression': {
      if (/^[=!]=/.test(operator)) return castsOfEquality(left, right, operator[0] === '=');
      if (operator !== '&&' && operator !== '||') return NONE;
      const side = Number(operator === '&&');
      return when(side === 1, [...new Set([...castsOf(left)[side]!, ...castsOf(right)[side]!])]);
    }
    default:
      return NONE;
  }
});

/** The outcome on which a condition tells the compiler something, if it does on either. */
export function tellingOutcome(condition: Node): boolean {
  const [whenFalse, whenTrue] = castsOf(condition);
  if (whenFalse.length + whenTrue.length > 0) return whenTrue.length > 0;
  // A function's contract may tell what no syntax shows.
  if (condition.type === 'binary_expression') return !/^(\|\||!==?)$/.test(operatorOf(condition));
  return !condition.text.startsWith('!');
}

const spanOf = (node?: Node): Span[] =>
  node ? [{ start: node.startIndex, end: node.endIndex }] : [];

function restAfter(node: Node): Span[] {
  const block = above(node, /^(block|lambda_literal)$/);
  return block ? [{ start: node.endIndex, end: block.endIndex }] : [];
}

/** The code that runs only where `node` had this value. */
function governed(node: Node, value: boolean): Span[] {
  const parent = node.parent!;
  const goesOn = (other?: Node) => leaves(other) || /\w = /.test(other?.text.slice(0, 200) ?? '');
  switch (parent.type) {
    case 'parenthesized_expression':
      return governed(parent, value);
    case 'unary_expression':
      return governed(parent, !value);
    case 'binary_expression':
      if (operatorOf(parent) !== (value ? '&&' : '||')) return [];
      return [
        ...(field(parent, 'left')?.id === node.id ? spanOf(field(parent, 'right')) : []),
        ...governed(parent, value),
      ];
    case 'if_expression': {
      if (field(parent, 'condition')?.id !== node.id) return [];
      const branches = [field(parent, 'alternative'), field(parent, 'consequence')];
      const [taken, other] = value ? branches.toReversed() : branches;
      return [...spanOf(taken), ...(goesOn(other) ? restAfter(parent) : [])];
    }
    case 'when_entry': {
      const [body, whole] = [field(parent, 'body'), parent.parent!];
      if (value) return spanOf(body);
      const later = { start: parent.endIndex, end: whole.endIndex };
      return [later, ...(goesOn(body) ? restAfter(whole) : [])];
    }
    case 'while_statement':
      return value ? spanOf(field(parent, 'body')) : restAfter(parent);
    case 'value_argument': {
      const call = parent.parent!.parent!;
      return value && /^(require|check)$/.test(calleeOf(call)) ? restAfter(call) : [];
    }
    case 'property_declaration':
      return restAfter(parent);
    default:
      return [];
  }
}

const textOf = perNode((root) => ' '.repeat(root.startIndex) + root.text);

function areNeeded(names: readonly string[], regions: () => Span[], { tree }: Node): boolean {
  if (names.length === 0) return false;
  const code = regions()
    .map(({ start, end }) => textOf(tree.rootNode).slice(start, Math.min(end, start + FARTHEST)))
    .join('\n');
  // Any bare name may be a member of `this`.
  if (names.includes('this')) return /\w/.test(code);
  const choice = names.map((name) => name.replaceAll('.', '\\.')).join('|');
  return new RegExp(String.raw`(?<![\w$]|(?<!this)\.)(${choice})\b(?!${NEEDS_NO_CAST})`).test(code);
}

/** Whether code relies on what this condition tells when it has this value. */
export const isReliedOn = (condition: Node, value: boolean): boolean =>
  areNeeded(castsOf(condition)[Number(value)]!, () => governed(condition, value), condition);

/** Whether later code relies on a `!!`, an `as` or the like in this node. */
export function asserts(node: Node): boolean {
  const found = [...node.text.slice(0, FARTHEST).matchAll(ASSERTED)];
  const names = found.map(([, name, checked]) => (name ?? checked!).replace(/^this\./, ''));
  return areNeeded(names, () => restAfter(node), node);
}

/** Whether later code relies on a cast that holds only because this statement may leave. */
export function guardsCast(statement: Node): boolean {
  if (statement.type === 'call_expression' && /^(require|check)$/.test(calleeOf(statement))) {
    const condition = statement.descendantsOfType('value_argument')[0]?.lastChild;
    return !!condition && isReliedOn(condition, true);
  }
  if (!leaves(statement)) return false;
  const branch =
    statement.parent?.type === 'block' && isLast(statement) ? statement.parent : statement;
  const choice = branch.parent!;
  const condition = field(choice, 'condition');
  const subject = choice.parent?.child(1);
  if (choice.type === 'when_entry' && subject?.type === 'when_subject')
    return areNeeded(pathIn(childrenOf(subject)[0]), () => restAfter(choice.parent!), choice);
  return !!condition && isReliedOn(condition, field(choice, 'alternative')?.id === branch.id);
}
