import { forEachChild, parse, type SyntaxNode } from 'unbash';

/** Shell text without its comments. A `#` in a word or a here-document starts none. */
export function withoutComments(text: string): string {
  if (!text.includes('#')) return text;
  const literal = new Uint8Array(text.length);
  function mark(node: SyntaxNode): void {
    if (/^(Word|Assignment|HereDocBody)$/.test(node.type)) literal.fill(1, node.pos, node.end);
    else forEachChild(node, mark);
  }
  mark(parse(text));
  let inComment = false;
  return text
    .split('')
    .filter((character, at) => {
      inComment = character !== '\n' && (inComment || (character === '#' && !literal[at]));
      return !inComment;
    })
    .join('');
}
