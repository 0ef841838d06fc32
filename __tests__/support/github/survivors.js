import { buildReport } from '../../../src/model/report.ts';

/** The report of a run in which each of these rows, completed as a survivor, went unnoticed. */
export function reportOfSurvivors(rows) {
  const mutants = rows.map((row, index) => ({
    id: index.toString(16).padStart(8, '0'),
    file: 'a.js',
    line: index + 1,
    endLine: index + 1,
    column: 17,
    endColumn: 18,
    operator: 'constant',
    original: '5',
    mutated: '6',
    function: '',
    before: 'exports.größe = 5;',
    after: 'exports.größe = 6;',
    status: 'missed',
    ...row,
  }));
  const policy = { allowPartial: false, allowUnreached: false, failOnMissed: true };
  return buildReport({ base: 'main', mutants, notAssessed: [], notes: [] }, policy);
}
