// Compares the files of one language with their earlier versions.
import { groupBy } from '../../model/group-by.js';
import type { Pause } from '../../system/pause.js';
import { replayBranches } from './branches.js';
import { bind, callsIn, nestedAliases, reaches } from './calls.js';
import { delegationFinder } from './delegation.js';
import type { Match } from './expressions.js';
import { blind, keyMaker } from './keys.js';
import { sourceFinder } from './moves.js';
import { pairUnits } from './pairing.js';
import { dropQualifiers } from './qualifiers.js';
import { alignRenamed, namesUsedIn, sharedRenames } from './renames.js';
import { replayExtractions, replayInlinings, replayVariables } from './replay.js';
import { resultsRespeller } from './results.js';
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

const helpersIn = (units: Unit[], paired: ReadonlySet<Unit>) =>
  groupBy(
    units.filter((unit) => unit.kind === 'function' && !paired.has(unit)),
    ({ name }) => name,
  );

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
  const successors = new Map([...pairs].map(([now, old]) => [old, now]));
  const helpers = helpersIn(news, new Set(pairs.keys()));
  const inlined = helpersIn(olds, new Set(pairs.values()));
  for (const [now, old] of pairs) {
    await pause();
    if (now.statements.some(touchedIn(now))) {
      replayInlinings(old, now, inlined, keys);
      for (const { statements } of replayExtractions(old, now, helpers, keys))
        for (const { shape } of statements) addHead(shape, kept);
      replayVariables(old, now, keys);
      const respellResults = resultsRespeller(old, now, keys(blind));
      replayBranches(old, now, keys());
      respellResults();
    }
    const heads = old.head && now.head && ([old.head, now.head] as [Statement, Statement]);
    const alignment = {
      olds: old.statements,
      news: now.statements,
      heads,
      isTouched: touchedIn(now),
    };
    accept(alignRenamed(alignment, [old, now], renames, keys, nestedAliases(old, now, keys())));
  }

  const outside = ({ statements }: Unit, shapes: Set<Shape>) =>
    statements.filter(({ shape }) => !shapes.has(shape));
  const delegated = delegationFinder(helpers, keys());
  const handedOver = [...pairs].flatMap(([now, old]) =>
    delegated(outside(old, used), outside(now, kept), now),
  );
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
      const call = callsIn(successors.get(old)?.statements ?? []).find(
        (one) => one.name === now.name && reaches(one, now),
      );
      const aliases = call && now.head && bind(call, now.head.shape, now.statements, keys());
      if (aliases) accept(alignRenamed(alignment, [old, now], renames, keys, aliases));
      accept(alignRenamed(alignment, [old, now], renames, keys));
    }
  }
  for (const shape of handedOver) addHead(shape, kept);
  return kept;
}
