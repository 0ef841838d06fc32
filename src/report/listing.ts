// The source text to show with a report's rows. No file is read: a report may be untrusted.
import { groupsOf } from '../model/group-by.js';
import type { Report, Row } from '../model/report.js';

/** The text that the mutants were planned on, by path. */
export type Sources = ReadonlyMap<string, { text: string }>;

export interface Listing {
  file: string;
  lines: string[];
  /** False when only the lines with mutants are known. */
  whole: boolean;
  /** Each row, with the 1-based lines that it takes up in `lines`. */
  placed: { row: Row; line: number; endLine: number }[];
}

/** Blank lines stand for unknown ones. Past this many in a report, the gaps are closed up. */
const MOST_PADDING = 2_000_000;

function linesOf(row: Row): string[] {
  return row.before.split('\n');
}

function place(rows: Row[], lineOf = (line: number) => line): Listing['placed'] {
  return rows.map((row) => {
    const line = lineOf(row.line);
    return { row, line, endLine: line + linesOf(row).length - 1 };
  });
}

function knownLines(rows: Row[]): Map<number, string> {
  const known = new Map<number, string>();
  for (const row of rows) linesOf(row).forEach((text, index) => known.set(row.line + index, text));
  return known;
}

/**
 * Rows are numbered by the head commit, and the sources may be a merge commit's. A source is used
 * only if it has each row's lines where the row says.
 */
export function listingsOf(report: Report, sources?: Sources): Listing[] {
  let padding = MOST_PADDING;
  return groupsOf(report.mutants, (row) => row.file).map((rows) => {
    const { file } = rows[0];
    const known = knownLines(rows);
    const source = sources?.get(file)?.text.split(/\r?\n/);
    if (source && [...known].every(([line, text]) => source[line - 1] === text)) {
      return { file, lines: source, whole: true, placed: place(rows) };
    }
    const numbers = [...known.keys()].sort((a, b) => a - b);
    const length = numbers.at(-1)!;
    if (length - known.size <= padding) {
      padding -= length - known.size;
      const lines = new Array<string>(length).fill('');
      for (const [line, text] of known) lines[line - 1] = text;
      return { file, lines, whole: false, placed: place(rows) };
    }
    const closedUp = new Map(numbers.map((line, index) => [line, index + 1]));
    const lines = numbers.map((line) => known.get(line)!);
    return { file, lines, whole: false, placed: place(rows, (line) => closedUp.get(line)!) };
  });
}
