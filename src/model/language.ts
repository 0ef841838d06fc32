import type { Node } from 'web-tree-sitter';
import type { Edit } from './edit.js';

export type { Node };

/**
 * The labels that a language's query may put on a node. Any other capture in the same pattern is
 * a part of that site, and `@keep.OPERATOR` forbids one operator on one node.
 */
export const ROLES = [
  // What operators change.
  'comparison', // parts: operator
  'arithmetic', // parts: left, operator, right
  'logic', // parts: operator
  'negation', // parts: operator
  'boolean',
  'number',
  'returned', // a returned value; parts: statement
  'callee', // the name of a function that has an opposite
  'jump', // a `break` or `continue` keyword
  'condition', // of an `if`
  'loopCondition',
  'call', // a call whose value is not used
  'raise', // parts: operand, where the spelling needs it
  // Regions. Nothing is changed inside a type or a test.
  'function', // parts: name, unless it is anonymous
  'class', // parts: name
  'loop',
  'switch', // anything but a loop that `break` leaves
  'type',
  'test',
  // Facts.
  'comment',
  'group', // parentheses; parts: operand
  'sequence', // evidently a string or a list, so its `+` is not arithmetic
  'sequenceName', // the name in a declaration of a variable that holds one
] as const;

export type Role = (typeof ROLES)[number];

/** A labelled node. Nodes are valid only while their file is being planned. */
export interface Site {
  role: Role;
  node: Node;
  parts: Partial<Record<string, Node>>;
  /** The nearest region round the node. */
  outer?: Site;
}

/** The nearest region round `site` that has one of these roles. */
export function enclosing(site: Site, ...roles: Role[]): Site | undefined {
  let region = site.outer;
  while (region && !roles.includes(region.role)) region = region.outer;
  return region;
}

/** One small bug, as people are shown it and, where that would not compile, as it is written. */
export interface Rewrite {
  shown: Edit;
  written?: Edit;
}

export function replace(node: Node, text: string): Edit {
  return { start: node.startIndex, end: node.endIndex, text };
}

/** Two tokens, each of which is replaced by the other. */
export type Pair = readonly [string, string];

/** How a language writes things. Written text has the line breaks of the text it replaces. */
export interface Spelling {
  booleans: readonly [truth: string, falsehood: string];
  logic: readonly Pair[];
  /** Comparisons that negate each other. */
  opposites: readonly Pair[];
  jumps: Pair;
  callees: readonly Pair[];
  /** A condition that has this value, and does not evaluate `condition`. */
  force(condition: string, value: boolean): string;
  negate(condition: string): string;
  /** Returns nothing, or the zero value, in place of a `returned` site. */
  emptyReturn(site: Site): Rewrite | undefined;
  /** What stands in for a `call` or `raise` site and does nothing. */
  omit(site: Site): string;
}

/** The files of a language that share a grammar. */
export interface Dialect {
  extensions: readonly string[];
  /** The NAME of `parsers/tree-sitter-NAME.wasm`. */
  grammar: string;
  /** A tree-sitter query that labels nodes with roles. */
  query: string;
  spelling: Spelling;
  /** True where it is evident that the compiler would refuse `site` changed to `mutated`. */
  refuses?(site: Site, mutated: string): boolean;
}

export interface Language {
  name: string;
  dialects: readonly Dialect[];
  /** These three match a file's name, without its folder. */
  testFiles: RegExp;
  generatedFiles: RegExp;
  toolFiles: RegExp;
}
