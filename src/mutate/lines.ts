/** Converts between offsets and 1-based lines. As in git, only `\n` ends a line. */
export interface Lines {
  count: number;
  lineAt(offset: number): number;
  startOf(line: number): number;
  /** Before the line ending. */
  endOf(line: number): number;
}

export function indexLines(text: string): Lines {
  const starts = [0];
  for (const { index } of text.matchAll(/\n/g)) starts.push(index + 1);
  return {
    count: starts.length,
    lineAt(offset) {
      let [low, high] = [0, starts.length];
      while (low < high) {
        const middle = (low + high) >>> 1;
        if (starts[middle]! <= offset) low = middle + 1;
        else high = middle;
      }
      return low;
    },
    startOf: (line) => starts[line - 1] ?? text.length,
    endOf(line) {
      const next = starts[line];
      if (next === undefined) return text.length;
      return next - (text[next - 2] === '\r' ? 2 : 1);
    },
  };
}
