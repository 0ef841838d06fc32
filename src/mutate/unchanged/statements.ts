// Lines up the statements of a function with those that it had, or that it was made from.
import { keptIn, type Match, type Sides } from './expressions.js';
import { inCommon, likeness } from './sequence.js';
import type { Key } from './keys.js';
import { isClause, type Statement } from './units.js';
import { extractedOrInlined } from './variables.js';

export interface Alignment {
  olds: Statement[];
  news: Statement[];
  /** The two definitions, if one function has become the other. */
  heads?: [Statement, Statement];
  /** The code comes from another function, where a value may have been used and not returned. */
  isMove?: boolean;
  /** Whether the diff shows this new statement as changed. */
  isTouched(statement: Statement): boolean;
}

/** From each new statement to its old one. */
type Pairs = Map<Statement, Statement>;

/** How many removed statements are tried as the earlier form of an edited one. */
const LOOKAHEAD = 12;
const LEAST_LIKENESS = 0.5;

function pairEdited(
  olds: Statement[],
  news: Statement[],
  keys: Sides,
  isMove: boolean,
  pairs: Pairs,
) {
  const words = ({ leaves }: Statement, key: Key) => leaves.filter((one) => !one.isToken).map(key);
  const oldWords = olds.map((old) => words(old, keys.old));
  let next = 0;
  for (const now of news) {
    const own = words(now, keys.now);
    const isOnly = !isMove && olds.length === 1 && news.length === 1;
    let [best, found] = [isOnly ? Number.MIN_VALUE : LEAST_LIKENESS, -1];
    for (let at = Math.min(olds.length, next + LOOKAHEAD) - 1; at >= next; at -= 1) {
      const [one, other] = [oldWords[at]!.length, own.length];
      const fits = olds[at]!.shape.kind === now.shape.kind || (isMove && isResult(now));
      if (!fits || (2 * Math.min(one, other)) / (one + other) < best) continue;
      const score = likeness(oldWords[at]!, own);
      if (score >= best) [best, found] = [score, at];
    }
    if (found < 0) continue;
    pairs.set(now, olds[found]!);
    next = found + 1;
  }
}

/** A `return`, or a bare expression in a language whose blocks have values. */
const isResult = ({ shape: { kind } }: Statement) =>
  kind === 'return_statement' || !/_(statement|declaration|clause)$/.test(kind);

/** An `if` whose condition was rewritten is known by its body. */
function pairParents(pairs: Pairs): void {
  const taken = new Set(pairs.values());
  // A map's iterator also visits what is added on the way, which climbs to the grandparents.
  for (const [{ parent: now }, { parent: old }] of pairs) {
    if (!now || !old || pairs.has(now) || taken.has(old)) continue;
    if (now.shape.kind !== old.shape.kind) continue;
    pairs.set(now, old);
    taken.add(old);
  }
}

/** Those that are in another loop or branch than before. A new block round them is no such move. */
function displaced({ olds, news, isMove }: Alignment, pairs: Pairs): Set<Statement> {
  const moved = new Set<Statement>();
  const [removed, paired] = [new Set(olds), new Set(pairs.values())];
  for (const now of news) {
    const old = pairs.get(now);
    if (!old) continue;
    let [outermost, parent] = [now, now.parent];
    while (parent && !pairs.has(parent)) [outermost, parent] = [parent, parent.parent];
    // A helper's code may come from inside a loop or a branch that stays behind.
    const staysBehind = isMove && old.parent && !removed.has(old.parent) && !paired.has(old.parent);
    const isInPlace = (parent && pairs.get(parent)) === (staysBehind ? undefined : old.parent);
    const isInNewClause = outermost !== now && isClause(outermost.shape) && !isClause(now.shape);
    const isInOtherBranch = parent && (isInNewClause || outermost.block !== old.block);
    const isCarried = parent && moved.has(parent);
    if (isCarried || !isInPlace || isInOtherBranch) moved.add(now);
  }
  return moved;
}

/**
 * Of two equal statements, or two that have changed places, the diff may blame one and the
 * alignment the other. Only the diff's lines are mutated, so both must count as changed.
 */
function disputed({ olds, news, isTouched }: Alignment, equal: Pairs, keys: Sides): Statement[] {
  const kept = new Set(equal.values());
  const places = new Map(olds.map((old, index) => [old, index]));
  const left = new Map(
    olds.filter((old) => !kept.has(old)).map((old) => [keys.old(old.shape), old]),
  );
  const doubles = new Set<number>();
  let [first, last, place] = [Infinity, -1, 0];
  for (const now of news) {
    place = places.get(equal.get(now)!) ?? place;
    if (equal.has(now) || isTouched(now) || isClause(now.shape)) continue;
    const from = places.get(left.get(keys.now(now.shape))!);
    if (from === undefined) doubles.add(keys.now(now.shape));
    else [first, last] = [Math.min(first, from, place), Math.max(last, from, place)];
  }
  return [...equal].flatMap(([now, old]) => {
    const at = places.get(old)!;
    return doubles.has(keys.now(now.shape)) || (first <= at && at <= last) ? [now] : [];
  });
}

/** The statements and expressions that are as they were. */
export function align(alignment: Alignment, keys: Sides): Match[] {
  const { olds, news, heads, isMove = false } = alignment;
  const anchors = inCommon(
    olds.map(({ shape }) => keys.old(shape)),
    news.map(({ shape }) => keys.now(shape)),
  );
  const equal: Pairs = new Map(anchors.map(([old, now]) => [news[now]!, olds[old]!]));
  const pairs = new Map(equal);
  let [oldFrom, nowFrom] = [0, 0];
  for (const [old, now] of [...anchors, [olds.length, news.length] as const]) {
    pairEdited(olds.slice(oldFrom, old), news.slice(nowFrom, now), keys, isMove, pairs);
    [oldFrom, nowFrom] = [old + 1, now + 1];
  }
  pairParents(pairs);
  const doubted = displaced(alignment, pairs);
  if (!isMove) for (const now of disputed(alignment, equal, keys)) doubted.add(now);
  if (heads) pairs.set(heads[1], heads[0]);

  const matches = [...(heads?.slice(1) ?? []), ...news].flatMap((statement): Match[] => {
    const [old, now] = [pairs.get(statement)?.shape, statement.shape];
    if (!old || doubted.has(statement)) return [];
    if (keys.old(old) === keys.now(now)) return [{ old, now }];
    const kept = keptIn(old, now, keys);
    return isMove && old.kind !== now.kind ? kept.map(({ old, now }) => ({ old, now })) : kept;
  });
  return isMove ? matches : [...matches, ...extractedOrInlined(olds, news, pairs, matches, keys)];
}
