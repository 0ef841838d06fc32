import { enclosing, replace, type Node, type Rewrite, type Site } from '../../model/language.js';
import { childrenOf } from '../syntax.js';

const ZEROS = new Map([
  ['int', '0'],
  ['float', '0.0'],
  ['string', "''"],
  ['bool', 'false'],
  ['array', '[]'],
  ['iterable', '[]'],
]);
const IS_ZERO = /^(null|false|0(\.0)?|''|""|\[\s*\]|array\(\s*\))$/i;

const nameOf = (fn: Node) => fn.childForFieldName('name')?.text ?? '';
/** A property with hooks counts as a function. */
const typeOf = (fn: Node) =>
  (fn.childForFieldName('return_type') ?? fn.childForFieldName('type'))?.text.toLowerCase();

/** The empty value that a function may return. Any other would only raise a TypeError. */
function zeroOf(fn: Node): string | undefined {
  if (fn.children.some(({ type }) => type === 'reference_modifier')) return undefined;
  if (fn.type === 'property_declaration' && /&\s*get\b/.test(fn.text)) return undefined;
  const type = typeOf(fn) ?? (nameOf(fn) === '__toString' ? 'string' : 'mixed');
  if (/^\?|\b(null|mixed)\b/.test(type)) return 'null';
  return type
    .split('|')
    .map((member) => ZEROS.get(member.trim()))
    .find(Boolean);
}

export function emptyReturn(site: Site): Rewrite | undefined {
  const { node } = site;
  const fn = enclosing(site, 'function')?.node;
  const zero = fn && zeroOf(fn);
  if (!zero || IS_ZERO.test(node.text)) return undefined;
  // The value stays, since a `yield` in it makes the function a generator.
  return { shown: replace(node, zero), written: replace(node, `true ? ${zero} : (${node.text})`) };
}

export function emptyBody({ node }: Site): Rewrite | undefined {
  const fn = node.parent;
  const statements = childrenOf(node);
  if (!fn || statements.length === 0) return undefined;
  const zero = typeOf(fn) === 'void' || /^__(con|de)struct$/.test(nameOf(fn)) ? '' : zeroOf(fn);
  const returned = /^return\s*(.*?)\s*;$/.exec(statements[0]?.text ?? '')?.[1];
  if (zero === undefined || IS_ZERO.test(returned ?? '')) return undefined;
  const exit = zero ? `return ${zero};` : 'return;';
  return {
    shown: replace(node, `{ ${exit} }`),
    written: replace(node, `{ ${exit}${node.text.slice(1)}`),
  };
}
