import parseDiff from 'parse-diff';

/** The lines that one file's patch adds, as numbered in the new file. Headers are optional. */
export function addedLines(patch: string): Set<number> {
  const changes = parseDiff(patch).flatMap((file) => file.chunks.flatMap((hunk) => hunk.changes));
  const lines = new Set<number>();
  for (const change of changes) {
    // parse-diff repeats the last change for the "\ No newline" marker.
    if (change.type === 'add' && change.content.startsWith('+')) lines.add(change.ln);
  }
  return lines;
}
