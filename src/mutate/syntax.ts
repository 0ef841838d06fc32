import { applyEdits } from '../model/edit.js';
import type { Candidate } from './candidates.js';
import { syntaxErrors, type Grammar } from './grammar.js';

/** Deals candidates into the fewest batches within which no two edits touch. */
function batchesOf(candidates: readonly Candidate[]): Candidate[][] {
  const batches: Candidate[][] = [];
  for (const candidate of candidates.toSorted((a, b) => a.written.start - b.written.start)) {
    const batch = batches.find((each) => each.at(-1)!.written.end < candidate.written.start);
    if (batch) batch.push(candidate);
    else batches.push([candidate]);
  }
  return batches;
}

/**
 * The candidates that add a syntax error to the `errors` that the text has. Many are written at
 * once and only a failing batch is halved, so a file is parsed about as often as its edits nest.
 */
export function unparsable(
  grammar: Grammar,
  text: string,
  errors: number,
  candidates: readonly Candidate[],
): Set<Candidate> {
  function culprits(batch: Candidate[]): Candidate[] {
    const mutated = applyEdits(
      text,
      batch.map(({ written }) => written),
    );
    if (grammar.withTree(mutated, syntaxErrors).length <= errors) return [];
    if (batch.length === 1) return batch;
    const half = batch.length >>> 1;
    return [...culprits(batch.slice(0, half)), ...culprits(batch.slice(half))];
  }
  return new Set(batchesOf(candidates).flatMap(culprits));
}
