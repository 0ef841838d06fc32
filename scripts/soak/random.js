import { createHash } from 'node:crypto';

/** Choices that depend on `seed` alone. Hashing keeps neighbouring seeds unrelated. */
export function seeded(seed) {
  let draws = 0;
  const below = (limit) =>
    createHash('sha256').update(`${seed}/${draws++}`).digest().readUInt32BE() % limit;
  return {
    below,
    oneIn: (odds) => below(odds) === 0,
    pick: (items) => items[below(items.length)],
  };
}
