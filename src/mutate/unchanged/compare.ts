// Compares the files of one language with their earlier versions.
import type { Pause } from '../../system/pause.js';
import type { Match } from './expressions.js';
import { keyMaker } from './keys.js';
import { sourceFinder } from './moves.js';
import { pairUnits } from './pairing.js';
import { dropQualifiers } from './qualifiers.js';
import { alignRenamed, namesUsedIn, sharedRenames } from './renames.js';
import type { Shape } from './shape.js';
import { partsOf, unitsOf, type Statement, type Unit } from './units.js';

export interface Version {
  /** Today's path, also for an earlier version. */
  path: string;
  root: Shape;
}

function addHead(shape: Shape, shapes: Set<Shape>): void {
  shapes.add(shape);
  for (const part of partsOf(shape)) addHead(part, shapes);
}

/** The shapes in `after` whose heads were there before. */
export async function keptShapes(
  before: Version[],
  after: Version[],
  isTouched: (path: string, offset: number) => boolean,
  pause: Pause,
): Promise<Set<Shape>> {
  const keys = keyMaker();
  const fileNames = new Map<Unit, Set<string>>();
  function cut({ root, path }: Version): Unit[] {
    const units = unitsOf(root, path);
    const names = namesUsedIn(units);
    for (const unit of units) fileNames.set(unit, names);
    return units;
  }
  const [olds, news] = [before.flatMap(cut), after.flatMap(cut)];
  await pause();
  const pairs = pairUnits(olds, news, keys);
  dropQualifiers(olds, news, pairs);
  const renames = sharedRenames(pairs, (unit) => fileNames.get(unit)!, keys);

  const [kept, used] = [new Set<Shape>(), new Set<Shape>()];
  function accept(matches: Match[]): void {
    for (const { old, now, isPromoted } of matches) {
      if (kept.has(now) || used.has(old)) continue;
      addHead(now, kept);
      addHead(old, used);
      if (isPromoted) kept.delete(now);
    }
  }
  const touchedIn = (unit: Unit) => (one: Statement) => isTouched(unit.path, one.shape.start);
  for (const [now, old] of pairs) {
    await pause();
    const heads = old.head && now.head && ([old.head, now.head] as [Statement, Statement]);
    const alignment = {
      olds: old.statements,
      news: now.statements,
      heads,
      isTouched: touchedIn(now),
    };
    accept(alignRenamed(alignment, [old, now], renames, keys));
  }

  const outside = ({ statements }: Unit, shapes: Set<Shape>) =>
    statements.filter(({ shape }) => !shapes.has(shape));
  const sourcesOf = sourceFinder(
    new Map(olds.map((old) => [old, outside(old, used)])),
    pairs,
    keys,
  );
  for (const now of news) {
    await pause();
    // Every source is held against all of these, or a second copy would excuse a change of order.
    const added = outside(now, kept);
    for (const old of added.length > 0 ? sourcesOf(now, added) : []) {
      const alignment = {
        olds: outside(old, used),
        news: added,
        isMove: true,
        isTouched: touchedIn(now),
      };
      accept(alignRenamed(alignment, [old, now], renames, keys));
    }
  }
  return kept;
}
