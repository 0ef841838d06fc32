/** Reads what failure.cjs wrote. */
export function failedIn(output: string): string | undefined {
  const name = /bugbait-failed:([\w+/=]+);/.exec(output)?.[1];
  return name && Buffer.from(name, 'base64').toString();
}
