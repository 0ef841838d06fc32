// Steps through a tree that mean the same in every grammar.
import type { Node } from '../model/language.js';

/** For a query's `#match?`: a return statement with no value. */
export const BARE_RETURN = '^return *;?$';

/** Works out a fact once for each node, since every entry of a long one may ask for it. */
export function perNode<T>(workOut: (node: Node) => T): (node: Node) => T {
  const trees = new WeakMap<Node['tree'], Map<number, T>>();
  return (node) => {
    const known = trees.get(node.tree) ?? new Map<number, T>();
    if (!known.has(node.id)) trees.set(node.tree, known.set(node.id, workOut(node)));
    return known.get(node.id)!;
  };
}

const withoutComments = perNode((node) => node.namedChildren.filter((child) => !child.isExtra));

/** The named children, without comments. */
export function childrenOf(node: Node | null | undefined): readonly Node[] {
  return node ? withoutComments(node) : [];
}

/** The nearest node round this one whose type matches. */
export function above(node: Node, type: RegExp): Node | undefined {
  let outer = node.parent;
  while (outer && !type.test(outer.type)) outer = outer.parent;
  return outer ?? undefined;
}

/** The next named sibling that is no comment. */
export function nextOf(node: Node): Node | undefined {
  let next = node.nextNamedSibling;
  while (next?.isExtra) next = next.nextNamedSibling;
  return next ?? undefined;
}

export const isLast = (node: Node): boolean => !nextOf(node);

export function isDivisor(node: Node): boolean {
  const operator = node.parent?.childForFieldName('operator')?.text ?? '';
  return /^[/%]=?$/.test(operator) && node.parent?.childForFieldName('right')?.id === node.id;
}

/** What keeps the lines below in place when this text is replaced. */
export const lineBreaksIn = (text: string): string => text.replace(/[^\r\n]/g, '');
