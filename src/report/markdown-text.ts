// The only ways for users' text to enter Markdown. None lets it format, link or mention.

/** The start of `text` that fits in `limit` bytes of UTF-8, ending in an ellipsis if it was cut. */
export function clip(text: string, limit: number): string {
  if (Buffer.byteLength(text) <= limit) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(limit - 3));
  return `${text.slice(0, read)}…`;
}

function oneLine(text: string): string {
  return text.replace(/[\r\n]+/g, ' ');
}

/** More backticks than any run inside `text`, so that nothing in it ends the code early. */
function delimiter(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

export function code(text: string): string {
  const content = oneLine(text) || ' ';
  const ticks = delimiter(content, 1);
  const pad = /^[` ]|[` ]$/.test(content) ? ' ' : '';
  return ticks + pad + content + pad + ticks;
}

export function codeBlock(text: string, language = 'text'): string {
  const fence = delimiter(text, 3);
  return `${fence}${language}\n${text.replace(/\r\n?/g, '\n')}\n${fence}`;
}

/** GitHub finds mentions, references and addresses after unescaping, so those are broken up. */
function plain(text: string): string {
  return text
    .replace(/[\\`*_[\]<>&|~$]/g, '\\$&')
    .replace(/@|#|:(?=\S)|www(?=\.)|GH(?=-\d)/gi, '$&&#8203;');
}

/** Text for use after other text on its line, in which not even backticks format. */
export function literal(text: string): string {
  return plain(oneLine(text));
}

/** Splitting a sentence by this puts what it has in backticks at the odd positions. */
export const CODE_SPAN = /(?<!`)`([^`]+)`(?!`)/;

/** A sentence, for use after other text on its line. What it has in backticks stays code. */
export function prose(text: string): string {
  return oneLine(text)
    .split(CODE_SPAN)
    .map((part, index) => (index % 2 === 1 ? code(part) : plain(part)))
    .join('');
}
