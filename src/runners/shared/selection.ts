import { fileOf, type Selection } from '../../model/fast-path.js';

/** The systems' limits on one variable, with some room. */
const MOST_BYTES = process.platform === 'win32' ? 30_000 : 120_000;

/** A selection as the value of a variable, if it fits in one. */
export function encodeSelection({ tests, whole }: Omit<Selection, 'fresh'>): string | undefined {
  const text = JSON.stringify({ tests: whole ? [...new Set(tests.map(fileOf))] : tests, whole });
  return Buffer.byteLength(text) <= MOST_BYTES ? text : undefined;
}
