import type { Node } from 'web-tree-sitter';
import type { AridReason } from './arid.js';
import type { Branching } from './complexity.js';
import type { Edit, Span } from './edit.js';
import type { Embedding } from './embedding.js';
import type { Instrumentation } from './instrumentation.js';

export type { Node };

/**
 * The labels that a language's query may put on a node. Any other capture in the same pattern is
 * a part of that site, and `@keep.OPERATOR` forbids one operator on one node.
 *
 * `@arid.REASON` marks code whose mutants are worth no reviewer's time; see `AridReason`.
 *
 * These labels, which may share a pattern, say where probes go. A mutant gets the innermost site
 * that holds it, so the code inside a site must never run without its start having run.
 * - `@probe.FORM`: a site. Of several with the same extent, the earliest pattern gives the form.
 * - `@keep.probe`: no site after all, whatever another pattern says.
 * - `@sealed`: no site lies inside; this node or one round it stands for the code there.
 * - `@static`: code that no site stands for, such as a constant that the compiler works out.
 * - `@conditional`: code that only some platforms or features build.
 */
export const ROLES = [
  // What operators change.
  'comparison', // parts: operator
  'arithmetic', // parts: left, operator, right
  'logic', // parts: operator
  'clause', // an operand of `and` or `or`
  'negation', // parts: operator
  'boolean',
  'number',
  'returned', // a returned value; parts: statement
  'callee', // the name of a function that has an opposite
  'jump', // a `break` or `continue` keyword, or a bare `return`
  'condition', // of an `if`, an `unless`, a ternary or a comprehension's filter
  'loopCondition',
  'call', // a call whose value is not used
  'raise', // parts: operand, where the spelling needs it
  'write', // assigns to a field or an element; parts: target, owner (a handler in markup)
  'decorator', // or annotation; parts: list (an attribute's brackets), statement, or among (arguments)
  'link', // a call that narrows a query or a collection; parts: receiver, name, arguments, or among
  'optional', // a call or access that gives none for none, as `a?.b`; parts: operator
  'fallback', // a value with a default for none, as `a ?? b`; parts: left, right
  'range', // parts: operator
  'pattern', // a regex literal, or a string literal that a regex call is given as its pattern
  'string', // a literal with no interpolation
  'body', // of a named function, or its first statement; `emptyBody` shows the whole as replaced
  // Regions. Nothing is changed inside a type or a test.
  'function', // parts: name, unless it is anonymous
  'class', // parts: name
  'loop',
  'switch', // anything but a loop that `break` leaves
  'type',
  'test',
  // Facts.
  'comment',
  'invocation', // any call, macro call or construction; parts: arguments (its name is what precedes)
  'guard', // an `if` with no `else`, or a loop; parts: then (its block or statement)
  'binding', // a value that is given a name: assignment, keyword argument, field, default; parts: name
  'errorCheck', // a condition such as `err != nil`; parts: values, if its branch only returns them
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

/** Where a regex lies in the file, and what is evident about its use. */
export interface Pattern extends Span {
  /** Whether `\\` there means one backslash. */
  escaped: boolean;
  /** Whether it has comments and free spacing. By default, whether it spans lines. */
  verbose?: boolean;
  /** Where the call that is given it ties the match to the text, with or without `^` and `$`. */
  anchored?: 'start' | 'both';
  /** True where the code asks only whether it matches, and not what. */
  onlyTested?: boolean;
}

/** How a language writes things. Written text has the line breaks of the text it replaces. */
export interface Spelling {
  booleans: readonly [truth: string, falsehood: string];
  logic: readonly Pair[];
  /** True where `a or b` gives one of its operands, which need not be a truth value. */
  logicGivesOperand?: boolean;
  /** Comparisons that negate each other. */
  opposites: readonly Pair[];
  jumps: Pair;
  callees: readonly Pair[];
  /** A condition that has this value, and does not evaluate `condition`. */
  force(condition: string, value: boolean): string;
  negate(condition: string): string;
  /** Returns nothing, or the zero value, in place of a `returned` site. */
  emptyReturn(site: Site): Rewrite | undefined;
  /** What stands in for a `call`, `raise` or `write` site and does nothing. */
  omit(site: Site): string;
  /** Whether the target of a `write` site is a field, where a bare name may be one. */
  isField?(site: Site): boolean;
  /** How a `link` site is written without its link, where the plain `removal` will not always do. */
  dropLink?(site: Site, removal: Edit): Edit | undefined;
  /** Range operators that differ in whether the end is included. */
  ranges?: readonly Pair[];
  /** An `optional` site that no longer allows for none. */
  unguard?(site: Site): Rewrite | undefined;
  /** A `fallback` site without its default. */
  dropFallback?(site: Site): Rewrite | undefined;
  patternIn?(node: Node): Pattern | undefined;
  /** The empty literal of the same kind as a `string` site. */
  emptyString?(node: Node): string | undefined;
  /** A `body` site that at once returns nothing, or the zero value. */
  emptyBody?(site: Site): Rewrite | undefined;
}

/** The files of a language that share a grammar. */
export interface Dialect {
  extensions: readonly string[];
  /** The NAME of `parsers/tree-sitter-NAME.wasm`. */
  grammar: string;
  /** A tree-sitter query that labels nodes with roles. */
  query: string;
  spelling: Spelling;
  /** What the parser reads in place of any file, with each character at its offset. */
  prepare?(text: string): string;
  /** The field that other grammars would give a child, by its type and that of the one before it. */
  fieldOf?(parent: string, child: string, previous?: string): string | undefined;
  /** Stretches that the parser misreads with no error. It then reads spaces, or an edit's text. */
  misleading?(root: Node, read: string): (Span | Edit)[];
  /**
   * For a tree with errors: syntax that the grammar lacks, respelt as syntax that it has. Each edit
   * keeps its length and line breaks. Only the parser sees them, so a node's `text` stays the
   * file's. It is asked again, with the new tree and the text so far, until it changes nothing.
   */
  mend?(root: Node, read: string): Edit[];
  /** True where it is evident that the compiler would refuse `site` changed to `mutated`. */
  refuses?(site: Site, mutated: string): boolean;
  /** Tells apart the dialects that share an extension. */
  fits?(text: string): boolean;
  /** For files that are not code throughout. */
  embedding?(text: string): Embedding;
  /** As `@static`, where no query can tell. */
  unprobed?(root: Node, text: string): Span[];
}

export interface Language {
  name: string;
  dialects: readonly Dialect[];
  instrumentation: Instrumentation;
  branching: Branching;
  /**
   * Arid calls beyond the names that all languages share, such as `logger.info` and `sleep`. Each
   * is matched against a call's whole name, with `::`, `->` and `?.` written as `.`, no arguments
   * and no `!`: `std.thread.sleep`, `eprintln`.
   */
  aridCalls?: Partial<Record<AridReason, RegExp>>;
  /** These three match a file's name, without its folder. */
  testFiles: RegExp;
  generatedFiles: RegExp;
  toolFiles?: RegExp;
  /** These match the name of any folder above a file. */
  testFolders?: RegExp;
  generatedFolders?: RegExp;
  toolFolders?: RegExp;
  /** Where its packages are installed. They may hold files of any language. */
  packageFolders?: RegExp;
  /** The files that a minifier may have written. */
  minifiable?: RegExp;
}
