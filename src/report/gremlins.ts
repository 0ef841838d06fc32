// The JSON that Gremlins writes, with the three keys that go-crap reads besides.
import { groupsOf } from '../model/group-by.js';
import type { Status } from '../model/outcome.js';
import type { Report, Row } from '../model/report.js';

const STATUSES: Record<Status, string> = {
  caught: 'KILLED',
  missed: 'LIVED',
  unreached: 'NOT COVERED',
  timeout: 'TIMED OUT',
  invalid: 'NOT VIABLE',
  ignored: 'SKIPPED',
  untried: 'RUNNABLE',
};

/** Gremlins' names for edits, each given as `original mutated`. */
const TYPES: [RegExp, string][] = [
  [/^(([<>]) \2=|([<>])= \3)$/, 'CONDITIONALS_BOUNDARY'],
  [/^(===? !==?|!==? ===?|< >=|>= <|> <=|<= >)$/, 'CONDITIONALS_NEGATION'],
  [/^[-+*/%] [-+*/%]$/, 'ARITHMETIC_BASE'],
  [/^(\+\+ --|-- \+\+)$/, 'INCREMENT_DECREMENT'],
  [/^[-+*/%]= [-+*/%]=$/, 'INVERT_ASSIGNMENTS'],
  [/^(&& \|\||\|\| &&|and or|or and)$/, 'INVERT_LOGICAL'],
  [/^(break continue|continue break)$/, 'INVERT_LOOPCTRL'],
];

function typeOf({ original, mutated, operator }: Row): string {
  const edit = `${original} ${mutated}`;
  return TYPES.find(([pattern]) => pattern.test(edit))?.[1] ?? operator.toUpperCase();
}

function mutationOf(row: Row) {
  const type = typeOf(row);
  return {
    type,
    status: STATUSES[row.status],
    line: row.line,
    column: row.column,
    mutator: type,
    original_code: row.original,
    replacement_code: row.mutated,
  };
}

function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : (100 * part) / whole;
}

export function renderGremlins({ mutants, caught, missed, unreached }: Report): string {
  const invalid = mutants.filter((row) => row.status === 'invalid').length;
  const byType = groupsOf(mutants, (row) => typeOf(row).toLowerCase());
  const result = {
    // A report records neither a module nor a time, and Go reads these as "not set".
    go_module: '',
    elapsed_time: 0,
    files: groupsOf(mutants, (row) => row.file).map((rows) => ({
      file_name: rows[0].file,
      mutations: rows.map(mutationOf),
    })),
    test_efficacy: percent(caught, caught + missed),
    mutations_coverage: percent(caught + missed, caught + missed + unreached),
    mutants_total: caught + missed + invalid,
    mutants_killed: caught,
    mutants_lived: missed,
    mutants_not_viable: invalid,
    mutants_not_covered: unreached,
    mutator_statistics: Object.fromEntries(
      byType.map((rows) => [typeOf(rows[0]).toLowerCase(), rows.length]),
    ),
  };
  return `${JSON.stringify(result)}\n`;
}
