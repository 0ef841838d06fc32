/** The JSON that a command prints or saves. */
export function renderJson(value: object): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}
