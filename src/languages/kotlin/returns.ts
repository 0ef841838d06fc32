import { enclosing, replace, type Rewrite, type Site } from '../../model/language.js';
import { above, childrenOf, lineBreaksIn } from '../syntax.js';
import { resultOf } from './flow.js';

const ALREADY_EMPTY =
  /^(null|false|Unit|""|0(\.0*)?[fuL]*|empty\w+(<.*>)?\(\)|(mutable)?([lL]ist|[sS]et|[mM]ap)Of(<.*>)?\(\)|TODO\(.*|throw .*)$/;

const EMPTY = new Map(
  Object.entries({
    '0': 'Int Short Byte',
    '0L': 'Long',
    '0u': 'UInt ULong UShort UByte',
    '0.0': 'Double',
    '0f': 'Float',
    false: 'Boolean',
    '""': 'String CharSequence',
    'emptyList()': 'List Collection Iterable',
    'emptySet()': 'Set',
    'emptyMap()': 'Map',
    'emptySequence()': 'Sequence',
    'mutableListOf()': 'MutableList',
    'mutableSetOf()': 'MutableSet',
    'mutableMapOf()': 'MutableMap',
  }).flatMap(([value, types]) => types.split(' ').map((type) => [type, value] as const)),
);

/** No other type has a value that stands for nothing. */
function emptyOf(type = ''): string | undefined {
  if (type.includes('->')) return /^\(.*\)\?$/s.test(type) ? 'null' : undefined;
  return type.endsWith('?') ? 'null' : EMPTY.get(type.replace(/<.*/s, ''));
}

export function emptyReturn({ node }: Site): Rewrite | undefined {
  // A plain `return` in a lambda leaves the function round it.
  const empty = emptyOf(resultOf(above(node, /^function_body$/)?.parent));
  if (!empty || ALREADY_EMPTY.test(node.text)) return undefined;
  return { shown: replace(node, empty), written: replace(node, empty + lineBreaksIn(node.text)) };
}

export function emptyBody(site: Site): Rewrite | undefined {
  const { node } = site;
  const type = resultOf(enclosing(site, 'function')?.node) ?? 'Unit';
  const [first] = childrenOf(node);
  // A contract must stay the first statement.
  if (!first || /^contract\b/.test(first.text)) return undefined;
  if (
    first.type === 'return_expression' &&
    ALREADY_EMPTY.test(childrenOf(first)[0]?.text ?? 'Unit')
  )
    return undefined;
  if (type !== 'Unit' && !emptyOf(type)) return undefined;
  const leave = type === 'Unit' ? 'return' : `return ${emptyOf(type)}`;
  return {
    shown: replace(node, type === 'Unit' ? '{}' : `{ ${leave} }`),
    written: replace(node, `{ if (true) { ${leave} }; ${node.text.slice(1)}`),
  };
}
