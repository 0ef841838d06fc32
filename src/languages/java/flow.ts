// What Java's rules of reachability, scope and definite assignment allow.
import type { Node } from '../../model/language.js';
import { above, childrenOf, isLast, perNode } from '../syntax.js';

export const FUNCTION = /^(method|(compact_)?constructor)_declaration$|^lambda_expression$/;
const LOOP = /^(for|enhanced_for|while|do)_statement$/;
const HOLDS_STATEMENTS = /^(block|constructor_body|switch_block_statement_group)$/;

/** Whether this arm belongs to a `switch` whose value is used. */
export function isSwitchValue(arm: Node): boolean {
  const holder = arm.parent?.parent?.parent;
  if (holder?.type === 'expression_statement') {
    return holder.parent?.type === 'switch_rule' && isSwitchValue(holder.parent);
  }
  const type = holder?.type ?? '';
  return !(HOLDS_STATEMENTS.test(type) || LOOP.test(type) || /^(if|labeled)_statement$/.test(type));
}

/** Whether a condition brings a pattern's variable into scope when it has this value. */
export function binds(node: Node | null | undefined, value: boolean): boolean {
  return !!node && (value ? bindsIfTrue : bindsIfFalse)(node);
}

const bindsIfTrue = perNode((node) => bringsIntoScope(node, true));
const bindsIfFalse = perNode((node) => bringsIntoScope(node, false));

function bringsIntoScope(node: Node, value: boolean): boolean {
  const field = (name: string) => node.childForFieldName(name);
  if (node.type === 'parenthesized_expression') return binds(childrenOf(node)[0], value);
  if (node.type === 'instanceof_expression') return value && !!(field('name') ?? field('pattern'));
  const operator = field('operator')?.text;
  if (operator === '!') return binds(field('operand'), !value);
  if (operator !== (value ? '&&' : '||')) return false;
  return binds(field('left'), value) || binds(field('right'), value);
}

const blankIn = perNode((owner) => {
  const declarators = owner.descendantsOfType('variable_declarator');
  return new Set(
    declarators.filter((one) => !one.childForFieldName('value')).map(({ text }) => text),
  );
});

/** Locals that are declared without a value, in the function round `node`. */
function blankLocals(node: Node): ReadonlySet<string> {
  const owner = above(node, FUNCTION);
  return owner ? blankIn(owner) : new Set();
}

/** Whether code may give a variable its first value. */
export function initialises(node: Node | null | undefined): boolean {
  const targets = node?.descendantsOfType('assignment_expression') ?? [];
  if (!node || targets.length === 0) return false;
  if (above(node, FUNCTION)?.type !== 'method_declaration') return true;
  const blank = blankLocals(node);
  return targets.some((target) => blank.has(target.childForFieldName('left')?.text ?? ''));
}

/** Whether the code still compiles if control can go on past a statement that it never left. */
export function mayComplete(statement: Node): boolean {
  const allAssigned = () =>
    above(statement, FUNCTION)?.type === 'method_declaration' && blankLocals(statement).size === 0;
  for (let inner = statement, outer = inner.parent; outer; inner = outer, outer = outer.parent) {
    const { type } = outer;
    if (FUNCTION.test(type)) return outer.childForFieldName('type')?.type === 'void_type';
    if (type === 'class_body' || (type === 'switch_rule' && isSwitchValue(outer))) return false;
    if (type === 'switch_block_statement_group' && isSwitchValue(outer)) return false;
    if (type === 'if_statement') {
      const condition = outer.childForFieldName('condition');
      if (binds(condition, false) || initialises(condition)) return false;
      if (!outer.childForFieldName('alternative')) return true;
    }
    if (LOOP.test(type) || (HOLDS_STATEMENTS.test(type) && !isLast(inner))) return allAssigned();
  }
  return false;
}

/** The `break` statements without a label that leave this loop. */
const exitsOf = perNode((loop) =>
  loop
    .descendantsOfType('break_statement')
    .filter(
      (one) =>
        childrenOf(one).length === 0 &&
        above(one, /^(for|enhanced_for|while|do)_statement$|^switch_expression$/)?.id === loop.id,
    ),
);

/** An endless loop can be left only by `break`, which decides whether what follows is reachable. */
export function maySwapJump(keyword: Node): boolean {
  const loop = above(keyword, LOOP);
  if (!loop) return false;
  const condition = loop.childForFieldName('condition')?.text ?? 'true';
  if (loop.type === 'enhanced_for_statement' || !/^\(?\s*true\s*\)?$/.test(condition)) return true;
  if (keyword.text === 'continue' && blankLocals(loop).size > 0) return false;
  if (exitsOf(loop).some(({ id }) => id !== keyword.parent?.id)) return true;
  return keyword.text === 'continue' && mayComplete(loop);
}
