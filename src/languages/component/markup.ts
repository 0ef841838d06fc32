// Cuts markup into tags, comments and expressions. Text is passed over.
import type { Span } from '../../model/edit.js';

export interface Attribute extends Span {
  name: string;
  /** Without its quotes. */
  value?: Span & { isQuoted: boolean };
  /** With their braces. */
  expressions: Span[];
}

export interface Tag extends Span {
  kind: 'tag';
  name: string;
  attributes: Attribute[];
  closesItself: boolean;
  /** What an element such as `<script>` holds. Its closing tag is no token. */
  raw?: Span;
}

export type Token =
  Tag | (Span & { kind: 'closing'; name: string }) | (Span & { kind: 'comment' | 'expression' });

/** Its functions are asked as the tokens are taken, so they may depend on those before. */
export interface Syntax {
  /** The end of the expression that opens with the brace at `offset`, if one does. */
  expressionEnd(offset: number): number | undefined;
  /** Whether tags hold such expressions too. */
  inTags: boolean;
  isRaw(tag: Tag): boolean;
}

/** What a sticky pattern matches at `offset`. */
function matchAt(pattern: RegExp, text: string, offset: number): string {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0] ?? '';
}

/** The offset of the next match of a global pattern, or the text's end. */
function nextOf(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.index ?? text.length;
}

const VALUE_ENDS: Record<string, RegExp> = { '"': /["{]/g, "'": /['{]/g };

function attributeAt(text: string, start: number, syntax?: Syntax): Attribute {
  const isShorthand = syntax && text[start] === '{';
  const name = isShorthand ? '' : matchAt(/[^][^\s=/>]*/y, text, start);
  const sign = matchAt(/\s*=\s*/y, text, start + name.length);
  const expressions: Span[] = [];
  if (isShorthand) {
    const end = syntax.expressionEnd(start) ?? text.length;
    return { start, end, name, expressions: [{ start, end }] };
  }
  if (!sign) return { start, end: start + name.length, name, expressions };
  const opening = start + name.length + sign.length;
  const quoted = VALUE_ENDS[text[opening] ?? ''];
  const from = opening + (quoted ? 1 : 0);
  let at = from;
  while (text[(at = nextOf(quoted ?? /[\s>{]|\/>/g, text, at))] === '{') {
    const end = syntax?.expressionEnd(at);
    if (end) expressions.push({ start: at, end });
    at = end ?? at + 1;
  }
  const value = { start: from, end: at, isQuoted: quoted !== undefined };
  return { start, end: at + (quoted ? 1 : 0), name, value, expressions };
}

function tagAt(text: string, start: number, syntax: Syntax): Tag {
  const name = matchAt(/[^\s/>]+/y, text, start + 1);
  const inner = syntax.inTags && !/^(script|style)$/.test(name) ? syntax : undefined;
  // Where a tag may hold code, it may hold that code's comments.
  const gap = inner ? /(\/\/.*|\/\*[^]*?(\*\/|$)|[\s/])*/y : /[\s/]*/y;
  const attributes: Attribute[] = [];
  let at = start + 1 + name.length;
  for (;;) {
    const skipped = matchAt(gap, text, at);
    at += skipped.length;
    if (at >= text.length || text[at] === '>')
      return {
        kind: 'tag',
        start,
        end: at + 1,
        name,
        attributes,
        closesItself: /\/$/.test(skipped),
      };
    attributes.push(attributeAt(text, at, inner));
    at = attributes.at(-1)!.end;
  }
}

export function* tokensOf(text: string, syntax: Syntax): Generator<Token> {
  const after = (pattern: RegExp, offset: number, length: number) =>
    Math.min(nextOf(pattern, text, offset) + length, text.length);
  let end = 0;
  for (let start; (start = nextOf(/<(!--|\/?[a-z])|\{/gi, text, end)) < text.length;) {
    if (text[start] === '{') {
      const found = syntax.expressionEnd(start);
      end = found ?? start + 1;
      if (found) yield { kind: 'expression', start, end };
    } else if (text[start + 1] === '!') {
      end = nextOf(/-->/g, text, start + 4) + 3;
      if (end <= text.length) yield { kind: 'comment', start, end };
    } else if (text[start + 1] === '/') {
      const name = matchAt(/[^\s>]+/y, text, start + 2);
      yield { kind: 'closing', start, end: (end = after(/>/g, start, 1)), name };
    } else {
      const tag = tagAt(text, start, syntax);
      end = tag.end;
      if (!tag.closesItself && syntax.isRaw(tag)) {
        const closing = new RegExp(`</${tag.name.replace(/\W/g, '\\$&')}\\s*>`, 'gi');
        tag.raw = { start: tag.end, end: nextOf(closing, text, tag.end) };
        end = after(/>/g, tag.raw.end, 1);
      }
      yield tag;
    }
  }
}

/** An attribute's value, which is empty if it has none. Nothing if the tag lacks the attribute. */
export function valueOf(text: string, { attributes }: Tag, name: string): string | undefined {
  const found = attributes.find((attribute) => attribute.name === name);
  return found && text.slice(found.value?.start ?? 0, found.value?.end ?? 0);
}

export const isOtherTemplate = (text: string, tag: Tag): boolean =>
  tag.name === 'template' && (valueOf(text, tag, 'lang') || 'html') !== 'html';

const VOID = /^(area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr)$/;

/** Whether tokens of its content, and then its closing tag, follow a tag. */
export const staysOpen = ({ name, closesItself, raw }: Tag): boolean =>
  !closesItself && !raw && !VOID.test(name);

interface OpenElements<T> {
  depth(): number;
  enter(name: string, note: T): void;
  /** Gives the notes of the elements that a closing tag ends, innermost first. */
  leave(name: string): T[];
}

export function openElements<T>(): OpenElements<T> {
  const open: { name: string; note: T }[] = [];
  const counts = new Map<string, number>();
  const count = (name: string, step: number) => counts.set(name, (counts.get(name) ?? 0) + step);
  return {
    depth: () => open.length,
    enter(name, note) {
      open.push({ name: name.toLowerCase(), note });
      count(name.toLowerCase(), 1);
    },
    leave(name) {
      if (!counts.get(name.toLowerCase())) return [];
      const left = open.splice(open.findLastIndex((one) => one.name === name.toLowerCase()));
      for (const one of left) count(one.name, -1);
      return left.reverse().map(({ note }) => note);
    },
  };
}
