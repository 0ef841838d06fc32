/** Git's own default: files that share half their lines are one file, moved. */
const LEAST_SIMILARITY = 0.5;

function distinctLines(text: string): Set<string> {
  return new Set(
    text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean),
  );
}

/** Pairs new files with the deleted ones that they were moved from; git does so only once staged. */
export function findMoves(
  added: Map<string, string>,
  deleted: Map<string, string>,
): Map<string, string> {
  const candidates = new Map([...deleted].map(([path, text]) => [path, distinctLines(text)]));
  const moves = new Map<string, string>();
  for (const [path, text] of added) {
    const lines = [...distinctLines(text)];
    let best = LEAST_SIMILARITY;
    for (const [from, known] of candidates) {
      const shared = lines.filter((line) => known.has(line)).length;
      const similarity = shared / Math.max(lines.length, known.size);
      if (!(similarity >= best)) continue;
      best = similarity;
      moves.set(path, from);
    }
    // A second file made from the same one is new code.
    candidates.delete(moves.get(path) ?? '');
  }
  return moves;
}
