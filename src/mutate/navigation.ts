// Tree-sitter keeps no link from a node to its parent, and builds a node's children anew for each
// object that stands for it, so a step from one entry of a list may cost as much as the list.
// Here its nodes learn to remember, which keeps such steps cheap for all code that takes them.
import type * as TreeSitter from 'web-tree-sitter';
import type { Dialect, Node } from '../model/language.js';

/** By the id of a node. */
interface Memory {
  children: Map<number, Node[]>;
  namedChildren: Map<number, Node[]>;
  added: Map<number, Map<string | undefined, Node>>;
  /** Of the children of each node that a step has passed through. */
  seats: Map<number, { parent: Node; index: number }>;
}

const memories = new WeakMap<TreeSitter.Tree, Memory>();

function memoryOf({ tree }: Node): Memory {
  let memory = memories.get(tree);
  if (!memory) {
    memory = { children: new Map(), namedChildren: new Map(), added: new Map(), seats: new Map() };
    memories.set(tree, memory);
  }
  return memory;
}

/** The first of these siblings that ends after `offset`. */
function firstPast(siblings: readonly Node[], offset: number): Node | undefined {
  let [low, high] = [0, siblings.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (siblings[middle]!.endIndex <= offset) low = middle + 1;
    else high = middle;
  }
  return siblings[low];
}

/** Seats the children of each node on the way down to `node`. The root has no seat. */
function seatOf(node: Node, askParent: (this: Node) => Node | null) {
  const { seats } = memoryOf(node);
  if (seats.has(node.id)) return seats.get(node.id);
  // A node without text may belong to either of its neighbours, and only tree-sitter knows which.
  let parent = node.startIndex === node.endIndex ? askParent.call(node) : node.tree.rootNode;
  while (parent && parent.id !== node.id && !seats.has(node.id)) {
    const { children }: Node = parent;
    if (children[0] && !seats.has(children[0].id))
      for (const [index, { id }] of children.entries()) seats.set(id, { parent, index });
    parent = firstPast(children, node.startIndex) ?? null;
  }
  return seats.get(node.id);
}

const addedFields = new WeakMap<TreeSitter.Language, NonNullable<Dialect['fieldOf']>>();

/** Makes `childForFieldName` know the fields that a grammar leaves out. */
export function addFields(
  language: TreeSitter.Language,
  fieldOf: NonNullable<Dialect['fieldOf']>,
): void {
  addedFields.set(language, fieldOf);
}

function addedField(node: Node, name: string): Node | null {
  const fieldOf = addedFields.get(node.tree.language);
  if (!fieldOf) return null;
  const { added } = memoryOf(node);
  if (!added.has(node.id)) {
    const { type } = node;
    const parts = node.children.filter(({ isExtra }) => !isExtra);
    const named = parts.flatMap((part, at) =>
      part.isNamed ? [[fieldOf(type, part.type, parts[at - 1]?.type), part] as const] : [],
    );
    added.set(node.id, new Map(named.toReversed()));
  }
  return added.get(node.id)!.get(name) ?? null;
}

/** Call it once. It holds only because no node is edited. */
export function rememberSteps({ prototype }: typeof TreeSitter.Node): void {
  function override<K extends keyof Node>(
    name: K,
    read: (node: Node, original: (this: Node) => Node[K]) => Node[K],
  ) {
    const original = Object.getOwnPropertyDescriptor(prototype, name)!.get!;
    Object.defineProperty(prototype, name, {
      get(this: Node) {
        return read(this, original);
      },
    });
    return original;
  }

  // Each reading of a node's end calls into WebAssembly.
  override(
    'endIndex',
    (node: Node & { knownEnd?: number }, original) => (node.knownEnd ??= original.call(node)),
  );
  for (const name of ['children', 'namedChildren'] as const) {
    override(name, (node, original) => {
      const known = memoryOf(node)[name];
      if (!known.has(node.id)) known.set(node.id, original.call(node));
      return known.get(node.id)!;
    });
  }
  const askParent = override('parent', (node, original) => seatOf(node, original)?.parent ?? null);

  const { childForFieldName } = prototype;
  prototype.childForFieldName = function (this: Node, name) {
    return childForFieldName.call(this, name) ?? addedField(this, name);
  };

  function sibling(node: Node, step: 1 | -1, named: boolean): Node | null {
    const seat = seatOf(node, askParent);
    if (!seat) return null;
    const { children } = seat.parent;
    let index = seat.index + step;
    while (named && children[index]?.isNamed === false) index += step;
    return children[index] ?? null;
  }
  override('nextSibling', (node) => sibling(node, 1, false));
  override('previousSibling', (node) => sibling(node, -1, false));
  override('nextNamedSibling', (node) => sibling(node, 1, true));
  override('previousNamedSibling', (node) => sibling(node, -1, true));
}
