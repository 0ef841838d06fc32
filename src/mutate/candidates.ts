import type { Edit } from '../model/edit.js';
import type { Site } from '../model/language.js';
import type { Code, Operator } from '../operators/operator.js';

/** A mutant in the making, which still knows the syntax that it came from. */
export interface Candidate {
  site: Site;
  operator: string;
  shown: Edit;
  written: Edit;
}

const TOKEN_KINDS = [/[\p{ID_Continue}$]/u, /[-+*/<>=!&|]/];

/** Adds the spaces without which the new text would fuse with its neighbours: `a - -b`. */
export function spaced(text: string, edit: Edit): Edit {
  const gap = (left = '', right = '') =>
    TOKEN_KINDS.some((kind) => kind.test(left) && kind.test(right)) ? ' ' : '';
  const [before, after] = [text[edit.start - 1], text[edit.end]];
  const padded =
    edit.text === ''
      ? gap(before, after)
      : gap(before, edit.text[0]) + edit.text + gap(edit.text.at(-1), after);
  return padded === edit.text ? edit : { ...edit, text: padded };
}

/** Every operator's mutants at every site, in order of position and then of operator. */
export function propose(sites: Site[], code: Code, operators: readonly Operator[]): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { name, rewrites } of operators) {
    const byRole = new Map(Object.entries(rewrites));
    for (const site of sites) {
      const rewrite = byRole.get(site.role);
      if (!rewrite) continue;
      for (const { shown, written: edit = shown } of rewrite(site, code)) {
        // Inside a regex a space is a character to match.
        const written = site.role === 'pattern' ? edit : spaced(code.text, edit);
        candidates.push({ site, operator: name, shown, written });
      }
    }
  }
  return candidates.sort((a, b) => a.shown.start - b.shown.start);
}
