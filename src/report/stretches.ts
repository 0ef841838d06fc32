import type { Row } from '../model/report.js';

export interface Stretch {
  file: string;
  line: number;
  endLine: number;
  reason: 'file-not-loaded' | 'line-not-run';
  rows: Row[];
}

/** Unreached lines this close together read as one piece of code. */
const STRETCH_GAP = 5;

/** Groups unreached mutants. Give it all rows, in order: a mutant that ran ends a stretch. */
export function stretches(rows: readonly Row[]): Stretch[] {
  const found: Stretch[] = [];
  let open: Stretch | undefined;
  for (const row of rows) {
    if (row.status !== 'unreached') {
      if (row.status !== 'ignored' && open && row.line > open.endLine) open = undefined;
      continue;
    }
    const { file, line, endLine, reason } = row;
    const sameFunction = row.function !== '' && row.function === open?.rows.at(-1)?.function;
    if (
      open?.file !== file ||
      (reason === 'line-not-run' && !sameFunction && line - open.endLine > STRETCH_GAP)
    ) {
      open = { file, line, endLine, reason, rows: [] };
      found.push(open);
    }
    open.rows.push(row);
    open.endLine = Math.max(open.endLine, endLine);
  }
  return found;
}
