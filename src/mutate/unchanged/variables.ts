// An expression that is given a name, or that takes the place of its name, is the same expression.
import type { Match, Sides } from './expressions.js';
import type { Shape } from './shape.js';
import { leavesOf, partsOf, type Statement } from './units.js';

/** Fewer names, literals and operators than this may be alike by chance. */
const LEAST_LEAVES = 5;

const declares = ({ leaves }: Statement) => leaves.some((leaf) => leaf.declares);

/** Visits the expressions that `matched` lacks, and goes into those that `visit` does not take. */
function search(shape: Shape, matched: ReadonlySet<Shape>, visit: (part: Shape) => boolean): void {
  for (const part of partsOf(shape))
    if (part.text === undefined && !matched.has(part) && !visit(part)) search(part, matched, visit);
}

/** The expressions that went from one edited statement to another in the same block. */
export function extractedOrInlined(
  olds: Statement[],
  news: Statement[],
  pairs: ReadonlyMap<Statement, Statement>,
  matches: Match[],
  keys: Sides,
): Match[] {
  const matched = new Set(matches.flatMap(({ old, now }) => [old, now]));
  const removed = new Map<number, { shape: Shape; from: Statement }>();
  const wholes = new Set<number>();
  for (const from of olds.filter(({ shape }) => !matched.has(shape))) {
    wholes.add(keys.old(from.shape));
    search(from.shape, matched, (shape) => {
      removed.set(keys.old(shape), { shape, from });
      return false;
    });
  }
  const found: Match[] = [];
  for (const to of news) {
    // A statement that was there as it is has changed places.
    if (matched.has(to.shape) || wholes.has(keys.now(to.shape))) continue;
    search(to.shape, matched, (now) => {
      const { shape: old, from } = removed.get(keys.now(now)) ?? {};
      if (!old || !from || from === pairs.get(to) || !(declares(from) || declares(to)))
        return false;
      const isInPlace = to.parent
        ? from.parent && pairs.get(to.parent) === from.parent
        : !from.parent;
      if (!isInPlace || leavesOf(now).length < LEAST_LEAVES) return false;
      found.push({ old, now });
      return removed.delete(keys.now(now));
    });
  }
  return found;
}
