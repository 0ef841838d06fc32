// Finds the test in a file that a runner means by a name. Each runner has its own way to write one.
import { languageOf } from '../../languages/index.js';
import { isSameFile } from '../../model/paths.js';
import type { OutlinedTest } from './index.js';

const PLACEHOLDER = /\$\{[^}]*\}|#\{[^}]*\}|\$[\w.]+|%[sdifjop#$]/;
const escaped = (text: string) =>
  text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&').replace(/\s+/g, '\\s+');

/** `isAlone`: a title stands without those of its groups. */
export function patternOf({ name, isTitle }: OutlinedTest, isAlone = false): RegExp {
  if (name === undefined) return /^/;
  if (!isTitle) return new RegExp(`(?<!\\w)${escaped(name)}(?=$|[\\s[(/:])`);
  const parts = name.trim().split(PLACEHOLDER);
  const pattern = parts.slice(0, 4).map(escaped).join('.*');
  return new RegExp(isAlone ? `^${pattern}${parts.length > 4 ? '' : '$'}` : pattern);
}

export function testFinder(
  tests: readonly OutlinedTest[],
): (name: string) => OutlinedTest | undefined {
  const patterns = tests.map((test) => ({ test, pattern: patternOf(test) }));
  const known = new Map<string, OutlinedTest | undefined>();

  function find(name: string): OutlinedTest | undefined {
    const [file = ''] = name.split(/::| > /, 1);
    const hasFile = languageOf(file) !== undefined && !/^[^/]*\.[A-Z]/.test(file);
    if (hasFile && file === name) return undefined;
    const own = (hasFile ? name.slice(file.length) : name).slice(0, 1000);
    const fit = ({ name: title = '', scope }: OutlinedTest) =>
      [title, ...scope].reduce(
        (sum, part) => sum + (own.includes(part) ? part.length : 0),
        Math.sign(title.length),
      );
    return patterns
      .filter(
        ({ test, pattern }) =>
          (hasFile ? isSameFile(test.path, file) : test.name !== undefined) && pattern.test(own),
      )
      .map(({ test }) => test)
      .sort((a, b) => fit(b) - fit(a))[0];
  }

  return (name) => (known.has(name) ? known : known.set(name, find(name))).get(name);
}

/** For a test that no runner has named. */
export const nameOf = ({ path, scope, name, line }: OutlinedTest): string =>
  [path, ...scope, name ?? `line ${line}`].join('::');
