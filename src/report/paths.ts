/** Short enough to leave room for a function's name on the same line. */
const LONGEST = 48;

/** Gives a long path without its first folders, keeping enough to tell it from the other `paths`. */
export function pathShortener(paths: readonly string[]): (path: string) => string {
  const tailsOf = (path: string) =>
    [...path.slice(-LONGEST).matchAll(/\//g)].map(({ index, input }) => input.slice(index));
  const owners = new Map<string, number>();
  for (const tail of [...new Set(paths)].flatMap(tailsOf)) {
    owners.set(tail, (owners.get(tail) ?? 0) + 1);
  }
  return (path) => {
    const [tail] = tailsOf(path);
    return path.length > LONGEST && tail && owners.get(tail) === 1 ? `…${tail}` : path;
  };
}
