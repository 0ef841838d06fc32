// Where the code of a new function, or a new constant, may have come from.
import { groupBy } from '../../model/group-by.js';
import { blind, type Keys } from './keys.js';
import { namesUsedIn } from './renames.js';
import { isClause, type Statement, type Unit } from './units.js';

/** Fewer names, literals and operators than this may be in removed code by chance. */
const LEAST_MOVED = 10;
/** These keep the cost linear. */
const MOST_SOURCES = 4;
const MOST_ALIKE = 16;
const MOST_USES = 32;

/** Gives the old units that a unit's new statements may come from, the likeliest first. */
export function sourceFinder(
  removed: ReadonlyMap<Unit, Statement[]>,
  pairs: ReadonlyMap<Unit, Unit>,
  keys: Keys,
): (unit: Unit, added: Statement[]) => Unit[] {
  const outline = keys(blind);
  const exact = keys();
  const keyIn = (unit: Unit, { shape }: Statement) =>
    unit.kind === 'function' ? outline(shape) : -1 - exact(shape);
  const holders = groupBy(
    [...removed].flatMap(([unit, statements]) =>
      [...new Set(statements.map((one) => keyIn(unit, one)))].map((key) => ({ unit, key })),
    ),
    ({ key }) => key,
  );
  const callers = groupBy(
    [...pairs].flatMap(([now, unit]) => {
      if (!removed.get(unit)?.length) return [];
      const known = namesUsedIn([unit]);
      return [...namesUsedIn([now])]
        .filter((name) => !known.has(name))
        .map((name) => ({ unit, name }));
    }),
    ({ name }) => name,
  );
  const successors = new Set(pairs.values());
  const uses = new Map<Unit, number>();

  return (unit, added) => {
    const votes = new Map<Unit, number>();
    const vote = (source: Unit, weight: number) =>
      votes.set(source, (votes.get(source) ?? 0) + weight);
    const isFunction = unit.kind === 'function';
    // Each kind of statement votes once, so that repeating a trivial one proves nothing.
    for (const [key, [one]] of groupBy(added, (statement) => keyIn(unit, statement))) {
      const weight = isClause(one!.shape) ? 0 : isFunction ? one!.leaves.length : LEAST_MOVED;
      for (const holder of holders.get(key)?.slice(0, MOST_ALIKE) ?? []) vote(holder.unit, weight);
    }
    // Code that gave way to a call of the new function was extracted, however short it is.
    const isNew = !pairs.has(unit);
    if (isFunction && isNew)
      for (const caller of callers.get(unit.name)?.slice(0, MOST_ALIKE) ?? [])
        vote(caller.unit, LEAST_MOVED);
    // Code that goes from one lasting function to another runs at other times.
    const mayGive = (source: Unit) =>
      source !== pairs.get(unit) && (!isFunction || isNew || !successors.has(source));
    const sources = [...votes]
      .filter(([source, count]) => count >= LEAST_MOVED && mayGive(source))
      .filter(([source]) => (uses.get(source) ?? 0) < MOST_USES)
      .sort((a, b) => b[1] - a[1])
      .slice(0, MOST_SOURCES)
      .map(([source]) => source);
    for (const source of sources) uses.set(source, (uses.get(source) ?? 0) + 1);
    return sources;
  };
}
