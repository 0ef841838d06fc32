// How the processes that load switched files were started. See model/switch.ts for the format.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Start } from '../../model/suite.js';

/** The runtimes add nothing to a record of this size. */
const FULL_BYTES = 2 ** 22;

const textOf = (hex = '') => Buffer.from(hex, 'hex').toString();
const listOf = (hex?: string) => textOf(hex).replace(/\0$/, '').split('\0');

function toStart(field: string): Start {
  const [pid, directory, words, variables] = field.split(':');
  const entries = listOf(variables).flatMap((entry) => {
    const at = entry.indexOf('=');
    return at > 0 ? [[entry.slice(0, at), entry.slice(at + 1)] as const] : [];
  });
  const env = Object.fromEntries(entries);
  return { pid: Number(pid), directory: textOf(directory), words: listOf(words), env };
}

/** Of one process and those that led to it, outermost first. Empty if that is unknown. */
export type Lineage = Start[];

/** Has the runtimes of this slot keep a record during `work`. It holds secrets, so it lasts no longer. */
export async function recording<T>(
  slotFolder: string,
  work: () => Promise<T>,
): Promise<[T, Lineage[]]> {
  const file = join(slotFolder, 'record');
  writeFileSync(file, `${process.pid}\n`, { mode: 0o600 });
  try {
    const result = await work();
    const text = readFileSync(file, 'latin1');
    const lines = [...new Set(text.split('\n').slice(1, -1))];
    if (text.length >= FULL_BYTES) lines.push('');
    return [result, lines.map((line) => line.split(' ').filter(Boolean).map(toStart).reverse())];
  } finally {
    rmSync(file, { force: true });
  }
}
