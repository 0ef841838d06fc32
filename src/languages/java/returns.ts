import { enclosing, replace, type Rewrite, type Site } from '../../model/language.js';
import { childrenOf } from '../syntax.js';
import { NUMERIC } from './types.js';

const ALREADY_EMPTY = /^(null|false|""|'\\0'|0(\.0*)?[dfl]?|[\w.]*Optional\w*\.empty\(\))$/i;

/** What the method round `site` is declared to return. A lambda does not say. */
export function resultType(site: Site): string | undefined {
  const method = enclosing(site, 'function')?.node;
  const type = method?.childForFieldName('type')?.text;
  return type && type + (method?.childForFieldName('dimensions')?.text ?? '');
}

function emptyOf(type: string): string {
  if (NUMERIC.test(type)) return '0';
  if (/^[bB]oolean$/.test(type)) return 'false';
  if (type === 'String') return '""';
  const optional = /^((?:java\.util\.)?Optional(?:Int|Long|Double)?)(<.*>)?$/s.exec(type)?.[1];
  return optional ? `${optional}.empty()` : 'null';
}

export function emptyReturn(site: Site): Rewrite | undefined {
  const type = resultType(site);
  if (!type || ALREADY_EMPTY.test(site.node.text)) return undefined;
  const statement = site.parts.statement!;
  const empty = emptyOf(type);
  return {
    shown: replace(site.node, empty),
    written: replace(statement, `{ if (false) ${statement.text} return ${empty}; }`),
  };
}

export function emptyBody(site: Site): Rewrite | undefined {
  const { node } = site;
  const type = resultType(site);
  const [first] = childrenOf(node);
  if (!type || !first) return undefined;
  if (first.type === 'return_statement' && ALREADY_EMPTY.test(childrenOf(first)[0]?.text ?? 'null'))
    return undefined;
  const leave = type === 'void' ? 'return;' : `return ${emptyOf(type)};`;
  return {
    shown: replace(node, type === 'void' ? '{}' : `{ ${leave} }`),
    written: replace(node, `{ if (true) ${leave} ${node.text.slice(1)}`),
  };
}
