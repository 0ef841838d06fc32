import { createHash } from 'node:crypto';
import type { Site } from '../model/language.js';
import type { Candidate } from './candidates.js';

export function hash(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 8);
}

/** The dotted name of the classes and named functions round a site. */
export function functionName(site: Site): string {
  const names: string[] = [];
  for (let region = site.outer; region; region = region.outer) {
    if (region.parts.name) names.unshift(region.parts.name.text);
  }
  return names.join('.').replace(/\s+/g, ' ');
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
