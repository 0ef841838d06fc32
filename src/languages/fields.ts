// In Java, C# and C++ a bare name may be a field.
import type { Node, Site } from '../model/language.js';
import { above, perNode } from './syntax.js';

const FIELDS = ['field_declaration', 'property_declaration'];
const LOCALS = [
  'variable_declarator',
  'formal_parameter',
  'parameter',
  'parameter_declaration',
  'declaration',
];

function namesIn(declaration: Node): string[] {
  const name = declaration.childForFieldName('name');
  if (name) return [name.text];
  return declaration.namedChildren.flatMap((child) => {
    if (/^(field_)?identifier$/.test(child.type)) return [child.text];
    return /declarator$|^variable_declaration$/.test(child.type) ? namesIn(child) : [];
  });
}

const declaredBy = (types: string[]) =>
  perNode((scope) => new Set(scope.descendantsOfType(types).flatMap(namesIn)));
const [fieldsIn, localsIn] = [declaredBy(FIELDS), declaredBy(LOCALS)];

export function isField({ node, parts: { target } }: Site): boolean {
  if (target?.type !== 'identifier') return true;
  const owner = above(node, /^(method_declaration|function_definition|accessor_declaration)$/);
  if (!owner || localsIn(owner).has(target.text)) return false;
  // A C# setter's parameter is not declared.
  if (owner.type === 'accessor_declaration' && target.text === 'value') return false;
  // A C++ class is mostly declared in another file, so there the name has to tell.
  return fieldsIn(node.tree.rootNode).has(target.text) || /^m?_\w|\w_$/.test(target.text);
}
