// Definite assignment: a variable from a pattern or an `out` may be read only where it has a value.
import type { Node, Site } from '../../model/language.js';
import { above, perNode } from '../syntax.js';
import { functionOf } from './syntax.js';

const PATTERNS = ['declaration_pattern', 'var_pattern', 'recursive_pattern', 'list_pattern'];
const CHAIN = /^(binary|prefix_unary|parenthesized|conditional_access)_expression$/;

/** Those of a lambda inside `node` are that lambda's own affair. */
function within(node: Node, types: string[]): Node[] {
  const owner = functionOf(node)?.id;
  return node.descendantsOfType(types).filter((one) => functionOf(one)?.id === owner);
}

const patternsIn = (node: Node) =>
  within(node, PATTERNS).filter((one) => one.lastNamedChild?.type === 'identifier');

const outsIn = (node: Node) =>
  within(node, ['argument']).filter(
    (one) => one.children.some(({ type }) => type === 'out') && !/\s_$/.test(one.text),
  );

const assigns = (node: Node) => patternsIn(node).length + outsIn(node).length > 0;

/** Whether an `out` in the condition is reached only if an earlier operand allows it. */
const hasLateOut = (node: Node) =>
  outsIn(node).some((out) =>
    /&&|\|\||\?/.test(node.text.slice(0, out.startIndex - node.startIndex)),
  );

const dependsOnResult = perNode((node) => patternsIn(node).length > 0 || hasLateOut(node));

function isNegated(inner: Node, condition: Node): boolean {
  let negated = false;
  for (let at = inner.parent; at && at.id !== condition.parent?.id; at = at.parent) {
    if (/^(!|not)$/.test(at.firstChild?.type ?? '')) negated = !negated;
  }
  return negated;
}

/** Where each name last appears. */
const lastUses = perNode(
  (scope) =>
    new Map(scope.descendantsOfType('identifier').map((use) => [use.text, use.startIndex])),
);

/** A forced condition assigns nothing, so it may only lead away from the variables' uses. */
function breaksWhenForced(condition: Node, value: boolean): boolean {
  const outs = outsIn(condition);
  if ([...patternsIn(condition), ...outs].some((one) => isNegated(one, condition) !== value))
    return true;
  const then = condition.parent?.childForFieldName('consequence');
  return outs.some((out) => {
    const name = out.lastNamedChild?.childForFieldName('name')?.text;
    if (!then || !name || out.lastNamedChild?.type !== 'declaration_expression') return true;
    const scope = above(condition, /^(block|arrow_expression_clause|compilation_unit)$/);
    if (value) return lastUses(then).has(name);
    return scope !== undefined && (lastUses(scope).get(name) ?? -1) >= then.endIndex;
  });
}

/** The locals without a value and the `out` parameters, which may be structs filled field by field. */
const blankIn = perNode(({ text }) => {
  const declared = text.matchAll(/\bout [\w.<>]+ (\w+)|[;{]\s*(?!return\b)[\w.<>]+ (\w+);/g);
  return new Set([...declared].map(([, parameter, local]) => parameter ?? local));
});

function fillsStruct(target: Node): boolean {
  const owner = functionOf(target);
  return !!owner && blankIn(owner).has(target.text.split('.', 1)[0]);
}

export function leavesUnassigned({ role, node, parts }: Site, mutated: string): boolean {
  switch (role) {
    case 'condition':
      return breaksWhenForced(node, mutated === 'true');
    case 'logic': {
      let chain = node;
      while (chain.parent && CHAIN.test(chain.parent.type)) chain = chain.parent;
      return dependsOnResult(chain);
    }
    case 'clause':
      return assigns(node);
    case 'write':
      return outsIn(node).length > 0 || fillsStruct(parts.target!);
    case 'negation':
    case 'loopCondition':
      return dependsOnResult(node);
    case 'comparison':
      return hasLateOut(node);
    case 'call':
    case 'returned':
      return outsIn(node).length > 0;
    case 'fallback':
      return parts.right !== undefined && outsIn(parts.right).length > 0;
    case 'jump':
    case 'raise':
      if (role === 'jump' && node.type !== 'return_statement') return false;
      return assigns(above(node, /^if_statement$/)?.childForFieldName('condition') ?? node);
    default:
      return false;
  }
}
