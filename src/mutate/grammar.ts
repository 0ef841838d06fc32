import { pathToFileURL } from 'node:url';
import type * as TreeSitter from 'web-tree-sitter';
import type { Span } from '../model/edit.js';
import type { Dialect, Node } from '../model/language.js';
import { assetPath } from '../system/assets.js';

export interface Grammar {
  /** Parses `text` for the length of the call: trees live outside the garbage collector. */
  withTree<T>(text: string, use: (root: Node) => T): T;
  query: TreeSitter.Query;
}

let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<Dialect, Promise<Grammar>>();

async function loadRuntime(): Promise<typeof TreeSitter> {
  const url = pathToFileURL(assetPath('parsers/web-tree-sitter.js')).href;
  const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ url);
  await loaded.Parser.init();
  return loaded;
}

async function load(dialect: Dialect): Promise<Grammar> {
  const { Language, Parser, Query } = await (runtime ??= loadRuntime());
  const language = await Language.load(assetPath(`parsers/tree-sitter-${dialect.grammar}.wasm`));
  const parser = new Parser().setLanguage(language);
  return {
    query: new Query(language, dialect.query),
    withTree(text, use) {
      const tree = parser.parse(text);
      if (!tree) throw new Error(`The ${dialect.grammar} parser gave no tree.`);
      try {
        return use(tree.rootNode);
      } finally {
        tree.delete();
      }
    },
  };
}

export function grammarOf(dialect: Dialect): Promise<Grammar> {
  const grammar = grammars.get(dialect) ?? load(dialect);
  grammars.set(dialect, grammar);
  return grammar;
}

/** The outermost stretches that did not parse, in order. */
export function syntaxErrors(root: Node): Span[] {
  const errors: Span[] = [];
  const pending = root.hasError ? [root] : [];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const broken = node.isError ? [] : node.children.filter((child) => child.hasError);
    if (broken.length === 0) errors.push({ start: node.startIndex, end: node.endIndex });
    for (const child of broken) pending.push(child);
  }
  return errors.reverse();
}

export function nestsDeeperThan(root: Node, limit: number): boolean {
  let level = [root];
  for (let left = limit; left > 0 && level.length > 0; left -= 1) {
    // A node with too few descendants cannot reach the limit, which spares most of the tree.
    level = level.flatMap((node) => (node.descendantCount > left ? node.namedChildren : []));
  }
  return level.length > 0;
}
