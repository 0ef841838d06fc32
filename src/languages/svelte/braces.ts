// Reads JavaScript in braces just far enough to know where it ends.
import jsTokens from 'js-tokens';
import type { Span } from '../../model/edit.js';

/** The tokens from `start` on that lie in no bracket, up to the brace that closes the code. */
export function* outerTokens(text: string, start: number): Generator<Span & { value: string }> {
  let [end, depth] = [start, 0];
  for (const { type, value } of jsTokens(text.slice(start))) {
    end += value.length;
    if (type === 'TemplateTail' || (type === 'Punctuator' && /^[)\]}]$/.test(value))) depth -= 1;
    if (depth <= 0) yield { start: end - value.length, end, value };
    if (depth < 0) return;
    if (type === 'TemplateHead' || (type === 'Punctuator' && /^[([{]$/.test(value))) depth += 1;
  }
}

/** The end of the tag whose brace is at `offset`. */
export function tagEnd(text: string, offset: number): number {
  // The slash of `{/if}` would open a regex.
  const mark = /^\{\s*\/\w/.exec(text.slice(offset, offset + 100))?.[0] ?? '{';
  let end = text.length;
  for (const token of outerTokens(text, offset + mark.length)) ({ end } = token);
  return end;
}
