import type { Reading } from '../../model/suite.js';

type Result = Reading['tests'];

/** What several summaries say together. One failure outweighs every pass. */
export function overall(results: Result[]): Result {
  return (['failed', 'passed', 'none'] as const).find((result) => results.includes(result));
}

/** What all the summaries that match a global pattern say. */
export function summarise(
  output: string,
  summary: RegExp,
  judge: (line: string) => Result,
): Result {
  return overall((output.match(summary) ?? []).map(judge));
}

/** Judges a summary of the common form `1 failed, 2 passed`. */
export function byCounts(line: string): Result {
  if (/\b[1-9]\d* (failed|failing|errors?)\b/.test(line)) return 'failed';
  return /\b[1-9]\d* (passed|passing|xfailed|xpassed|expected fail)\b/.test(line)
    ? 'passed'
    : 'none';
}
