// What every rendering of the ranking says.
import type { FunctionRisk, RiskReport } from '../ranking.js';
import { describeNotAssessed, plural } from '../../../report/wording.js';

export const HEADINGS = ['Effective', 'CRAP', 'Complexity', 'Coverage', 'Missed'];

export function percent(share: number | null): string {
  return share === null ? 'unknown' : `${Math.floor(share * 100 + 1e-9)}%`;
}

export const isBound = (one: FunctionRisk): boolean => one.coverage === null && !one.untrusted;

export function figures(one: FunctionRisk): string[] {
  const tried = one.caught + one.missed;
  return [
    `${isBound(one) ? '≤' : ''}${one.effectiveCrap.toFixed(2)}`,
    one.crap?.toFixed(2) ?? '-',
    String(one.complexity),
    percent(one.coverage),
    tried > 0 ? `${one.missed}/${tried}` : '-',
  ];
}

export function marks(one: FunctionRisk): string {
  return (['above', 'untrusted', 'undecided'] as const).filter((mark) => one[mark]).join(', ');
}

export function summary({ totals, threshold, coverageOf, functions }: RiskReport): string {
  return [
    `${totals.above} of ${plural(totals.functions, 'function')} above ${threshold}.`,
    totals.untrusted > 0 &&
      `${totals.untrusted} untrusted: a mutant survived, so coverage counts as zero.`,
    totals.undecided > 0 &&
      `${totals.undecided} undecided: unknown coverage, untried mutants or a stale report could put them above.`,
    `Coverage is the share of ${coverageOf} that ran.`,
    functions.length < totals.functions && `${functions.length} listed.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function remarks({ notes, notAssessed }: RiskReport): string[] {
  return [...notes, ...notAssessed.map((entry) => `Not assessed: ${describeNotAssessed(entry)}.`)];
}
