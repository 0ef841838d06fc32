import type { Node, Site } from '../../model/language.js';
import { above, childrenOf, isDivisor } from '../syntax.js';
import { binds, initialises, isSwitchValue, mayComplete, maySwapJump } from './flow.js';
import { resultType } from './returns.js';
import { isAddition } from './types.js';

const bindsAtAll = (node: Node) => binds(node, true) || binds(node, false);
const valueOf = (literal = '') => Number(literal.replace(/_|l$/gi, ''));

/** The whole condition that an operand of `&&`, `||` or `!` belongs to. */
function wholeCondition(node: Node): Node {
  const { parent } = node;
  const isPart = /^(binary|unary|parenthesized)_expression$/.test(parent?.type ?? '');
  return parent && isPart ? wholeCondition(parent) : node;
}

function overflows(number: Node, mutated: string): boolean {
  if (/^(2147483648|9223372036854775808l|0x10{8}|0x10{16}l|0b10{32})$/i.test(mutated)) return true;
  const value = valueOf(mutated);
  if (![128, 129, 32768, 32769, 65536].includes(value)) return false;
  const declared = above(number, /_declaration$|^array_creation_expression$/);
  return /^(byte|short|char)\b/.test(declared?.childForFieldName('type')?.text ?? '');
}

const labelled = new WeakMap<Node['tree'], Map<string, number>>();

/** The values of the file's constants that are named in its `case` labels. */
function caseConstants(tree: Node['tree']): Map<string, number> {
  if (!labelled.has(tree)) {
    const labels = tree.rootNode.descendantsOfType('switch_label').flatMap(childrenOf);
    const names = new Set(labels.map(({ text }) => text));
    const values = new Map<string, number>();
    for (const declarator of tree.rootNode.descendantsOfType('variable_declarator')) {
      const name = declarator.childForFieldName('name')?.text ?? '';
      if (names.has(name)) values.set(name, valueOf(declarator.childForFieldName('value')?.text));
    }
    labelled.set(tree, values);
  }
  return labelled.get(tree)!;
}

/** The values from which `number` must differ, since no two cases may be equal. */
function rivalsOf(number: Node, holder: Node | null): number[] {
  if (holder?.type === 'switch_label') {
    const labels = childrenOf(holder.parent?.parent)
      .flatMap(childrenOf)
      .filter(({ type }) => type === 'switch_label');
    return labels.flatMap(childrenOf).map(({ text }) => valueOf(text));
  }
  if (holder?.type !== 'variable_declarator') return [];
  const constants = caseConstants(number.tree);
  return constants.has(holder.childForFieldName('name')?.text ?? '') ? [...constants.values()] : [];
}

function refusesNumber(number: Node, mutated: string): boolean {
  const holder = number.parent;
  return (
    (isDivisor(number) && valueOf(mutated) === 0) ||
    overflows(number, mutated) ||
    rivalsOf(number, holder).includes(valueOf(mutated))
  );
}

export function refuses(site: Site, mutated: string): boolean {
  const { role, node, parts } = site;
  switch (role) {
    case 'arithmetic':
      if (mutated.startsWith('-')) return !isAddition(site, resultType(site));
      return mutated === '/' && valueOf(parts.right?.text) === 0;
    case 'number':
      return refusesNumber(node, mutated);
    case 'boolean': {
      // A loop's constant condition decides what is reachable.
      const holder = node.parent?.type === 'parenthesized_expression' ? node.parent : node;
      return /^(while|do|for)_statement$/.test(holder.parent?.type ?? '');
    }
    case 'logic':
      return bindsAtAll(node) || bindsAtAll(wholeCondition(node)) || initialises(node);
    case 'negation':
    case 'loopCondition':
      return bindsAtAll(node);
    case 'condition':
      return binds(node, mutated === 'true') || initialises(node);
    case 'call':
      return (
        (node.parent?.type === 'switch_rule' && isSwitchValue(node.parent)) || initialises(node)
      );
    case 'raise':
      return !mayComplete(node);
    case 'jump':
      return !maySwapJump(node);
    default:
      return false;
  }
}
