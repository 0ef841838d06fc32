// What a piece of code writes, deletes or calls for its effect.
import { childrenOf, isLast } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';

/** The start of the expression that is acted on. */
export interface Action {
  root: string;
  field?: string;
  /**
   * `assign` gives the variable itself a new value, and `update` one made from its old one. `change`
   * acts on what it refers to. `call` calls it, and `method` calls a method of it.
   */
  kind: 'assign' | 'update' | 'change' | 'call' | 'method';
}

const WRITE =
  /^((augmented_|operator_|reference_)?assignment(_expression|_statement)?|compound_assignment_expr)$/;
const STEP = /^(update_expression|(inc|dec)_statement|(pre|post)fix_unary_expression)$/;
const DELETE = /^(delete|unset)_(statement|expression)$/;
const LIST = /^(expression_list|(pattern|left_assignment)_list|(tuple|list|array)_pattern)$/;

const DOT = String.raw`\s*(?:[?!&]?\.|\??->|::)`;
const PATH = new RegExp(
  String.raw`^((?:[\s(*&\\]|(?:await|void|mut|new)\s)*)([@$]*[\p{ID_Continue}$]+)(?:\)*${DOT}[$#]?([\p{ID_Continue}$]+))?\)*(${DOT}|\[)?`,
  'u',
);
const OWN_CLASS =
  /^(type\(self\)|self\.(__class__|class)|this\.constructor|self(?=::\$)|static(?=::\$))(?!\w)/;

/** These change their receiver even where their value is used. */
const MUTATES =
  /(\.|->)(pop(left|item|_front|_back)?|push|shift|unshift|splice|setdefault|delete|clear|fetch_(add|sub)|(in|de)crementAndGet|getAnd[A-Z]\w+|addAndGet|computeIfAbsent|putIfAbsent|poll)$/;
/** These change their first argument, and nothing else. */
const CHANGES_FIRST =
  /^((dict|list|set|object|[A-Z]\w*)\.__\w+__|setattr|delattr|delete|clear|copy|close|next|free|mem(cpy|set|move)|strn?(cpy|cat)|sn?printf|array_(push|pop|shift|unshift|splice)|[uka]?sort|Object\.(assign|definePropert\w+|freeze)|(heapq\.)?heap(push|pop|ify)|(sort|slices|atomic|Collections|Arrays|Interlocked)\.\w+|random\.shuffle|fmt\.Fprint\w*|json\.dump|(std::)?mem::(swap|take|replace))$/;
const KEEPS_NOTHING =
  /^(print(f|ln)?|puts|panic|assert\w*|super|drop|fmt\.Print\w*|Console\.Write\w*|Objects\.require\w+)$|^super\(\)\.__init__$/;
const LONGEST_PATH = 200;

const headOf = ({ text }: Code, start: number, end: number) =>
  text.slice(start, Math.min(end, start + LONGEST_PATH));

function actionOn(path: string, kind: Action['kind']): Action[] {
  const [, lead = '', root, field, more] = PATH.exec(path.replace(OWN_CLASS, 'cls')) ?? [];
  if (!root || /^\d/.test(root)) return [];
  if (kind === 'call') {
    if (more) return [{ root, field, kind: 'change' }];
    return [{ root, kind: field ? 'method' : 'call' }];
  }
  if (!field && path.includes(`${root}(`)) return [{ root, kind: 'call' }];
  return [{ root, field, kind: field || more || lead.includes('*') ? 'change' : kind }];
}

function actionsOn(node: Node | null | undefined, kind: Action['kind'], code: Code): Action[] {
  if (!node) return [];
  if (LIST.test(node.type)) return childrenOf(node).flatMap((one) => actionsOn(one, kind, code));
  return actionOn(headOf(code, node.startIndex, node.endIndex), kind);
}

function isUnused(call: Node, code: Code): boolean {
  const parent = call.parent!;
  if (/^(defer|go)_statement$/.test(parent.type)) return true;
  const owner = parent.parent;
  if (owner?.type === 'function_item')
    return isLast(call) && !owner.childForFieldName('return_type');
  const holder = /^(await|try|unary|error_suppression)|^expression_statement$/.test(parent.type)
    ? [parent]
    : [];
  return [call, ...holder].some(
    (one) => code.sitesAt(one, 'call').length > 0 && code.sitesAt(one, 'returned').length === 0,
  );
}

function callActions(node: Node, code: Code, isArid: (node: Node) => boolean): Action[] {
  const [site] = code.sitesAt(node, 'invocation');
  const isBareWord = node.type === 'identifier' && code.sitesAt(node, 'call').length > 0;
  if (!site && !isBareWord && node.type !== 'call') return [];
  const list = site?.parts.arguments;
  const callee = headOf(code, node.startIndex, list?.startIndex ?? node.endIndex).trim();
  const isMutator = MUTATES.test(callee) || /^(next|atomic\.Add\w+)$/.test(callee);
  if (!isMutator && !isUnused(node, code)) return [];
  if (KEEPS_NOTHING.test(callee) || isArid(node)) return [];
  if (CHANGES_FIRST.test(callee) && childrenOf(list)[0])
    return actionsOn(childrenOf(list)[0], 'change', code).filter(({ kind }) => kind !== 'call');
  return /^\(|^func\b/.test(callee) && /[{>]/.test(callee.replaceAll('->', ''))
    ? []
    : actionOn(callee, 'call');
}

export function actionsAt(node: Node, code: Code, isArid: (node: Node) => boolean): Action[] {
  const { type } = node;
  const operator = () => node.childForFieldName('operator')?.text;
  if (WRITE.test(type)) {
    const isPlain = (operator() ?? '=') === '=';
    return actionsOn(node.childForFieldName('left'), isPlain ? 'assign' : 'update', code);
  }
  if (STEP.test(type) || (type === 'unary_expression' && /^(\+\+|--)$/.test(operator() ?? ''))) {
    const steps = node.children.some((one) => /^(\+\+|--)$/.test(one.type));
    return steps ? actionsOn(childrenOf(node)[0], 'update', code) : [];
  }
  if (DELETE.test(type) || (type === 'unary_expression' && operator() === 'delete'))
    return childrenOf(node).flatMap((one) => actionsOn(one, 'update', code));
  // Go's send, and Ruby's append.
  const appends = type === 'binary' && operator() === '<<' && !/^\d+$/.test(node.lastChild!.text);
  if (type === 'send_statement' || appends) return actionsOn(childrenOf(node)[0], 'change', code);
  return callActions(node, code, isArid);
}
