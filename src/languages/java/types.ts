// As much of an expression's type as one file's declarations tell.
import type { Node, Site } from '../../model/language.js';
import { childrenOf, perNode } from '../syntax.js';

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
  type: string;
}

/** By the id of the node in which each holds, and its name, which for a method ends in `()`. */
const declarationsIn = perNode((root) => {
  const found = new Map<string, Declared>();
  for (const node of root.descendantsOfType(DECLARATIONS)) {
    const typed = node.type === 'variable_declarator' ? node.parent : node;
    const holder = node.type === 'formal_parameter' ? node.parent : typed;
    const scope = node.type === 'enhanced_for_statement' ? node : holder?.parent;
    const name = `${node.childForFieldName('name')?.text}${node.type === 'method_declaration' ? '()' : ''}`;
    const type = typed?.childForFieldName('type')?.text;
    if (scope && type) found.set(`${scope.id} ${name}`, { start: node.startIndex, type });
  }
  return found;
});

/** Of the declarations that hold at `use`, the last in the file decides. */
function declaredType(name: string, use: Node): string {
  const declarations = declarationsIn(use.tree.rootNode);
  let last: Declared | undefined;
  for (let scope = use.parent; scope; scope = scope.parent) {
    const declared = declarations.get(`${scope.id} ${name}`);
    if (declared && (!last || declared.start > last.start)) last = declared;
  }
  return last?.type ?? '';
}

function kindOfType(type = ''): Kind {
  if (type !== 'char' && (NUMERIC.test(type) || BOXED.test(type))) return 'number';
  return /^(java\.lang\.)?(String|CharSequence|Object)$/.test(type) ? 'text' : undefined;
}

/** Each `+` of a chain asks about all that lies to its left. */
const kindOfOperand = perNode(kindOf);

function kindOfSum(...operands: (Node | null | undefined)[]): Kind {
  const kinds = operands.map((operand) => operand && kindOfOperand(operand));
  return kinds.includes('text') ? 'text' : kinds.find((kind) => kind === 'number');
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
