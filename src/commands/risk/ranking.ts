// Joins functions with what is known about their tests.
import { crap, effectiveCrap, type Measured, type Position } from '../../model/complexity.js';
import type { NotAssessed } from '../../model/change.js';
import type { Status } from '../../model/outcome.js';

/** Without a column it is a whole line. */
interface Place {
  file: string;
  line: number;
  column?: number;
}

/** A line, a block of statements or a probe site. `ran` is absent where that is not known. */
export interface Covered extends Place {
  weight: number;
  ran?: boolean;
}

export interface MutantResult extends Place {
  status: Status;
  /** The edit, or its kind. */
  description: string;
}

export interface FunctionRisk extends Omit<Measured, 'bodyLine'> {
  coverage: number | null;
  crap: number | null;
  /** With unknown coverage and no survivor, the most that it can be. */
  effectiveCrap: number;
  untrusted: boolean;
  /** Known to be above the threshold. */
  above: boolean;
  /** Unknown coverage, an untried mutant or a stale report could put it above the threshold. */
  undecided: boolean;
  caught: number;
  missed: number;
  untried: number;
  mutationScore: number | null;
  survivors?: (Place & Pick<MutantResult, 'description'>)[];
}

export interface RiskReport {
  schema: 1;
  exitCode: number;
  threshold: number;
  /** What the coverage fraction counts. */
  coverageOf: 'probe sites' | 'lines' | 'statements';
  /** Of all functions, listed or not. */
  totals: Record<'functions' | 'above' | 'untrusted' | 'undecided' | 'unknown', number>;
  functions: FunctionRisk[];
  /** Paths in the given files that are no file of the project. */
  unmatched: string[];
  notAssessed: NotAssessed[];
  notes: string[];
}

function holds(one: Measured, { line, column }: Position): boolean {
  return (
    (line - one.line || column - one.column) >= 0 &&
    (line - one.endLine || column - one.endColumn) < 0
  );
}

/** Finds the innermost function at a place. Other tools count columns their own way, so those only break ties. */
export function functionFinder(functions: readonly Measured[]): (place: Place) => Measured[] {
  const byLine = new Map<string, Measured[]>();
  for (const one of functions) {
    for (let line = one.line; line <= one.endLine; line += 1) {
      const key = `${line}:${one.file}`;
      byLine.set(key, [...(byLine.get(key) ?? []), one]);
    }
  }
  return ({ file, line, column }) => {
    const onLine = byLine.get(`${line}:${file}`) ?? [];
    if (column !== undefined) {
      const found = onLine.findLast((one) => holds(one, { line, column })) ?? onLine.at(-1);
      return found ? [found] : [];
    }
    const innermost = onLine.filter(
      (one) => !onLine.some((other) => other !== one && holds(one, other)),
    );
    return innermost.filter(({ bodyLine }) => line >= bodyLine);
  };
}

function coverageOf(reaches: readonly Covered[]): number | null {
  const weigh = (some: readonly Covered[]) => some.reduce((sum, { weight }) => sum + weight, 0);
  if (weigh(reaches) === 0 || reaches.some(({ ran }) => ran === undefined)) return null;
  return weigh(reaches.filter(({ ran }) => ran)) / weigh(reaches);
}

/** Scores are compared as they are shown. */
const rounded = (score: number) => Math.round(score * 100) / 100;

function assess(
  measured: Measured,
  reaches: Covered[],
  trials: MutantResult[],
  isStale: boolean,
  threshold: number,
): FunctionRisk {
  const { file, function: name, line, column, endLine, endColumn, complexity } = measured;
  const having = (status: Status) => trials.filter((trial) => trial.status === status);
  const caught = having('caught').length;
  const untried = having('untried').length;
  const survivors = having('missed');
  const missed = survivors.length;
  const coverage = coverageOf(reaches);
  const effective = rounded(effectiveCrap(complexity, coverage ?? 0, missed));
  const above =
    effective > threshold && (coverage !== null || missed > 0 || complexity > threshold);
  return {
    ...{ file, function: name, line, column, endLine, endColumn, complexity, coverage },
    crap: coverage === null ? null : rounded(crap(complexity, coverage)),
    effectiveCrap: effective,
    untrusted: missed > 0,
    above,
    undecided:
      !above && crap(complexity, 0) > threshold && (coverage === null || untried > 0 || isStale),
    caught,
    missed,
    untried,
    mutationScore: caught + missed > 0 ? caught / (caught + missed) : null,
    survivors: survivors.map(({ line, column, description }) => ({
      file,
      line,
      column,
      description,
    })),
  };
}

/**
 * The riskiest first; equals stay in the order given. In a `stale` file, lines have moved or changed
 * since the trials, so any function there may be one that lost a survivor.
 */
export function rankFunctions(
  functions: readonly Measured[],
  evidence: {
    reaches: readonly Covered[];
    trials: readonly MutantResult[];
    stale?: ReadonlySet<string>;
  },
  threshold: number,
): FunctionRisk[] {
  const find = functionFinder(functions);
  const own = new Map(
    functions.map((one) => [one, { reaches: [] as Covered[], trials: [] as MutantResult[] }]),
  );
  for (const reach of evidence.reaches)
    for (const one of find(reach)) own.get(one)?.reaches.push(reach);
  for (const trial of evidence.trials)
    for (const one of find(trial)) own.get(one)?.trials.push(trial);
  return [...own]
    .map(([one, { reaches, trials }]) =>
      assess(one, reaches, trials, evidence.stale?.has(one.file) ?? false, threshold),
    )
    .sort((a, b) => b.effectiveCrap - a.effectiveCrap || b.missed - a.missed);
}

/** An untrusted function is never left out. A `top` of 0 is no limit. */
export function shortlist(
  ranked: readonly FunctionRisk[],
  { top, min }: { top: number; min: number },
): FunctionRisk[] {
  return ranked.filter(
    (one, place) => one.untrusted || (one.effectiveCrap >= min && (top === 0 || place < top)),
  );
}
