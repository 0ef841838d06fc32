import type { RiskReport } from '../ranking.js';
import { printableLine } from '../../../report/printable.js';
import { figures, HEADINGS, marks, remarks, summary } from './wording.js';

export function renderRiskTable(report: RiskReport): string {
  const align = (cells: string[]) =>
    cells.map((cell, at) => cell.padStart(Math.max(7, HEADINGS[at]!.length))).join('  ');
  const rows = report.functions.flatMap((one) => [
    `${align(figures(one))}  ${one.function}  ${one.file}:${one.line}${marks(one) && `  (${marks(one)})`}`,
    ...(one.survivors ?? []).map(
      ({ line, description }) => `${align(HEADINGS.map(() => ''))}    line ${line}: ${description}`,
    ),
  ]);
  const table = rows.length > 0 ? [`${align(HEADINGS)}  Function`, ...rows, ''] : [];
  return `${[...table, summary(report), ...remarks(report)].map(printableLine).join('\n')}\n`;
}
