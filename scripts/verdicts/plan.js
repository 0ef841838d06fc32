import { RUNNERS } from './runners.js';

const LEAST = 100;
const MUTANTS_PER_SHAPE = 6;
/** Large enough to spread the cost of starting a check, and small enough to read. */
const LARGEST = 54;

/** Each runner gets 100 mutants, or an even part of fewer, and the rest goes by its share. */
export function quotas(names, mutants) {
  const least = Math.min(LEAST, mutants / names.length);
  const rest = mutants - least * names.length;
  const shares = names.reduce((sum, name) => sum + RUNNERS[name].share, 0);
  const part = (name) => (shares > 0 ? RUNNERS[name].share / shares : 1 / names.length);
  return names.map((name) => Math.ceil(least + rest * part(name)));
}

/** Programs with about `mutants` in all. The first is the same whatever follows it. */
export function programsFor(mutants, firstSeed) {
  return Array.from({ length: Math.ceil(mutants / LARGEST) }, (_, index) => {
    const size = Math.min(LARGEST, mutants - index * LARGEST);
    return { seed: firstSeed + index, size, shapeCount: Math.ceil(size / MUTANTS_PER_SHAPE) };
  });
}
