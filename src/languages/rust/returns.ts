import { enclosing, replace, type Node, type Rewrite, type Site } from '../../model/language.js';
import { childrenOf, isLast } from '../syntax.js';

const COLLECTION = /^((Hash|BTree)(Map|Set)|VecDeque|BinaryHeap|PathBuf)$/;
/** Their branches are returned values in their own right, or they give no value. */
const NO_VALUE = /^((if|match|loop|while|for|return|break|continue)_expression|(unsafe_)?block)$/;
const NEVER = /^(\w+::)*(panic|unreachable|todo|unimplemented|bail)!/;
/** Empty already, or what `constant` makes of it is the same. */
const PLAIN =
  /^(Ok\()?(true|false|[01](\.0*)?(_?[uif]\w+)?|vec!\[\]|\w+::(new|default)\(\)|""\.\w+\(\))\)?$/;

function zeroOfNamed(path: string, [first]: readonly Node[]): string | undefined {
  const name = path.split('::').at(-1) ?? '';
  if (/^([ui](\d+|size))$/.test(name)) return '0';
  if (/^f(32|64)$/.test(name)) return '0.0';
  if (name === 'bool') return 'false';
  if (name === 'Option') return 'None';
  if (name === 'String' || name === 'Vec') return `${path}::new()`;
  if (COLLECTION.test(name)) return `${path}::default()`;
  if (path.endsWith('fmt::Result')) return 'Ok(())';
  const value = name === 'Result' && first && zeroOf(first);
  return value ? `Ok(${value})` : undefined;
}

/** Nothing for a type that is not known to have an empty value. */
function zeroOf(type: Node): string | undefined {
  const inner = type.childForFieldName('type');
  switch (type.type) {
    case 'unit_type':
      return '()';
    case 'tuple_type': {
      const zeros = childrenOf(type).map(zeroOf);
      return zeros.length > 1 && zeros.every(Boolean) ? `(${zeros.join(', ')})` : undefined;
    }
    case 'reference_type':
      if (childrenOf(type).some((child) => child.type === 'mutable_specifier')) return undefined;
      if (inner?.type === 'array_type' && !inner.childForFieldName('length')) return '&[]';
      return inner?.text === 'str' ? '""' : undefined;
    case 'generic_type':
      return zeroOfNamed(inner?.text ?? '', childrenOf(type.childForFieldName('type_arguments')));
    default:
      return /^[\w:]+$/.test(type.text) ? zeroOfNamed(type.text, []) : undefined;
  }
}

const resultOf = (site: Site) => enclosing(site, 'function')?.node.childForFieldName('return_type');

/** Whether the value of `node` is the value of its function. */
export function isReturned(node: Node): boolean {
  const { parent } = node;
  switch (parent?.type) {
    case 'function_item':
    case 'closure_expression':
    case 'return_expression':
      return true;
    case 'block':
      return isLast(node) && isReturned(parent);
    case 'expression_statement':
      return parent.lastChild?.type !== ';' && isReturned(parent);
    case 'if_expression':
      return parent.childForFieldName('condition')?.id !== node.id && isReturned(parent);
    case 'match_expression':
      return node.type === 'match_block' && isReturned(parent);
    case 'else_clause':
    case 'match_arm':
    case 'match_block':
    case 'unsafe_block':
      return isReturned(parent);
    default:
      return false;
  }
}

/** The value stays in dead code, so that its variables, functions and imports stay in use. */
export function emptyReturn(site: Site): Rewrite | undefined {
  const { node } = site;
  if (NO_VALUE.test(node.type) || NEVER.test(node.text) || PLAIN.test(node.text)) return undefined;
  const result = resultOf(site);
  const zero = result && zeroOf(result);
  if (!zero || zero === '()' || !isReturned(node)) return undefined;
  return {
    shown: replace(node, zero),
    written: replace(node, `if false { ${node.text} } else { ${zero} }`),
  };
}

export function emptyBody(site: Site): Rewrite | undefined {
  const { node } = site;
  const result = resultOf(site);
  const zero = result ? zeroOf(result) : '';
  const [first, second] = childrenOf(node);
  if (zero === undefined || !first || first.type === 'inner_attribute_item') return undefined;
  if (!second && (first.text === zero || PLAIN.test(first.text) || NEVER.test(first.text)))
    return undefined;
  return {
    shown: replace(node, zero ? `{ ${zero} }` : '{}'),
    written: replace(node, `{ if true { return ${zero}; } ${node.text.slice(1)}`),
  };
}
