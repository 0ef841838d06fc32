// Reads a text file that the user named, however it was saved.
import { readFileSync, statSync } from 'node:fs';

/** Windows PowerShell's `>` writes UTF-16 with a byte-order mark. */
export function encodingOf(bytes: Buffer): string {
  return { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
}

/** Without a byte-order mark. */
export function readGivenText(path: string, megabytes: number): string {
  // Opening a pipe would wait for ever.
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error('it is not a regular file');
  if (stats.size > megabytes * 2 ** 20) throw new Error(`it is over the limit of ${megabytes} MB`);
  const bytes = readFileSync(path);
  return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
}
