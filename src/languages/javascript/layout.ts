import type { Node } from '../../model/language.js';

const isDirective = (node: Node) =>
  node.type === 'expression_statement' && node.firstChild?.type === 'string';

/** The start of a statement, or of the comment that gives it types. Pragmas must stay first. */
function startOf(statement: Node): number {
  const comment = statement.previousSibling;
  const documents =
    comment?.type === 'comment' &&
    comment.text.startsWith('/**') &&
    !/@(jsx|flow)/.test(comment.text);
  return (documents ? comment : statement).startIndex;
}

export interface Layout {
  /** Where a comment for the whole file goes. */
  top: number;
  /** Where a statement goes to run first, yet after the directives. */
  body: number;
  /** A bracket at a statement's start would continue a line that has no semicolon. */
  bracketAt(offset: number): string;
}

export function layoutOf(root: Node, text: string): Layout {
  const statements = root.namedChildren.filter(
    ({ type }) => type !== 'comment' && type !== 'hash_bang_line',
  );
  const first = statements.find((node) => !isDirective(node));
  const top = statements[0] ? startOf(statements[0]) : text.length;
  const body = first ? startOf(first) : text.length;
  const statementStarts = new Set(
    root.descendantsOfType('expression_statement').map((node) => node.startIndex),
  );
  return { top, body, bracketAt: (offset) => (statementStarts.has(offset) ? 'void 0, (' : '(') };
}
