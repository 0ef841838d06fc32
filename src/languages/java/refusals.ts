import type { Node, Site } from '../../model/language.js';
import { above, childrenOf, isDivisor, perNode } from '../syntax.js';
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

/** The file's constants that are named in its `case` labels. */
const caseConstants = perNode((root) => {
  const labels = root.descendantsOfType('switch_label').flatMap(childrenOf);
  const names = new Set(labels.map(({ text }) => text));
  const byName = new Map<string, number>();
  for (const declarator of root.descendantsOfType('variable_declarator')) {
    const name = declarator.childForFieldName('name')?.text ?? '';
    if (names.has(name)) byName.set(name, valueOf(declarator.childForFieldName('value')?.text));
  }
  return { byName, values: new Set(byName.values()) };
});

const caseValues = perNode((block) => {
  const labels = childrenOf(block)
    .flatMap(childrenOf)
    .filter(({ type }) => type === 'switch_label');
  return new Set(labels.flatMap(childrenOf).map(({ text }) => valueOf(text)));
});

/** Whether `value` in the place of `number` would make two cases equal. */
function isTaken({ parent: holder, tree }: Node, value: number): boolean {
  if (holder?.type === 'switch_label') return caseValues(holder.parent!.parent!).has(value);
  if (holder?.type !== 'variable_declarator') return false;
  const { byName, values } = caseConstants(tree.rootNode);
  return byName.has(holder.childForFieldName('name')?.text ?? '') && values.has(value);
}

function refusesNumber(number: Node, mutated: string): boolean {
  return (
    (isDivisor(number) && valueOf(mutated) === 0) ||
    overflows(number, mutated) ||
    isTaken(number, valueOf(mutated))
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
    case 'clause':
    case 'negation':
    case 'loopCondition':
      return bindsAtAll(node);
    case 'condition':
      return binds(node, mutated === 'true') || initialises(node);
    case 'write':
    case 'call':
      return (
        (node.parent?.type === 'switch_rule' && isSwitchValue(node.parent)) || initialises(node)
      );
    case 'raise':
      return !mayComplete(node);
    case 'jump':
      return node.type === 'return_statement' ? !mayComplete(node) : !maySwapJump(node);
    default:
      return false;
  }
}
