import type { Reading } from '../../model/suite.js';

/** Where a compiler's errors are. `pattern` captures a file, a line and a column. */
export function placesIn(output: string, pattern: RegExp): Reading['errorsAt'] {
  const places = [...output.matchAll(pattern)].map(([, file = '', line, column]) => ({
    file,
    line: Number(line),
    column: Number(column),
  }));
  return places.length > 0 ? places : undefined;
}
