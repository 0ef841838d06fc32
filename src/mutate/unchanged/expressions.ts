// Finds what an edited statement has kept.
import type { Key } from './keys.js';
import * as kinds from './kinds.js';
import { inCommon } from './sequence.js';
import type { Shape } from './shape.js';
import { partsOf } from './units.js';

export interface Sides {
  old: Key;
  now: Key;
}

export interface Match {
  old: Shape;
  now: Shape;
  /** Its parts are the same, but as a whole it has another job: an operand is now the condition. */
  isPromoted?: boolean;
}

interface Piece {
  shape: Shape;
  parent: Shape;
  depth: number;
  key: string;
}

function keysIn(shape: Shape, key: Key, keys = new Set<number>()): Set<number> {
  keys.add(key(shape));
  for (const part of partsOf(shape)) keysIn(part, key, keys);
  return keys;
}

/** The largest expressions that the other side has too, in order. */
function piecesOf(root: Shape, key: Key, others: ReadonlySet<number>): Piece[] {
  const pieces: Piece[] = [];
  function visit(parent: Shape, depth: number, seat: string): void {
    const parts = partsOf(parent);
    parts.forEach((shape, index) => {
      // A lone literal is the same only where it means the same.
      let own = parent.kind;
      if (kinds.ARGUMENTS.has(parent.kind)) own += index;
      else if (kinds.BINDING.test(parent.kind) && index > 0) own = `= ${key(parts[0]!)}`;
      else if (parts.length === 1 || parent.kind === 'unary_expression') own += seat;
      if (!others.has(key(shape))) return visit(shape, depth + 1, own);
      const isLone = shape.text !== undefined && !shape.name;
      pieces.push({ shape, parent, depth, key: `${key(shape)} ${isLone ? own : ''}` });
    });
  }
  visit(root, 0, '');
  return pieces;
}

export function keptIn(before: Shape, after: Shape, keys: Sides): Match[] {
  const olds = piecesOf(before, keys.old, keysIn(after, keys.now));
  const news = piecesOf(after, keys.now, keysIn(before, keys.old));
  const pairs = inCommon(
    olds.map(({ key }) => key),
    news.map(({ key }) => key),
  ).map(([old, now]) => [olds[old]!, news[now]!] as const);

  // Where parts have changed places, none of them is evidently what it was.
  const matched = new Set(pairs.flat());
  const isLeft = (piece: Piece) => !matched.has(piece) && !piece.shape.isToken;
  const left = new Set(olds.filter(isLeft).map(({ key }) => key));
  if (news.some((piece) => isLeft(piece) && left.has(piece.key))) return [];

  return pairs.map(([old, now]) => ({
    old: old.shape,
    now: now.shape,
    isPromoted:
      old.parent.kind !== now.parent.kind &&
      !kinds.BINDING.test(now.parent.kind) &&
      (now.depth < old.depth || kinds.CHOICE.test(now.parent.kind)),
  }));
}
