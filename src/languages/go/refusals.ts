import { enclosing, type Node, type Site } from '../../model/language.js';
import { childrenOf, isDivisor, perNode } from '../syntax.js';
import { resultTypes } from './returns.js';

/** Whether a function with results ends at `node`, where Go demands a terminating statement. */
function mustTerminate(site: Site, node: Node): boolean {
  if (resultTypes(site).length === 0) return false;
  const body = enclosing(site, 'function')?.node.childForFieldName('body');
  for (let inner = node, outer = node.parent; outer; inner = outer, outer = outer.parent) {
    if (outer.id === body?.id) return true;
    if (outer.type === 'for_statement') return false;
    if (outer.type === 'statement_list' && childrenOf(outer).at(-1)?.id !== inner.id) return false;
  }
  return false;
}

/** The right side of `a /= 1` is a list. */
function divides(number: Node): boolean {
  return isDivisor(number.parent?.type === 'expression_list' ? number.parent : number);
}

const caseValues = perNode((choice) => {
  const labels = childrenOf(choice).flatMap((arm) => childrenOf(arm.childForFieldName('value')));
  return new Set(labels.map(({ text }) => Number(text)).filter((value) => !Number.isNaN(value)));
});

/** Whether `value` is taken where `number` stands: among a switch's cases, or a literal's keys. */
function isTaken(number: Node, value: number): boolean {
  const holder = number.parent;
  const entry = holder?.parent;
  if (entry?.type === 'expression_case') return caseValues(entry.parent!).has(value);
  if (entry?.type !== 'keyed_element' || entry.firstNamedChild?.id !== holder?.id) return false;
  // Keys mostly ascend, so neighbours suffice.
  return [entry.previousNamedSibling, entry.nextNamedSibling].some(
    (neighbour) => Number(neighbour?.firstNamedChild?.text) === value,
  );
}

export function refuses(site: Site, mutated: string): boolean {
  const { role, node, parts } = site;
  switch (role) {
    case 'arithmetic':
      return mutated === '/' && Number(parts.right?.text) === 0;
    case 'number':
      return (Number(mutated) === 0 && divides(node)) || isTaken(node, Number(mutated));
    case 'call':
      return node.childForFieldName('function')?.text === 'panic' && mustTerminate(site, node);
    case 'jump': {
      const loop = enclosing(site, 'loop');
      return mutated === 'break' && loop !== undefined && mustTerminate(site, loop.node);
    }
    default:
      return false;
  }
}
