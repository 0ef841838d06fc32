// What a framework's reader finds in a component.
import type { Span } from '../../model/edit.js';
import type { Embedding } from '../../model/embedding.js';
import { valueOf, type Tag } from './markup.js';

/** Code, named for what it does. `if`, `else if`, `else` and the loops open a block, to its `end`. */
export type Piece = Span & {
  kind:
    | 'script'
    | 'value'
    | 'call' // a value that must stay a call
    | 'handler' // statements
    | 'declaration'
    | 'test' // a condition with no block
    | 'if'
    | 'else if'
    | 'loop' // `NAMES in LIST`
    | 'loop list'
    | 'list' // its `names` follow
    | 'names';
};

export type Part = Piece | { kind: 'else' | 'end' };

export interface Script extends Span {
  lang: string;
  /** It runs once, and not for each instance. */
  isModule: boolean;
}

export interface Component extends Pick<Embedding, 'attributes' | 'unread'> {
  /** In order. */
  parts: Part[];
  comments: Span[];
  /** Those in JavaScript or TypeScript. */
  scripts: Script[];
  /** One of its scripts lies in another file, or is in another language. */
  hasOtherScript: boolean;
}

export const emptyComponent = (): Component => ({
  parts: [],
  comments: [],
  scripts: [],
  attributes: [],
  unread: [],
  hasOtherScript: false,
});

export const isBlank = (text: string, { start, end }: Span): boolean =>
  text.slice(start, end).trim() === '';

export function addScript(component: Component, text: string, tag: Tag, isModule: boolean): void {
  const lang = valueOf(text, tag, 'lang') ?? '';
  const isKnown = /^([jt]sx?|javascript|typescript|)$/.test(lang);
  if (!isKnown || valueOf(text, tag, 'src') !== undefined) component.hasOtherScript = true;
  if (!tag.raw) return;
  if (!isKnown) component.unread.push({ ...tag.raw, cause: `no grammar for a script in ${lang}` });
  else {
    component.scripts.push({ ...tag.raw, lang, isModule });
    component.parts.push({ ...tag.raw, kind: 'script' });
  }
}

export function addOtherTemplate({ unread }: Component, text: string, tag: Tag): void {
  unread.push({ ...tag.raw!, cause: `no grammar for a template in ${valueOf(text, tag, 'lang')}` });
}

/** `active-class` is JSX's `activeClass`. */
export const camelCase = (name: string): string =>
  name.replace(/(?<=\w)-(\w)/g, (_, letter: string) => letter.toUpperCase());
