export function stringLiteral(text: string): string {
  const escape = (character: string) => `\\u{${character.codePointAt(0)?.toString(16)}}`;
  return `"${text.replace(/[^\w ./:-]/gu, escape)}"`;
}
