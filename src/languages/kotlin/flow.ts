// What becomes of a statement's value, and what the compiler demands of the way out of it.
import type { Node } from '../../model/language.js';
import { childrenOf, isLast, perNode } from '../syntax.js';

/** Functions that drop the value of their lambda, and those that give it as their own. */
const DROPS =
  /^(forEach\w*|onEach\w*|also|apply|repeat|launch|collect\w*|on(Success|Failure)|build(List|Set|Map|String)|thread|ifPresent|setOn\w+Listener|\w+Effect)$/;
const PASSES = /^(let|run|with|use|synchronized|withLock|withContext|coroutineScope)$/;
const LEAVES = /^((return|throw|break|continue)\b|(error|TODO|fail\w*|exitProcess|throw\w+)\()/;

export const field = (node: Node | null | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

/** The last word of what a call calls. `a(b) { c }` may be read as a call of `a(b)`. */
export function calleeOf(call: Node): string {
  const callee = call.firstChild!;
  if (callee.type === 'call_expression') return calleeOf(callee);
  return (field(callee, 'field') ?? callee).text;
}

/** The node that takes this one's value as its own; `null` if it is dropped. */
function heirOf(node: Node): Node | null | undefined {
  const parent = node.parent!;
  switch (parent.type) {
    case 'block':
      return isLast(node) ? parent : null;
    case 'lambda_literal': {
      const call = parent.parent?.type === 'annotated_lambda' && parent.parent.parent;
      if (!isLast(node) || (call && DROPS.test(calleeOf(call)))) return null;
      return call && PASSES.test(calleeOf(call)) ? call : undefined;
    }
    case 'if_expression':
      if (field(parent, 'condition')?.id === node.id) return undefined;
      return field(parent, 'alternative') ? parent : null;
    case 'when_entry':
    case 'catch_block':
      return parent.parent;
    case 'try_expression':
      return parent;
    default:
      return node.type === 'block' || field(parent, 'body')?.id === node.id ? null : undefined;
  }
}

/** The outermost node whose value is this one's. */
export function lastHeir(node: Node): Node {
  const heir = heirOf(node);
  return heir ? lastHeir(heir) : node;
}

export const isUsed = (statement: Node): boolean => heirOf(lastHeir(statement)) !== null;

/** What a function or a getter is declared to give. */
export function resultOf(owner: Node | null | undefined): string | undefined {
  return field(owner?.type === 'getter' ? field(owner.parent, 'name') : owner, 'type')?.text;
}

/** Whether it ends a function that must return a value. */
export function mustLeave(statement: Node): boolean {
  const { parent } = lastHeir(statement);
  return parent?.type === 'function_body' && (resultOf(parent.parent) ?? 'Unit') !== 'Unit';
}

export function leaves(branch: Node | undefined): boolean {
  const last = branch?.type === 'block' ? childrenOf(branch).at(-1) : branch;
  return LEAVES.test(last?.text.slice(0, 40) ?? '');
}

/** Whether it may stand last in a lambda, but not last in a branch that gives a value. */
export function hasNoValue(statement: Node): boolean {
  if (statement.type !== 'if_expression') return /^assignment$|_statement$/.test(statement.type);
  const otherwise = field(statement, 'alternative');
  return !otherwise || (otherwise.type === 'if_expression' && hasNoValue(otherwise));
}

/** The names that are declared in one place, and get their first value in another. */
const assignedLater = perNode((root) => {
  const bare = root
    .descendantsOfType('property_declaration')
    .filter(
      (one) => isLast(field(one, 'name') ?? one) && !/\b(lateinit|abstract)\b/.test(one.text),
    );
  return new Set(bare.map((one) => field(one, 'name')?.firstChild?.text));
});

const initialises = perNode((node) => {
  const names = assignedLater(node.tree.rootNode);
  return (
    names.size > 0 &&
    node
      .descendantsOfType('assignment')
      .some((one) => names.has(field(one, 'left')?.text.replace(/^this\./, '')))
  );
});

/** Whether a variable could be left without a value if this statement did nothing. */
export const decidesFirstValue = (statement: Node): boolean =>
  initialises(leaves(statement) ? lastHeir(statement) : statement);
