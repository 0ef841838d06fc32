import type { Node } from 'web-tree-sitter';

/** What adds to a function's complexity in one language. These are types of named node. */
export interface Branching {
  /** Each adds one. */
  decisions: readonly string[];
  /** Each adds one where its test holds, as for a `case` that is not the default. */
  decisionsIf: Readonly<Record<string, (node: Node) => boolean>>;
  /** Anonymous functions that the language's query does not label. */
  closures?: readonly string[];
  /** False for a function that is only declared. By default, whether it has a `body`. */
  hasCode?(node: Node): boolean;
}

export function operatorIn(...operators: string[]): (node: Node) => boolean {
  return (node) => operators.includes(node.childForFieldName('operator')?.type ?? '');
}

/** Lines and columns are 1-based. */
export interface Position {
  line: number;
  column: number;
}

/** A function, with the closures and functions inside it. `endColumn` is exclusive. */
export interface Measured extends Position {
  file: string;
  function: string;
  endLine: number;
  endColumn: number;
  /** The line of its first statement. Lines above it may run when it is only defined. */
  bodyLine: number;
  complexity: number;
}

/** Change Risk Anti-Patterns, with coverage as a fraction. */
export function crap(complexity: number, coverage: number): number {
  return complexity ** 2 * (1 - coverage) ** 3 + complexity;
}

/** A surviving mutant shows that the tests run the code without checking it. */
export function effectiveCrap(complexity: number, coverage: number, survivors: number): number {
  return crap(complexity, survivors > 0 ? 0 : coverage);
}
