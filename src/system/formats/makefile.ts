export interface Rule {
  target: string;
  prerequisites: string;
  recipe: string;
}

/** The rules of a Makefile, as far as they show without expanding it. */
export function makeRules(text: string): Rule[] {
  const rules: Rule[] = [];
  let open: Rule[] = [];
  for (const raw of text.replace(/\\\r?\n/g, ' ').split(/\r?\n/)) {
    if (raw.startsWith('\t')) {
      if (!/^[\s@+-]*#/.test(raw)) for (const rule of open) rule.recipe += `${raw}\n`;
      continue;
    }
    const line = raw.replace(/(?<!\\)#.*/, '').trim();
    if (!line || /^(ifn?(eq|def)|else|endif)\b/.test(line)) continue;
    const [, targets = '', rest = ''] = /^([^:=]+)::?(?![:=])(.*)/.exec(line) ?? [];
    const [prerequisites = '', ...inline] = rest.split(';');
    const recipe = inline.length > 0 ? `\t${inline.join(';')}\n` : '';
    open = (targets.match(/\S+/g) ?? []).map((target) => ({ target, prerequisites, recipe }));
    rules.push(...open);
  }
  return rules;
}
