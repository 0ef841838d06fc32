// What each rule of arid code is given, and what it gives.
import type { Span } from '../../model/edit.js';
import type { Embedding } from '../../model/embedding.js';
import type { Node, Role, Site } from '../../model/language.js';
import { spanOf } from '../spans.js';
import type { Reason } from './names.js';

/** A stretch of code in which mutants are dropped. */
export interface Region extends Span {
  reason: Reason;
  /** Only the mutants of sites with these roles; all of them by default. */
  roles?: readonly Role[];
  /** Only the mutants of this site, and not of those inside it. */
  site?: Site;
}

export type Placed = Span & { site: Site };

export interface NamedCall extends Span {
  node: Node;
  list?: Node;
  /** In lower case, with underscores: `services.add_scoped`. */
  name: string;
}

export interface File {
  text: string;
  calls: NamedCall[];
  /** The sites of one role, in order. */
  placed(role: Role): Placed[];
  /** The nodes of a type that no query labels, in order. */
  nodes(type: string): Node[];
  /** Of a component: its attributes, and its text with the markup that `text` lacks. */
  markup?: Pick<Embedding, 'attributes'> & { text: string };
}

/** The start of a stretch. Rules read no more, so nested code is not read over and over. */
export const headOf = (text: string, { start, end }: Span, length = 300): string =>
  text.slice(start, Math.min(end, start + length));

export const nameOf = ({ parts }: Site): string => parts.name?.text ?? '';

/** The assignment, declarator or pair that joins a binding's name to its value. */
export function pairOf({ node, parts }: Site): Node {
  let pair = node;
  while (pair.parent && pair.startIndex > (parts.name ?? node).startIndex) pair = pair.parent;
  return pair;
}

/** A node with the semicolon that makes it a statement. */
export const statementOf = (node: Node): Span =>
  spanOf(node.parent?.type === 'expression_statement' ? node.parent : node);
