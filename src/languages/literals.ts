// String literals in plain ASCII, which any encoding of a source file can hold.
const PLAIN = /[\w ./:-]/;

/** The UTF-8 bytes of `text` in double quotes, for languages where `\xff` is one byte. */
export function bytesLiteral(text: string): string {
  const escaped = [...Buffer.from(text)].map((byte) => {
    const character = String.fromCharCode(byte);
    return PLAIN.test(character) ? character : `\\x${byte.toString(16).padStart(2, '0')}`;
  });
  return `"${escaped.join('')}"`;
}

/** `text` in double quotes, for languages where `\uffff` is one UTF-16 unit. */
export function unicodeLiteral(text: string): string {
  return JSON.stringify(text).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
