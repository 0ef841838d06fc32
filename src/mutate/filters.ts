import type { Embedding } from '../model/embedding.js';
import { enclosing, type Dialect } from '../model/language.js';
import type { Candidate } from './candidates.js';
import { pieceRound } from './embedded.js';
import { isEquivalent, isInexactBoundary } from './equivalent.js';
import type { Labels } from './labels.js';
import { sequenceOperations } from './sequences.js';

export interface Subject {
  text: string;
  dialect: Dialect;
  labels: Labels;
  embedding?: Embedding;
}

/** Made once for a file, then asked about each candidate in order of position. True drops it. */
type Filter = (subject: Subject) => (candidate: Candidate) => boolean;

const lineBreaks = (text: string) => text.split('\n').length;

function duplicates({ text }: Subject): (candidate: Candidate) => boolean {
  const seen = new Set<string>();
  return ({ shown: { start, end, text: mutated } }) => {
    // Either `!` of `!!a` leaves the same text, so a removal is known by its leftmost place.
    while (mutated === '' && start > 0 && text[start - 1] === text[end - 1])
      [start, end] = [start - 1, end - 1];
    const key = `${start} ${end} ${mutated}`;
    return seen.size === seen.add(key).size;
  };
}

/** By the reason that each gives. The first to object is the last to be asked. */
const FILTERS: Record<string, Filter> = {
  type:
    () =>
    ({ site }) =>
      enclosing(site, 'type') !== undefined,
  test:
    () =>
    ({ site }) =>
      enclosing(site, 'test') !== undefined,
  markup:
    ({ embedding }) =>
    ({ written }) =>
      embedding !== undefined && !pieceRound(embedding, written),
  kept:
    ({ labels }) =>
    ({ site, operator }) =>
      labels.keeps(site.node, operator),
  'same text':
    ({ text }) =>
    ({ shown }) =>
      text.slice(shown.start, shown.end) === shown.text,
  equivalent: () => isEquivalent,
  'inexact boundary': () => isInexactBoundary,
  'not a number': ({ labels }) => {
    const operations = sequenceOperations(labels);
    return ({ site }) => operations.has(site);
  },
  'moves lines':
    ({ text }) =>
    ({ written }) =>
      lineBreaks(text.slice(written.start, written.end)) !== lineBreaks(written.text),
  'would not compile':
    ({ dialect }) =>
    ({ site, shown }) =>
      dialect.refuses?.(site, shown.text) ?? false,
  duplicate: duplicates,
};

/** Gives the reason to drop a candidate, if there is one. */
export function objector(subject: Subject): (candidate: Candidate) => string | undefined {
  const filters = Object.entries(FILTERS).map(([reason, make]) => ({
    reason,
    drops: make(subject),
  }));
  return (candidate) => filters.find(({ drops }) => drops(candidate))?.reason;
}
