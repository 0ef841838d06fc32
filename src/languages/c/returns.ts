import { enclosing, replace, type Rewrite, type Site } from '../../model/language.js';
import { childrenOf, lineBreaksIn } from '../syntax.js';

const NUMERIC =
  /^(std::)?(char|int|float|double|s?size_t|ptrdiff_t|off_t|time_t|u?int(\d+|ptr|max)_t|_Bool)$/;
const HAS_EMPTY_VALUE =
  /^std::(w?string(_view)?$|(vector|list|deque|(unordered_)?(map|set)|optional|(unique|shared)_ptr)<[^]*>$)/;
const ALREADY_ZERO =
  /^(NULL|nullptr|false|""|'\\0'|0(\.0*)?[fuUlL]*|\{\s*\}|std::nullopt|[\w:]*string\(\))$/;

/** What the function round `site` returns for nothing: '' if it is void, absent if not evident. */
export function zeroOf(site: Site): string | undefined {
  const definition = enclosing(site, 'function')?.node;
  const declarator = definition?.childForFieldName('declarator');
  if (declarator?.type === 'pointer_declarator') return 'NULL';
  if (!/^(function|lambda)_declarator$/.test(declarator?.type ?? '')) return undefined;
  const trailing = declarator?.namedChildren.find(({ type }) => type === 'trailing_return_type');
  const type = trailing?.lastNamedChild ?? definition?.childForFieldName('type');
  if (!type) return undefined;
  if (type.text === 'void') return '';
  if (type.text === 'bool') return 'false';
  if (type.type === 'sized_type_specifier' || NUMERIC.test(type.text)) return '0';
  return HAS_EMPTY_VALUE.test(type.text) ? '{}' : undefined;
}

/** `NULL` needs a header. */
const spelled = (zero: string) => (zero === 'NULL' ? '0' : zero);

export function emptyReturn(site: Site): Rewrite | undefined {
  const { node } = site;
  const zero = zeroOf(site);
  // A directive inside the value may pair with one outside it.
  if (!zero || ALREADY_ZERO.test(node.text) || /^\s*#/m.test(node.text)) return undefined;
  return {
    shown: replace(node, zero),
    written: replace(node, spelled(zero) + lineBreaksIn(node.text)),
  };
}

export function emptyBody(site: Site): Rewrite | undefined {
  const { node } = site;
  const zero = zeroOf(site);
  const statements = childrenOf(node);
  if (zero === undefined || statements.length === 0) return undefined;
  const [first] = statements;
  const value = first?.type === 'return_statement' && (first.firstNamedChild?.text ?? '0');
  if (value && ALREADY_ZERO.test(value)) return undefined;
  return {
    shown: replace(node, zero ? `{ return ${zero}; }` : '{}'),
    written: replace(node, `{ return ${spelled(zero)}; ${node.text} }`),
  };
}
