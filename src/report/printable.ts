// eslint-disable-next-line no-control-regex -- control characters are what this file is about
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;

/**
 * Makes text safe for a terminal or a workflow log: no escape sequence, and nothing that a runner
 * would take for a command.
 */
export function printable(text: string): string {
  return text
    .replaceAll('\r\n', '\n')
    .replace(CONTROL, '\ufffd')
    .replace(/^([^\S\n]*):(?=:)/gm, '$1\\:')
    .replaceAll('##[', '#\\#[');
}

export function printableLine(text: string): string {
  return printable(text.replace(/[\r\n]+/g, ' '));
}
