// A name counts as renamed only if it is gone, and the change declares another in its place.
import { shapesIn } from './calls.js';
import type { Match, Sides } from './expressions.js';
import { blind, type Aliases, type Keys } from './keys.js';
import { CONSTRUCTORS } from './kinds.js';
import { inCommon } from './sequence.js';
import type { Shape } from './shape.js';
import { align, type Alignment } from './statements.js';
import { allOf, leavesOf, type Statement, type Unit } from './units.js';

export type Renames = Map<string, string>;

const namesIn = (statements: Statement[]) =>
  statements.flatMap(({ leaves }) => leaves.filter(({ name }) => name));
const textsOf = (names: Shape[]) => new Set(names.map(({ text }) => text!));
const isVariable = ({ name }: Shape) => name === 'variable';

/** Keeps renames one-to-one: the first claim on a name stands, and any other is an edit. */
function claimer(renames: Renames): (from: string, to: string) => void {
  const taken = new Set(renames.values());
  return (from, to) => {
    if (renames.has(from) || taken.has(to)) return;
    renames.set(from, to);
    taken.add(to);
  };
}

function zip<T>(olds: T[], news: T[], use: (old: T, now: T) => void): void {
  for (const [index, old] of olds.slice(0, news.length).entries()) use(old, news[index]!);
}

/** The functions, classes, constants and fields that have a new name. `textsIn` gives the names in a unit's file. */
export function sharedRenames(
  pairs: ReadonlyMap<Unit, Unit>,
  textsIn: (unit: Unit) => ReadonlySet<string>,
  keys: Keys,
): Renames {
  const renames: Renames = new Map();
  const claim = claimer(renames);
  for (const [now, old] of pairs) {
    if (old.name !== now.name) claim(old.name, now.name);
    if (now.kind === 'function' && !CONSTRUCTORS.has(now.name)) continue;
    const side = (unit: Unit, other: Unit) => {
      const isOwn = (name: Shape) =>
        name.declares &&
        !(unit.kind === 'function' && isVariable(name)) &&
        !textsIn(other).has(name.text!);
      const statements = unit.statements.filter(({ leaves }) => leaves.some(isOwn));
      const key = keys((name) =>
        isOwn(name) ? '' : unit.kind === 'function' ? blind(name) : name.text!,
      );
      return {
        names: statements.map(({ leaves }) => leaves.filter(isOwn)),
        keys: statements.map(({ shape }) => key(shape)),
      };
    };
    const [before, after] = [side(old, now), side(now, old)];
    for (const [from, to] of inCommon(before.keys, after.keys))
      zip(before.names[from]!, after.names[to]!, (one, other) => claim(one.text!, other.text!));
  }
  return renames;
}

export const namesUsedIn = (units: Unit[]): Set<string> => textsOf(namesIn(units.flatMap(allOf)));

/** The variables that a function declares. */
function localsOf(unit: Unit): Set<string> {
  if (unit.kind !== 'function') return new Set();
  const locals = textsOf(namesIn(allOf(unit)).filter((name) => name.declares && isVariable(name)));
  const outer = unit.statements.filter(({ shape }) => /^(global|nonlocal)_/.test(shape.kind));
  for (const name of [unit.name, ...textsOf(namesIn(outer))]) locals.delete(name);
  return locals;
}

/** Aligns two stretches of code, taking each renamed name for its new one. */
export function alignRenamed(
  alignment: Alignment,
  [oldUnit, newUnit]: [Unit, Unit],
  shared: Renames,
  keys: Keys,
  aliases?: Aliases,
): Match[] {
  const { olds, news, heads } = alignment;
  const before = namesIn(heads ? [heads[0], ...olds] : olds);
  const after = namesIn(heads ? [heads[1], ...news] : news);
  const [oldTexts, newTexts] = [textsOf(before), textsOf(after)];
  const only = (unit: Unit, others: Shape[]) => {
    const used = textsOf(others.filter(isVariable));
    return new Set([...localsOf(unit)].filter((name) => !used.has(name)));
  };
  const [gone, fresh] = [only(oldUnit, after), only(newUnit, before)];
  if (aliases?.size) {
    // A parameter, and what is passed for it, are already accounted for.
    const [passed, key] = [new Set(aliases.values()), keys()];
    for (const name of aliases.keys()) fresh.delete(name);
    for (const shape of olds.flatMap((old) => shapesIn(old.shape)))
      if (passed.has(key(shape))) for (const { text } of leavesOf(shape)) gone.delete(text!);
  }
  const isIn = (names: Set<string>, leaf: Shape) => isVariable(leaf) && names.has(leaf.text!);

  const locals: Renames = new Map();
  function spell(name: Shape): string {
    if (isIn(gone, name)) return locals.get(name.text!) ?? name.text!;
    const renamed = shared.get(name.text!);
    return renamed && !newTexts.has(name.text!) && !oldTexts.has(renamed) ? renamed : name.text!;
  }
  if (gone.size > 0 && fresh.size > 0) {
    const claim = claimer(locals);
    function claimLocal(old: Shape, now: Shape) {
      if (isIn(gone, old) && isIn(fresh, now)) claim(old.text!, now.text!);
    }
    // Callers know a parameter by its position, whatever the body does with it.
    const parameters = ({ leaves }: Statement) => leaves.filter(({ declares }) => declares);
    if (heads) zip(parameters(heads[0]), parameters(heads[1]), claimLocal);
    const masked: Sides = {
      old: keys((name) => (isIn(gone, name) ? '' : spell(name))),
      now: keys((name) => (isIn(fresh, name) ? '' : name.text!), aliases),
    };
    for (const { old, now } of align(alignment, masked))
      zip(leavesOf(old), leavesOf(now), claimLocal);
  }
  return align(alignment, { old: keys(spell), now: keys(undefined, aliases) });
}
