import { insert } from '../../model/edit.js';
import { enclosing, replace, type Node, type Rewrite, type Site } from '../../model/language.js';
import { childrenOf } from '../syntax.js';

const NUMERIC = /^(u?int(8|16|32|64)?|uintptr|byte|rune|float(32|64)|complex\d+|time\.Duration)$/;
const NILABLE = /^(pointer|slice|map|channel|function|interface)_type$/;
const ALREADY_ZERO = /^(nil|false|""|``|0(\.0*)?|(\[\]\*?)?[\w.]+\{\s*\})$/;

/** The type of each value that the function round `site` returns. */
export function resultTypes(site: Site): Node[] {
  const result = enclosing(site, 'function')?.node.childForFieldName('result');
  if (result?.type !== 'parameter_list') return result ? [result] : [];
  return childrenOf(result).flatMap((declaration) => {
    const names = declaration.childrenForFieldName('name').length;
    return Array<Node>(names || 1).fill(declaration.childForFieldName('type')!);
  });
}

const declarations = new WeakMap<Node['tree'], Map<string, Node>>();

/** What the file's own top-level declaration says that a named type is. */
function underlying(type: Node): Node {
  if (!declarations.has(type.tree)) {
    const specs = childrenOf(type.tree.rootNode)
      .filter((node) => node.type === 'type_declaration')
      .flatMap(childrenOf);
    const entries = specs.flatMap((spec) => {
      const [name, meaning] = [spec.childForFieldName('name'), spec.childForFieldName('type')];
      return name && meaning ? [[name.text, meaning] as const] : [];
    });
    declarations.set(type.tree, new Map(entries));
  }
  return declarations.get(type.tree)?.get(type.text) ?? type;
}

function zeroOf(named: Node): string {
  const { type, text } = underlying(named);
  if (NILABLE.test(type) || text === 'error' || text === 'any') return 'nil';
  if (NUMERIC.test(text)) return '0';
  if (text === 'string') return '""';
  if (text === 'bool') return 'false';
  return type === 'struct_type' || type === 'array_type'
    ? `${named.text}{}`
    : `*new(${named.text})`;
}

/** The value moves into dead code, so that its variables and imports stay in use. */
export function emptyReturn(site: Site): Rewrite | undefined {
  const { node } = site;
  const statement = site.parts.statement!;
  if (ALREADY_ZERO.test(node.text)) return undefined;
  const values = childrenOf(childrenOf(statement)[0]);
  const zeros = resultTypes(site).map(zeroOf);
  // A lone value may be a call that gives every result.
  const zero =
    values.length === 1 ? zeros.join(', ') : zeros[values.findIndex(({ id }) => id === node.id)];
  if (!zero) return undefined;

  const dead = values.length === 1 ? `return ${node.text}` : `_ = ${node.text}`;
  const before = statement.text.slice(0, node.startIndex - statement.startIndex);
  const after = statement.text.slice(node.endIndex - statement.startIndex);
  return {
    shown: replace(node, zero),
    written: replace(
      statement,
      `if false { ${dead} }; ${before.replace(/\w$/, '$& ')}${zero}${after}`,
    ),
  };
}

/** The site is the first statement, which is where a probe can go. */
export function emptyBody(site: Site): Rewrite | undefined {
  const { node } = site;
  if (node.type === 'return_statement') return undefined;
  const text = `return ${resultTypes(site).map(zeroOf).join(', ')}`.trim();
  const last = childrenOf(node.parent).at(-1) ?? node;
  return {
    shown: { start: node.startIndex, end: last.endIndex, text },
    written: insert(node.startIndex, `if true { ${text} }; `),
  };
}
