// Which function or class has become which. Each is used once, so a copy is new.
import { groupBy } from '../../model/group-by.js';
import { blind, type Keys } from './keys.js';
import { likeness } from './sequence.js';
import { allOf, type Unit } from './units.js';

/** Namesakes in different places are one function only if they share this much. */
const LEAST_LIKENESS = 0.5;
const MOST_TRIED = 8;

/** From each new unit to its old one. The old ones have the paths that their files have now. */
export function pairUnits(olds: Unit[], news: Unit[], keys: Keys): Map<Unit, Unit> {
  const pairs = new Map<Unit, Unit>();
  const taken = new Set<Unit>();
  function pairBy(keyOf: (unit: Unit) => string, fits?: (old: Unit, now: Unit) => boolean) {
    const fullKey = (unit: Unit) => `${unit.kind}\0${keyOf(unit)}`;
    // Reversed, so that the first in the file is the cheapest to take.
    const index = groupBy(olds.filter((old) => !taken.has(old)).reverse(), fullKey);
    for (const now of news) {
      const candidates = pairs.has(now) ? [] : (index.get(fullKey(now)) ?? []);
      const old = candidates.slice(-MOST_TRIED).findLast((one) => fits?.(one, now) ?? true);
      if (!old) continue;
      candidates.splice(candidates.lastIndexOf(old), 1);
      pairs.set(now, old);
      taken.add(old);
    }
  }
  const [exact, outline] = [keys(), keys(blind)];
  const place = ({ path, fullName }: Unit) => `${path}\0${fullName}`;
  const words = (unit: Unit) =>
    allOf(unit).flatMap(({ leaves }) => leaves.filter(({ isToken }) => !isToken).map(exact));
  const body = ({ statements }: Unit) => statements.map(({ shape }) => outline(shape)).join();
  function nameless(unit: Unit): string {
    const key = keys((name) => (name.text === unit.name ? '' : blind(name)));
    return (unit.statements.length > 0 ? unit.statements : allOf(unit))
      .map(({ shape }) => key(shape))
      .join();
  }

  pairBy((unit) => `${place(unit)}\0${unit.head && exact(unit.head.shape)}`);
  pairBy((unit) => `${place(unit)}\0${body(unit)}`);
  pairBy(place);
  const isDefinition = (old: Unit) => old.kind !== 'file';
  pairBy((unit) => `${unit.name}\0${body(unit)}`, isDefinition);
  pairBy(
    ({ name }) => name,
    (old, now) => isDefinition(old) && likeness(words(old), words(now)) >= LEAST_LIKENESS,
  );
  // Under another name. Far from the old one, a short function may be alike by chance.
  pairBy((unit) => `${unit.path}\0${nameless(unit)}`, isDefinition);
  pairBy(nameless, (old) => isDefinition(old) && words(old).length >= 8);
  return pairs;
}
