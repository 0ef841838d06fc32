import { pathToFileURL } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import type * as TreeSitter from 'web-tree-sitter';
import { applyEdits, type Edit, type Span } from '../model/edit.js';
import type { Dialect, Node } from '../model/language.js';
import { assetPath } from '../system/assets.js';
import { readText } from '../system/files.js';
import { holdOptimiser, lightenOptimiser } from '../system/optimiser.js';
import type { Lines } from './lines.js';
import { addFields, rememberSteps } from './navigation.js';
import { fromImage, imageName, type Binding, type Image } from './query-image.js';

export interface Grammar {
  /** Parses `text` for the length of the call: trees live outside the garbage collector. */
  withTree<T>(text: string, use: (root: Node) => T): T;
  /** The same, until the promise is settled. */
  withTreeAsync<T>(text: string, use: (root: Node) => Promise<T>): Promise<T>;
  /** How many stretches do not parse after these edits, which are in order and move no line. */
  errorsAfter(file: Parsed, edits: readonly Edit[]): number;
  query: TreeSitter.Query;
}

export interface Parsed {
  root: Node;
  text: string;
  lines: Lines;
}

/** Past this many edits, parsing afresh is quicker than telling the old tree of each. */
const MOST_EDITS_TO_REUSE = 200;

/** A file is read for its mutants, its probes and its switches, so this many characters stay parsed. */
let roomForTrees = 300_000;

const binding = {} as Binding;
let runtime: Promise<typeof TreeSitter> | undefined;
const grammars = new Map<Dialect, Promise<Grammar>>();

async function loadRuntime(): Promise<typeof TreeSitter> {
  const url = pathToFileURL(assetPath('parsers/web-tree-sitter.js')).href;
  const loaded: typeof TreeSitter = await import(/* webpackIgnore: true */ url);
  await loaded.Parser.init(binding);
  rememberSteps(loaded.Node);
  return loaded;
}

function useOnce<T>(tree: TreeSitter.Tree, use: (root: Node) => T): T {
  try {
    return use(tree.rootNode);
  } finally {
    tree.delete();
  }
}

async function load(dialect: Dialect): Promise<Grammar> {
  const { Edit: TreeEdit, Language, Parser, Query } = await (runtime ??= loadRuntime());
  const language = await Language.load(assetPath(`parsers/tree-sitter-${dialect.grammar}.wasm`));
  const parser = new Parser().setLanguage(language);

  const { prepare = String, fieldOf } = dialect;
  if (fieldOf) addFields(language, fieldOf);

  const kept = new Map<string, TreeSitter.Tree>();
  const correctedTrees = new WeakSet<TreeSitter.Tree>();

  function parse(text: string | TreeSitter.ParseCallback, old?: TreeSitter.Tree): TreeSitter.Tree {
    const tree = parser.parse(text, old);
    if (!tree) throw new Error(`The ${dialect.grammar} parser gave no tree.`);
    return tree;
  }

  function correctionsTo(root: Node, read: string): Edit[] {
    const mends = root.hasError ? (dialect.mend?.(root, read) ?? []) : [];
    const changes = mends.filter(({ start, end, text }) => text !== read.slice(start, end));
    if (changes.length > 0) return changes;
    const spans = dialect.misleading?.(root, read) ?? [];
    return spans.map((span) => ({ text: ' '.repeat(span.end - span.start), ...span }));
  }

  /** Parses `corrected`, in which more may yet be corrected, into a tree whose nodes read `text`. */
  function parseFile(text: string, corrected = prepare(text)): TreeSitter.Tree {
    let read = corrected;
    const tree = parse((offset) => read.slice(offset));
    read = text;
    const corrections = correctionsTo(tree.rootNode, corrected);
    if (corrections.length === 0) return tree;
    tree.delete();
    const better = parseFile(text, applyEdits(corrected, corrections));
    correctedTrees.add(better);
    return better;
  }

  function keptTree(text: string): TreeSitter.Tree | undefined {
    if (!kept.has(text) && text.length <= roomForTrees) {
      kept.set(text, parseFile(text));
      roomForTrees -= text.length;
    }
    return kept.get(text);
  }

  function withTree<T>(text: string, use: (root: Node) => T): T {
    const tree = keptTree(text);
    return tree ? use(tree.rootNode) : useOnce(parseFile(text), use);
  }

  async function withTreeAsync<T>(text: string, use: (root: Node) => Promise<T>): Promise<T> {
    const tree = keptTree(text) ?? parseFile(text);
    try {
      return await use(tree.rootNode);
    } finally {
      if (kept.get(text) !== tree) tree.delete();
    }
  }

  function errorsAfter({ root, text, lines }: Parsed, edits: readonly Edit[]): number {
    const mutated = applyEdits(text, edits);
    const afresh = () => useOnce(parseFile(mutated), syntaxErrors).length;
    if (edits.length > MOST_EDITS_TO_REUSE) return afresh();
    const pointAt = (offset: number) => {
      const line = lines.lineAt(offset);
      return { row: line - 1, column: offset - lines.startOf(line) };
    };
    const old = root.tree.copy();
    try {
      for (const { start, end, text: added } of edits.toReversed()) {
        const [startPosition, oldEndPosition] = [pointAt(start), pointAt(end)];
        const lastBreak = added.lastIndexOf('\n');
        const column = added.length + (lastBreak < 0 ? startPosition.column : -lastBreak - 1);
        old.edit(
          new TreeEdit({
            startIndex: start,
            oldEndIndex: end,
            newEndIndex: start + added.length,
            startPosition,
            oldEndPosition,
            newEndPosition: { row: oldEndPosition.row, column },
          }),
        );
      }
      const errors = useOnce(parse(prepare(mutated), old), syntaxErrors).length;
      // What was corrected for the old tree has been read as it stands.
      return errors > 0 && correctedTrees.has(root.tree) ? afresh() : errors;
    } finally {
      old.delete();
    }
  }

  // A query that was edited since the last bundling has no image.
  const image = readText(assetPath(imageName(dialect)));
  const construct = () => new Query(language, dialect.query);
  const query = image ? fromImage(binding, JSON.parse(image) as Image, construct) : construct();

  return { query, withTree, withTreeAsync, errorsAfter };
}

/** Below this many characters, optimising the parsers' code costs more CPU time than it saves. */
const WORTH_OPTIMISING = 300_000;
/** The same for bugbait's own code. */
const WORTH_OPTIMISING_PLANNER = 100_000;

/** Call it before the first grammar is loaded. */
export function expectToParse(characters: number): void {
  if (runtime) return;
  lightenOptimiser();
  if (characters >= WORTH_OPTIMISING) return;
  setFlagsFromString('--no-wasm-dynamic-tiering');
  setFlagsFromString('--no-wasm-tier-up');
  if (characters < WORTH_OPTIMISING_PLANNER) holdOptimiser();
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
