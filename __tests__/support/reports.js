import { buildReport } from '../../src/model/report.ts';

export const STRICT = { allowPartial: false, allowUnreached: false, failOnMissed: true };

/** The mutant `m<line>` of shop.js. */
export function rowAt(line, status, extra) {
  return {
    ...{ id: `m${line}`, file: 'shop.js', line, endLine: line, column: 1, endColumn: 2 },
    ...{ operator: 'comparison', original: '<', mutated: '<=', function: '' },
    ...{ before: 'a < b', after: 'a <= b', status },
    ...(status === 'unreached' && { reason: 'line-not-run' }),
    ...extra,
  };
}

/** A report with one mutant for each status. */
export function reportOf(statuses, extra) {
  const mutants = statuses.map((status, at) => rowAt(at + 1, status));
  return buildReport({ base: 'main', mutants, notAssessed: [], notes: [], ...extra }, STRICT);
}
