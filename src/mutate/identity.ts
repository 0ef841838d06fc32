import { hash } from '../model/hash.js';
import type { Node, Site } from '../model/language.js';
import type { Candidate } from './candidates.js';

const nameOf = (node?: Node) => node?.text.replace(/\s+/g, ' ') ?? '';
const namesInside = new WeakMap<Site, string>();

/** The dotted name of the classes and named functions round a site. */
export function functionName({ outer }: Site): string {
  if (!outer) return '';
  let name = namesInside.get(outer);
  if (name === undefined) {
    name = [functionName(outer), nameOf(outer.parts.name)].filter(Boolean).join('.');
    namesInside.set(outer, name);
  }
  return name;
}

/** The name of the innermost named function round a site. */
export function namedFunctionRound({ outer }: Site): Node | undefined {
  if (!outer) return undefined;
  return (outer.role === 'function' && outer.parts.name) || namedFunctionRound(outer);
}

/** The touched sites and all that bear on their ids: those under the same top-level name. */
export function bearingOn(sites: readonly Site[], isTouched: (site: Site) => boolean): Site[] {
  const ownName = ({ role, parts }: Site) =>
    role === 'function' || role === 'class' ? nameOf(parts.name) : '';
  const topName = (site: Site) => (functionName(site) || ownName(site)).split('.', 1)[0];
  const names = new Set(sites.filter(isTouched).map(topName));
  return sites.filter((site) => names.has(topName(site)));
}

/**
 * What each candidate's id is a hash of: its function, its edit, and how many like it come before.
 * Given all of a file's candidates, this depends neither on line numbers nor on the change.
 */
export function identities(text: string, candidates: readonly Candidate[]): Map<Candidate, string> {
  const seen = new Map<string, number>();
  return new Map(
    candidates.map((candidate) => {
      const { site, operator, shown } = candidate;
      const edit = `${text.slice(shown.start, shown.end)}\0${shown.text}`.replace(/\s+/g, '');
      const key = `${functionName(site)}\0${operator}\0${edit}`;
      const occurrence = seen.get(key) ?? 0;
      seen.set(key, occurrence + 1);
      return [candidate, `${key}\0${occurrence}`];
    }),
  );
}

/** Eight digits can collide in a large plan; the later mutant then takes another id. */
export function claimId(id: string, taken: Set<string>): string {
  while (taken.has(id)) id = hash(id);
  taken.add(id);
  return id;
}
