import { applyPatch, parsePatch, reversePatch } from 'diff';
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

/** What `text` was before one file's patch, if the patch fits it. */
export function beforePatch(text: string, patch: string): string | undefined {
  try {
    // Decoded text has no byte-order mark.
    const [parsed] = parsePatch(patch.replace(/^([-+ ])\uFEFF/gm, '$1'));
    const before = parsed ? applyPatch(text, reversePatch(parsed)) : false;
    return before === false ? undefined : before;
  } catch {
    return undefined;
  }
}
