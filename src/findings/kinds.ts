// What kind of missing test a gap shows, and how grave that is.
import { groupsOf } from '../model/group-by.js';
import type { MutantFacts } from '../model/mutant.js';
import { isLost, type Row } from '../model/report.js';

/** The gravest first. */
export const KINDS = [
  'weakened',
  'guard',
  'unloaded',
  'unreached',
  'branch',
  'operand',
  'effect',
  'result',
  'value',
  'boundary',
] as const;

export type Kind = (typeof KINDS)[number];

function kindIfMissed({ operator, original, syntax }: MutantFacts): Kind {
  if (operator === 'guard' || operator === 'branch') return operator;
  if (operator === 'deletion' || operator === 'body') return 'effect';
  if (operator === 'return') return 'result';
  if (operator === 'logic') return 'operand';
  const compares = operator === 'comparison' ? /^[<>.]/.test(original) : syntax?.comparison;
  return compares ? 'boundary' : 'value';
}

export function kindOf(row: Row): Kind {
  if (isLost(row)) return 'weakened';
  if (row.status === 'unreached') return row.reason === 'line-not-run' ? 'unreached' : 'unloaded';
  return kindIfMissed(row);
}

export const rankOf = (row: Row): number => KINDS.indexOf(kindOf(row));

/** For a budget that may end early: one mutant of each line before a second of any, the gravest first. */
export function tellingFirst<T extends MutantFacts>(mutants: readonly T[]): T[] {
  const gravity = (one: T) => KINDS.indexOf(kindIfMissed(one));
  const gravestFirst = mutants.toSorted((a, b) => gravity(a) - gravity(b));
  const lines = groupsOf(gravestFirst, ({ line, file }) => `${line} ${file}`);
  const turns = new Map(lines.flatMap((own) => own.map((one, turn) => [one, turn])));
  return gravestFirst.sort((a, b) => turns.get(a)! - turns.get(b)!);
}
