// How the processes that load switched files were started. See model/switch.ts for the format.
import { mkdirSync, readdirSync, readFileSync, rmSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Start } from '../../model/suite.js';
import { lineageOf, toStart, type Lineage } from '../../system/lineage.js';

/** The runtimes add nothing to a record of this size. */
const FULL_BYTES = 2 ** 22;

const textOf = (hex = '') => Buffer.from(hex, 'hex').toString();

function startIn(field: string): Start {
  const [pid, directory, words, variables] = field.split(':');
  return toStart(Number(pid), textOf(directory), textOf(words), textOf(variables));
}

function lineagesIn(file: string): Lineage[] {
  const text = readFileSync(file, 'latin1');
  const lines = [...new Set(text.split('\n').slice(1, -1))];
  if (text.length >= FULL_BYTES) lines.push('');
  return lines.map((line) => line.split(' ').filter(Boolean).map(startIn).reverse());
}

/** Looks at each process that waits in the folder, and lets it go on. */
function attend(folder: string): { lineages(): Lineage[]; close(): void } {
  const seen = new Map<string, Lineage>();
  function look(_: string, pid: string | null): void {
    if (!pid || seen.has(pid)) return;
    seen.set(pid, lineageOf(Number(pid)));
    try {
      mkdirSync(join(folder, pid, 'seen'));
    } catch {
      // It goes on by itself in the end.
    }
  }
  const remove = () => rmSync(folder, { recursive: true, force: true });
  try {
    if (process.platform === 'linux') mkdirSync(folder);
    const watcher = watch(folder, look).on('error', () => undefined);
    return {
      lineages: () => readdirSync(folder).map((pid) => seen.get(pid) ?? []),
      close: () => (watcher.close(), remove()),
    };
  } catch {
    // There is no /proc, or the user's share of watches is used up. Without the folder, none waits.
    remove();
    return { lineages: () => [], close: remove };
  }
}

/** Has the runtimes of this slot keep a record during `work`. It holds secrets, so it lasts no longer. */
export async function recording<T>(
  slotFolder: string,
  work: () => Promise<T>,
): Promise<[T, Lineage[]]> {
  const file = join(slotFolder, 'record');
  writeFileSync(file, `${process.pid}\n`, { mode: 0o600 });
  const waiting = attend(join(slotFolder, 'waiting'));
  try {
    const result = await work();
    return [result, [...lineagesIn(file), ...waiting.lineages()]];
  } finally {
    rmSync(file, { force: true });
    waiting.close();
  }
}
