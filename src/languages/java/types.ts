// As much of an expression's type as one file's declarations tell.
import type { Node, Site } from '../../model/language.js';
import { childrenOf } from '../syntax.js';

type Kind = 'number' | 'text' | undefined;

export const NUMERIC = /^(byte|short|int|long|float|double|char)$/;
const BOXED = /^(Byte|Short|Integer|Long|Float|Double)$/;
const NUMERIC_MEMBER = /^(length|size|ordinal|hashCode|(lastI|i)ndexOf|\w+Value|M(AX|IN)_VALUE)$/;
const TEXT_MEMBER = /^(toString|substring|trim|format|join|repeat|get\w*(Name|Message|String))$/;
const DECLARATIONS = [
  'variable_declarator',
  'formal_parameter',
  'enhanced_for_statement',
  'method_declaration',
];

interface Declared {
  start: number;
  end: number;
  type: string;
}

const declarations = new WeakMap<Node['tree'], Map<string, Declared[]>>();

/** By name, which for a method ends in `()`, with the stretch of text where each holds. */
function declarationsIn(tree: Node['tree']): Map<string, Declared[]> {
  const known = declarations.get(tree);
  if (known) return known;
  const found = new Map<string, Declared[]>();
  for (const node of tree.rootNode.descendantsOfType(DECLARATIONS)) {
    const typed = node.type === 'variable_declarator' ? node.parent : node;
    const holder = node.type === 'formal_parameter' ? node.parent : typed;
    const scope = node.type === 'enhanced_for_statement' ? node : holder?.parent;
    const name = `${node.childForFieldName('name')?.text}${node.type === 'method_declaration' ? '()' : ''}`;
    const type = typed?.childForFieldName('type')?.text;
    if (!scope || !type) continue;
    if (!found.has(name)) found.set(name, []);
    found.get(name)?.push({ start: scope.startIndex, end: scope.endIndex, type });
  }
  declarations.set(tree, found);
  return found;
}

function declaredType(name: string, { tree, startIndex }: Node): string {
  const candidates = declarationsIn(tree).get(name) ?? [];
  return (
    candidates.findLast(({ start, end }) => start <= startIndex && startIndex < end)?.type ?? ''
  );
}

function kindOfType(type = ''): Kind {
  if (type !== 'char' && (NUMERIC.test(type) || BOXED.test(type))) return 'number';
  return /^(java\.lang\.)?(String|CharSequence|Object)$/.test(type) ? 'text' : undefined;
}

function kindOfSum(...operands: (Node | null | undefined)[]): Kind {
  const kinds = operands.map(kindOf);
  return kinds.includes('text') ? 'text' : kinds.find(Boolean);
}

function kindOf(node: Node | null | undefined): Kind {
  if (!node) return undefined;
  const field = (name: string) => node.childForFieldName(name);
  switch (node.type) {
    case 'string_literal':
      return 'text';
    case 'identifier':
      return kindOfType(declaredType(node.text, node));
    case 'parenthesized_expression':
      return kindOf(childrenOf(node)[0]);
    case 'cast_expression':
      return kindOfType(field('type')?.text);
    case 'array_access':
      return kindOfType(declaredType(field('array')?.text ?? '', node).replace('[]', ''));
    case 'ternary_expression':
      return kindOfSum(field('consequence'), field('alternative'));
    case 'binary_expression':
      return field('operator')?.text === '+' ? kindOfSum(field('left'), field('right')) : 'number';
    case 'field_access':
    case 'method_invocation': {
      const name = (field('field') ?? field('name'))?.text ?? '';
      if (NUMERIC_MEMBER.test(name) || field('object')?.text === 'Math') return 'number';
      if (TEXT_MEMBER.test(name)) return 'text';
      return kindOfType(declaredType(field('field') ? name : `${name}()`, node));
    }
    default:
      return /(integer|point)_literal$|^(unary|update)_/.test(node.type) ? 'number' : undefined;
  }
}

/** Whether a `+` or `+=` evidently adds. `resultType` is that of the method round it. */
export function isAddition({ node, parts }: Site, resultType?: string): boolean {
  const kind = kindOfSum(parts.left, parts.right);
  if (kind) return kind === 'number';
  const holder = node.parent;
  if (holder?.type === 'return_statement') return kindOfType(resultType) === 'number';
  const target = holder?.type === 'variable_declarator' ? 'name' : 'left';
  return kindOf(holder?.childForFieldName(target)) === 'number';
}
