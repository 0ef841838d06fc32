import { enclosing, type Node, type Site } from '../../model/language.js';
import { perNode } from '../syntax.js';
import { zeroOf } from './returns.js';

/** Calls that give a pointer, an iterator or a point in time, none of which can be added to another. */
const POSITION =
  /(^|[.>:])(c?r?(begin|end)|data|c_str|now|(str|mem)r?(chr|str)|(lower|upper)_bound)$/;

const pointersNamedBy = (kind: string) =>
  perNode((scope) => {
    const names = scope
      .descendantsOfType(['pointer_declarator', 'array_declarator'])
      .map((declarator) => declarator.childForFieldName('declarator'))
      .flatMap((name) => (name?.type === kind ? name.text : []));
    return new Set(names);
  });

/** What a function, or the root, declares as pointers or arrays. */
const pointerVariables = pointersNamedBy('identifier');
const pointerFields = pointersNamedBy('field_identifier');

const caseValues = perNode((body) => {
  const values = body.namedChildren.map((arm) => Number(arm.childForFieldName('value')?.text));
  return new Set(values.filter((value) => !Number.isNaN(value)));
});

function isPointer(node: Node | null | undefined, site: Site): boolean {
  const field = (name: string) => node?.childForFieldName(name);
  const isField = (name = '') => pointerFields(site.node.tree.rootNode).has(name);
  switch (node?.type) {
    case 'identifier': {
      const scope = enclosing(site, 'function')?.node;
      return (scope && pointerVariables(scope).has(node.text)) || isField(node.text);
    }
    case 'field_expression':
      return isField(field('field')?.text);
    case 'pointer_declarator':
      return true;
    case 'pointer_expression':
      return node.text.startsWith('&');
    case 'cast_expression':
      return field('type')?.text.endsWith('*') ?? false;
    case 'call_expression':
      return POSITION.test(field('function')?.text ?? '');
    case 'parenthesized_expression':
      return isPointer(node.firstNamedChild, site);
    case 'binary_expression':
      return field('operator')?.text === '+' && isPointer(field('left'), site);
    default:
      return false;
  }
}

function refusesNumber(site: Site, mutated: string): boolean {
  const { node } = site;
  const holder = node.parent;
  const field = (name: string) => holder?.childForFieldName(name);
  const operator = field('operator')?.text ?? '=';
  if (holder?.type === 'case_statement') return caseValues(holder.parent!).has(Number(mutated));
  if (/^[/%]=?$/.test(operator)) return field('right')?.id === node.id && !parseFloat(mutated);
  if (node.text !== '0') return false;
  // Zero is also the null pointer, and no other number is a pointer.
  if (holder?.type === 'return_statement') return zeroOf(site) === 'NULL';
  if (holder?.type === 'field_initializer' || holder?.parent?.type === 'field_initializer') {
    const name = holder.parent?.firstNamedChild?.text ?? '';
    return pointerFields(node.tree.rootNode).has(name);
  }
  return /^[=!]?=$/.test(operator) && isPointer(field('left') ?? field('declarator'), site);
}

/** Whether the function would run off its end, with no value to return, without this statement. */
function endsFunction(site: Site, statement: Node | null): boolean {
  const body = enclosing(site, 'function')?.node.childForFieldName('body');
  const last = body?.namedChildren.findLast(({ isExtra }) => !isExtra);
  return zeroOf(site) !== '' && last?.id === statement?.id;
}

/** A statement outside every function is a declaration that a macro hid from the parser. */
function isMisread(site: Site): boolean {
  if (enclosing(site, 'function')) return false;
  let outer = site.node.parent;
  while (outer && !outer.type.endsWith('_statement')) outer = outer.parent;
  return outer !== null;
}

export function refuses(site: Site, mutated: string): boolean {
  const { role, node, parts } = site;
  if (isMisread(site)) return true;
  switch (role) {
    case 'arithmetic':
      if (mutated === '/') return Number(parts.right?.text) === 0;
      return /^[-+]/.test(mutated) && isPointer(parts.right, site);
    case 'number':
      return refusesNumber(site, mutated);
    case 'write':
    case 'call':
      return (
        node.parent?.parent?.type === 'init_statement' ||
        (/^(std::)?(abort|_?exit)\b/.test(node.text) && endsFunction(site, node.parent))
      );
    case 'raise':
      return endsFunction(site, node);
    default:
      return false;
  }
}
