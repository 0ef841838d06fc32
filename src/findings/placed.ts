// One file's rows, each with its place in the syntax.
import type { Span } from '../model/edit.js';
import type { Surroundings } from '../model/mutant.js';
import type { Row } from '../model/report.js';

export interface Placed extends Surroundings {
  row: Row;
}

/** The value that a condition, or an operand of one, is forced to. */
export function forcedTo({ operator, mutated }: Row): boolean | undefined {
  const forces = (operator === 'branch' || operator === 'logic') && /^(true|false)$/i.test(mutated);
  return forces ? mutated.toLowerCase() === 'true' : undefined;
}

const LINE = 2 ** 20;
const offsetOf = (line: number, column = 0) => line * LINE + Math.min(column, LINE - 1);
const indentOf = ({ before }: Row) => before.search(/\S/);

/** The column of the comparison that a row changes, or that its number stands beside. */
function comparisonColumn({ operator, before, column, original }: Row): number | undefined {
  if (operator === 'comparison') return column;
  if (operator !== 'constant') return undefined;
  const head = before.slice(Math.max(0, column - 9), column - 1);
  const left = /([<>]=?|[=!]==?) ?-?$/.exec(head);
  if (left) return column - left[0].length;
  const end = column + original.length;
  const right = /^ ?(?=[<>]|[=!]=)/.exec(before.slice(end - 1, end + 2));
  return right ? end + right[0].length : undefined;
}

/** For reports without `syntax`: a line is a statement, and indentation shows the blocks. */
function guess(rows: readonly Row[]): Placed[] {
  let open: { row: Row; indent: number; block: number; body: Span }[] = [];
  return rows.map((row) => {
    const [indent, statement] = [indentOf(row), offsetOf(row.line)];
    if (open.at(-1)?.row.line !== row.line) {
      if (open.at(-1)?.row.function !== row.function) open = [];
      while (open.length > 0 && open.at(-1)!.indent > indent) open.pop();
      const sibling = open.at(-1)?.indent === indent ? open.pop() : undefined;
      const next = offsetOf(row.endLine + 1);
      for (const { body } of open) body.end = next;
      const block = (row.function && sibling?.block) || statement;
      const body = { start: offsetOf(row.endLine, row.endColumn), end: next };
      open.push({ row, indent, block, body });
    }
    const { block, body } = open.at(-1)!;
    const compared = comparisonColumn(row);
    return {
      row,
      start: offsetOf(row.line, row.column),
      end: offsetOf(row.endLine, row.endColumn),
      statement,
      block,
      comparison: compared && offsetOf(row.line, compared),
      whenTrue: row.operator === 'branch' ? body : undefined,
    };
  });
}

/** In order of position, outer rows first. */
export function place(rows: readonly Row[]): Placed[] {
  const placed = rows.every(({ syntax }) => syntax)
    ? rows.map((row) => ({ ...row.syntax!, row }))
    : guess(rows);
  return placed.sort((a, b) => a.start - b.start || b.end - a.end);
}
