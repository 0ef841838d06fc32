// Whether a test file's names still mean what they did, in any language's way to import.
const KEYWORD = /^(import|from|as|type|const|let|var|require\w*|use|using|static|pub|include)$/;

/** Where a statement takes its names from, and the text that holds them. */
function partsOf(statement: string): [origin: string, names: string] {
  const python = /^from\s+(\S+)([^]*)/.exec(statement);
  if (python) return [python[1]!, python[2]!];
  const quoted = /^([^'"]*)['"]([^'"]*)['"]\)?([.\w]*)/.exec(statement);
  if (quoted) {
    const [, names = '', path = '', member] = quoted;
    // Go names a package by the end of its path.
    const own = namesIn(names).length > 0 ? names : path.split('/').at(-1)!;
    return [path.replace(/^node:/, '') + member, own];
  }
  const path = /(\w+(\.|::|\\))+/.exec(statement);
  return [path?.[0] ?? '', statement.slice(path ? path.index + path[0].length : 0)];
}

const namesIn = (text: string) => (text.match(/\w+/g) ?? []).filter((word) => !KEYWORD.test(word));

const bindingsIn = (imports: string[]) =>
  imports
    .flatMap((text) => (/^import\s*\(/.test(text) ? text.split('\n') : text))
    .map(partsOf)
    .flatMap(([origin, names]) => namesIn(names).map((name) => ({ name, origin })));

/** A name that comes or goes changes nothing. One from another place may be a fake, or less strict. */
export function keepsImports(before: string[], now: string[]): boolean {
  const old = bindingsIn(before);
  const names = new Set(old.map(({ name }) => name));
  const known = new Set(old.map(({ name, origin }) => `${name} ${origin}`));
  return bindingsIn(now).every(
    ({ name, origin }) => !names.has(name) || known.has(`${name} ${origin}`),
  );
}
