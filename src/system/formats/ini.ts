type Section = Record<string, string>;

/** INI as Python's tools read it: a value goes on over deeper lines, which npm's parsers do not know. */
export function parseIni(text: string): Record<string, Section> {
  const sections: Record<string, Section> = Object.create(null);
  let section: Section = {};
  let open: { key: string; depth: number } | undefined;
  for (const raw of text.split(/\r?\n/)) {
    const line = raw.replace(/(^|\s)#.*/, '').trim();
    if (!line || line.startsWith(';')) continue;
    const depth = raw.search(/\S/);
    if (open && depth > open.depth) {
      section[open.key] += `\n${line}`;
      continue;
    }
    const heading = /^\[([^\]]+)\]/.exec(line)?.[1];
    const at = line.search(/[=:]/);
    open = heading || at < 0 ? undefined : { key: line.slice(0, at).trim(), depth };
    if (heading) section = sections[heading.trim()] ??= {};
    if (open) section[open.key] = line.slice(at + 1).trim();
  }
  return sections;
}
