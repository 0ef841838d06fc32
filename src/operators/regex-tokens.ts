// Splits a regex, as it is spelled in source code, into tokens. It takes the syntax that the
// common flavours share, and leaves the rest in tokens that nothing changes.

const KINDS = ['comment', 'anchor', 'set', 'shorthand', 'open', 'quantifier', 'other'] as const;

export interface Token {
  kind: (typeof KINDS)[number];
  text: string;
  start: number;
}

const ESCAPED = String.raw`[pPNxuk]\{[^}]*\}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|[pPc]\w|\d+|[^]`;

/** The syntax of an escape. In a string with escapes of its own, the backslash may be doubled. */
function escapeOf(escaped: boolean): string {
  const single = String.raw`\\(?!\\)(?:${ESCAPED})`;
  return escaped
    ? String.raw`\\\\(?:\\[^]|(?!\\)(?:${ESCAPED}))|${single}`
    : String.raw`\\\\|${single}`;
}

export function tokenize(pattern: string, escaped: boolean, verbose: boolean): Token[] {
  const escape = escapeOf(escaped);
  const slash = escaped ? String.raw`\\\\` : String.raw`\\`;
  const syntax: Record<Token['kind'], string> = {
    comment: String.raw`\(\?#[^)]*\)|\(\?[a-zA-Z-]+\)${verbose ? String.raw`|#.*|\s+` : ''}`,
    anchor: String.raw`[$^]|${slash}[AzZb]`,
    // Looking ahead and referring back forbids backtracking, which an unclosed set would make slow.
    set: String.raw`\[(?=(?<members>\^?\]?(?:${escape}|\[:\^?\w+:\]|[^\]\\])*))\k<members>\]|\[\^\]`,
    shorthand: String.raw`(?:${slash}|\\)[dwsDWS]`,
    open: String.raw`\((?:\*[^)]*|\?(?:P?<[\w-]+>|'\w+'|<?[=!]|[a-zA-Z-]*:|[^]))?`,
    quantifier: String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})[?+]?`,
    other: String.raw`${slash}Q[^]*?(?:${slash}E|$)|#\{[^}]*\}|${escape}|[^]`,
  };
  const token = new RegExp(KINDS.map((kind) => `(?<${kind}>${syntax[kind]})`).join('|'), 'gu');
  return [...pattern.matchAll(token)]
    .map(({ 0: text, index: start, groups }) => ({
      kind: KINDS.find((kind) => groups![kind] !== undefined)!,
      text,
      start,
    }))
    .filter(({ kind }) => kind !== 'comment');
}

/** The characters, ranges and escapes between a set's brackets. */
export function membersOf(inside: string, escaped: boolean): string[] {
  const one = `(?:${escapeOf(escaped)}|[^])`;
  return inside.match(new RegExp(`${one}(?:-${one})?`, 'gu')) ?? [];
}
