// Which lines a comment or an attribute speaks of, in any grammar.
import { nextOf } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Lines } from '../lines.js';
import { spansRound } from '../spans.js';

export interface Marked {
  root: Node;
  text: string;
  lines: Lines;
  comments: readonly Node[];
}

/** From `first` to `last`, both included. */
export interface Stretch {
  first: number;
  last: number;
}

export interface Waiver extends Stretch {
  reason: string;
  /** Absent for all. */
  operators?: readonly string[];
  /** The line on which it is written. */
  at: number;
}

/** Nodes that start with their first statement, and go on far past it. */
const SEQUENCE =
  /^(block|module|program|source_file|translation_unit|compilation_unit|body_statement|then|statement_list)$/;
const ATTRIBUTE = /^(attribute_item|decorator)$/;

export function linesOf({ lines }: Marked, node: Node): Stretch {
  // Some grammars count the line break as a part of a comment.
  return { first: lines.lineAt(node.startIndex), last: lines.lineAt(node.endIndex - 1) };
}

export const lineOnly = (line: number): Stretch => ({ first: line, last: line });

export const wholeFile = ({ lines }: Marked): Stretch => ({ first: 1, last: lines.count });

export function standsAlone({ text, lines }: Marked, comment: Node): boolean {
  return (
    text.slice(lines.startOf(lines.lineAt(comment.startIndex)), comment.startIndex).trim() === ''
  );
}

/** The largest statement or expression that starts at the first code from `offset` on. */
export function nodeFrom(file: Marked, offset: number): Node | undefined {
  const code = /\S/g;
  code.lastIndex = offset;
  const start = code.exec(file.text)?.index;
  let node = start === undefined ? null : file.root.descendantForIndex(start, start + 1);
  while (node?.parent && node.parent.startIndex === start && !SEQUENCE.test(node.parent.type))
    node = node.parent;
  if (node && (node.isExtra || ATTRIBUTE.test(node.type)))
    return node.isExtra ? nodeFrom(file, node.endIndex) : declarationOf(node);
  return node ?? undefined;
}

/** What an attribute or an annotation stands on. */
function declarationOf(mark: Node): Node | undefined {
  for (let node: Node | null = mark; node; node = node.parent) {
    if (ATTRIBUTE.test(node.type)) {
      let next = nextOf(node);
      while (next && ATTRIBUTE.test(next.type)) next = nextOf(next);
      return next;
    }
    if (/_declaration$/.test(node.type)) return node;
  }
  return undefined;
}

/** The code after a comment. */
export function following(file: Marked, comment: Node): Stretch | undefined {
  const node = nodeFrom(file, comment.endIndex);
  return node && linesOf(file, node);
}

/** The line that a comment ends, with the block that this line opens. An `else` is not part of it. */
export function lineWithBlock(file: Marked, comment: Node): Stretch {
  const { root, text, lines } = file;
  const line = lines.lineAt(comment.startIndex);
  const head = text.slice(lines.startOf(line), comment.startIndex).trimEnd();
  if (head.trim() === '') return lineOnly(line);
  const end = lines.startOf(line) + head.length;
  const opener = /[:{]$/.test(head) ? root.descendantForIndex(end - 1, end)?.parent : undefined;
  if (opener) {
    const block = opener.childForFieldName('consequence') ?? opener.childForFieldName('body');
    return { first: linesOf(file, opener).first, last: linesOf(file, block ?? opener).last };
  }
  const node = nodeFrom(file, lines.startOf(line));
  return { first: line, last: node ? linesOf(file, node).last : line };
}

/** The stretches between comments that open and close. One that nothing closes runs to the end. */
function between(file: Marked, opens: RegExp, closes: RegExp): Stretch[] {
  const found: Stretch[] = [];
  let open: Stretch | undefined;
  for (const comment of file.comments) {
    const { first, last } = linesOf(file, comment);
    if (open && closes.test(comment.text)) {
      open.last = last;
      open = undefined;
    } else if (!open && opens.test(comment.text)) {
      found.push((open = { first, last: file.lines.count }));
    }
  }
  return found;
}

/** The declarations that carry an attribute. `pattern` is global. */
function attributed(file: Marked, pattern: RegExp): Stretch[] {
  return [...file.text.matchAll(pattern)].flatMap(({ index }) => {
    const mark = file.root.descendantForIndex(index, index + 1);
    const node = mark && !/string|comment/.test(mark.type) && declarationOf(mark);
    return node ? [linesOf(file, node)] : [];
  });
}

export type Extent = (file: Marked, comment: Node, match: RegExpExecArray) => Stretch | undefined;

/** What single comments, pairs of comments and attributes mark, each with its name as the reason. */
export function markedBy(
  file: Marked,
  comments: [words: RegExp, extent: Extent][],
  blocks: [name: string, opens: RegExp, closes: RegExp][],
  attributes: [name: string, pattern: RegExp][],
): Waiver[] {
  const named = (reason: string) => (one: Stretch) => ({ ...one, reason, at: one.first });
  return [
    ...file.comments.flatMap((comment) => {
      for (const [words, extent] of comments) {
        const match = words.exec(comment.text);
        if (!match) continue;
        const stretch = extent(file, comment, match);
        return stretch ? [{ ...stretch, reason: match[0], at: linesOf(file, comment).first }] : [];
      }
      return [];
    }),
    ...blocks.flatMap(([name, opens, closes]) => between(file, opens, closes).map(named(name))),
    ...attributes.flatMap(([name, pattern]) => attributed(file, pattern).map(named(name))),
  ];
}

/** Finds the stretches that hold a line, the innermost first. */
export function byLine<T extends Stretch>(stretches: readonly T[]): (line: number) => T[] {
  const round = spansRound(stretches.map((one) => ({ start: one.first, end: one.last, one })));
  return (line) => round({ start: line, end: line }).map(({ one }) => one);
}
