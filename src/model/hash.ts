import { createHash } from 'node:crypto';

/** Eight hex digits, as in the id of a mutant or a finding. */
export function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}
