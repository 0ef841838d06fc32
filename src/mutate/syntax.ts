import type { Candidate } from './candidates.js';
import type { Grammar, Parsed } from './grammar.js';
import type { Pause } from '../system/pause.js';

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
export async function unparsable(
  grammar: Grammar,
  file: Parsed,
  errors: number,
  candidates: readonly Candidate[],
  pause: Pause,
): Promise<Set<Candidate>> {
  const broken = new Set<Candidate>();
  async function findCulprits(batch: Candidate[]): Promise<void> {
    await pause();
    const edits = batch.map(({ written }) => written);
    if (grammar.errorsAfter(file, edits) <= errors) return;
    const half = batch.length >>> 1;
    if (half === 0) broken.add(batch[0]!);
    else for (const part of [batch.slice(0, half), batch.slice(half)]) await findCulprits(part);
  }
  // A condition forced false parses as it does forced true, so one of the two is tried.
  const isForced = ({ site, operator }: Candidate) =>
    operator === 'branch' && site.role === 'condition';
  const forced = new Map(candidates.filter(isForced).map((each) => [each.site, each]));
  const standIn = (each: Candidate) => (isForced(each) ? forced.get(each.site)! : each);
  for (const batch of batchesOf([...new Set(candidates.map(standIn))])) await findCulprits(batch);
  return new Set(candidates.filter((each) => broken.has(standIn(each))));
}
