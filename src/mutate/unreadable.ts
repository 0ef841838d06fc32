import type { NotAssessed } from '../model/change.js';
import type { Span } from '../model/edit.js';
import type { Lines } from './lines.js';

/** Every mutant carries its line twice, so a minified line would cost the square of its length. */
const LONGEST_LINE = 2000;

/** The lines that are left alone, each with the cause. */
export function unreadableLines(lines: Lines, errors: readonly Span[]): Map<number, string> {
  const causes = new Map<number, string>();
  for (let line = 1; line <= lines.count; line += 1) {
    if (lines.endOf(line) - lines.startOf(line) > LONGEST_LINE) {
      causes.set(line, `line longer than ${LONGEST_LINE} characters`);
    }
  }
  for (const { start, end } of errors) {
    const last = lines.lineAt(Math.max(start, end - 1));
    for (let line = lines.lineAt(start); line <= last; line += 1) {
      causes.set(line, 'syntax that the parser does not know');
    }
  }
  return causes;
}

/** One entry for each stretch of unreadable lines, at its first wanted line. */
export function stretchesOf(
  file: string,
  causes: ReadonlyMap<number, string>,
  wanted: (line: number) => boolean,
): NotAssessed[] {
  const stretches: NotAssessed[] = [];
  let named = false;
  for (const [line, cause] of [...causes].sort(([a], [b]) => a - b)) {
    if (causes.get(line - 1) !== cause) named = false;
    if (named || !wanted(line)) continue;
    stretches.push({ file, line, cause });
    named = true;
  }
  return stretches;
}
