import type { Node } from '../../model/language.js';
import { above, lineBreaksIn } from '../syntax.js';

const FUNCTION =
  /^((method|constructor|destructor|accessor|property|indexer|(conversion_)?operator)_declaration|local_function_statement|lambda_expression|anonymous_method_expression)$/;

export const functionOf = (node: Node): Node | undefined => above(node, FUNCTION);

/** `text`, with the line breaks of the node that it replaces. */
export const padded = (text: string, node: Node): string => text + lineBreaksIn(node.text);

/** The type as one line. */
export const typeText = (type?: Node | null): string | undefined =>
  type?.text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').replace(/\s+/g, ' ');

/** What a `return` at `node` must give: `void` for nothing, and no type where it is inferred. */
export function resultType(node: Node): string | undefined {
  let owner = functionOf(node);
  if (owner?.type === 'accessor_declaration') {
    if (owner.childForFieldName('name')?.text !== 'get') return 'void';
    owner = functionOf(owner);
  }
  if (!owner || owner.type.endsWith('_expression')) return undefined;
  const type = typeText(owner.childForFieldName('returns') ?? owner.childForFieldName('type'));
  if (!type) return 'void';
  const isAsync = owner.children.some((one) => one.type === 'modifier' && one.text === 'async');
  return isAsync ? (/<(.*)>/.exec(type)?.[1] ?? 'void') : type;
}
