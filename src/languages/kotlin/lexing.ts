// Tells code from strings and comments, before there is a tree.
import type { Edit, Span } from '../../model/edit.js';

export interface Lexed {
  /** The text with each string's text as quotes, and each comment as spaces. */
  code: string;
  blockComments: Span[];
  /** Make plain strings of `$$"…"`, and of raw ones that end in quotes. */
  plain: Edit[];
}

interface Literal {
  quote: string;
  /** How many `$` start a template. */
  dollars: number;
  /** The open braces of the template that is being read, if one is. */
  depth: number;
}

const IN_CODE = /\/\/.*|\/\*|'(?:\\u\w{4}|\\?.)'|`[^`\n]+`|(?<!\$)\$*"(?:"")?|[{}]/g;
const IN_STRING = /\\.|"|\$+\{?/g;
const IN_RAW_STRING = /"{3,}|\$+\{?/g;
const IN_COMMENT = /\/\*|\*\//g;

function find(pattern: RegExp, text: string, from: number) {
  pattern.lastIndex = from;
  return pattern.exec(text);
}

/** Comments nest. */
function endOfComment(text: string, from: number): number {
  let at = from;
  for (let depth = 1; depth > 0;) {
    const mark = find(IN_COMMENT, text, at);
    if (!mark) return text.length;
    at = mark.index + 2;
    depth += mark[0] === '/*' ? 1 : -1;
  }
  return at;
}

export function lex(text: string): Lexed {
  const lexed: Lexed = { code: '', blockComments: [], plain: [] };
  const open: Literal[] = [];
  let at = 0;
  function pass(end: number, mask?: string): void {
    const stretch = text.slice(at, end);
    lexed.code += mask ? stretch.replace(/[^\r\n]/g, mask) : stretch;
    at = end;
  }

  function readText(literal: Literal): void {
    const mark = find(literal.quote === '"' ? IN_STRING : IN_RAW_STRING, text, at);
    if (!mark) return pass(text.length, '"');
    const { 0: token, index: start } = mark;
    pass(start + token.length, '"');
    if (token[0] === '"') open.pop();
    if (token.startsWith('""""'))
      lexed.plain.push({ start, end: at, text: '"""'.padStart(token.length, '_') });
    if (token[0] !== '$') return;
    const opens = token.endsWith('{') && token.length > literal.dollars;
    if (opens) literal.depth = 1;
    const plain = (opens ? '${' : '').padStart(token.length, '_');
    if (literal.dollars > 1) lexed.plain.push({ start, end: at, text: plain });
  }

  function readCode(literal?: Literal): void {
    const mark = find(IN_CODE, text, at);
    if (!mark) return pass(text.length);
    const { 0: token, index: start } = mark;
    const end = start + token.length;
    pass(start);
    if (token === '/*') {
      pass(endOfComment(text, end), ' ');
      lexed.blockComments.push({ start, end: at });
    } else if (token === '{' || token === '}') {
      if (literal) literal.depth += token === '{' ? 1 : -1;
      pass(end, literal?.depth === 0 ? '"' : undefined);
    } else if (/^[$"]/.test(token)) {
      const quote = token.replaceAll('$', '');
      open.push({ quote, dollars: Math.max(1, token.length - quote.length), depth: 0 });
      if (quote !== token) lexed.plain.push({ start, end, text: quote.padEnd(token.length, '_') });
      pass(end, '"');
    } else pass(end, token[0] === '/' ? ' ' : '"');
  }

  while (at < text.length) {
    const literal = open.at(-1);
    if (literal?.depth === 0) readText(literal);
    else readCode(literal);
  }
  return lexed;
}
