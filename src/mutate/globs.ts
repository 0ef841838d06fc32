// The globs of `include` and `exclude`.
import picomatch from 'picomatch';

interface Glob {
  negated: boolean;
  matches(path: string): boolean;
  /** Whether one of its own parts is such a name. */
  names(place: RegExp): boolean;
}

/** `prefix` is the working directory, from which a glob may start too. */
export function compile(item: string, prefix: string): Glob {
  const negated = /^!(?!\()/.test(item);
  const given = negated ? item.slice(1) : item;
  const glob = given
    .replace(/^\.?\//, '')
    .replace(/\/+$/, '')
    .replace(/^\.?$/, '**');
  const anywhere = !given.replace(/\/+$/, '').includes('/');
  const pattern = anywhere ? `**/${glob}` : glob;
  // `app/(shop)` is a folder's name more often than it is a group.
  const readings = [pattern, pattern.replace(/(?<=^|\/)\(([^()|/]*)\)/g, '[(]$1[)]')];
  const isMatch = picomatch(
    readings.flatMap((each) => [each, `${each}/**`]),
    { dot: true },
  );
  const names = (glob.startsWith(prefix) ? glob.slice(prefix.length) : glob).split(/[/{},]/);
  return {
    negated,
    matches: (path: string) => isMatch(path) || isMatch(path.slice(prefix.length)),
    names: (place: RegExp) => names.some((name) => place.test(name)),
  };
}

/** The globs that hold a path. A `!glob` takes it back from the globs before it. */
export function holding(globs: Glob[], path: string): Glob[] {
  const matching = globs.filter(({ matches }) => matches(path));
  return matching.slice(matching.findLastIndex(({ negated }) => negated) + 1);
}
