import { diffArrays } from 'diff';

/** The lines of `after` that `before` lacks, whatever the line endings. */
export function editedLines(before: string, after: string): Set<number> {
  const lines = new Set<number>();
  let line = 1;
  for (const { added, removed, count } of diffArrays(before.split(/\r?\n/), after.split(/\r?\n/))) {
    if (removed) continue;
    for (const end = line + count; line < end; line++) if (added) lines.add(line);
  }
  return lines;
}
