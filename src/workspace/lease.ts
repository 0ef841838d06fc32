/** The moment until which a run had the tree. After a kill, it tells the run's changes from later ones. */
import fs from 'node:fs';
import { join } from 'node:path';
import { statOf } from '../system/files.js';

const RENEW_MS = 500;

export const leaseFile = (state: string): string => join(state, 'lease');

/** On the clock of a file's change time. */
export const leaseEnd = (state: string): number => statOf(leaseFile(state))?.mtimeMs ?? 0;

/**
 * The watchdog stamps the exact end. For when it is killed too, the file's time is kept a little
 * ahead. Gives the function that stops that.
 */
export function holdLease(state: string): () => void {
  const file = leaseFile(state);
  function renew(): void {
    const until = new Date(Date.now() + 2 * RENEW_MS);
    fs.utimes(file, until, until, () => undefined);
  }
  fs.writeFileSync(file, '');
  renew();
  const timer = setInterval(renew, RENEW_MS).unref();
  return () => clearInterval(timer);
}
