import type { Outcome } from '../../model/outcome.js';

/** What two suites together say of a gap in the first. Without the second's word it is not known. */
export function jointOutcome(first: Outcome, second: Outcome = { status: 'untried' }): Outcome {
  if (['caught', 'timeout', 'untried'].includes(second.status)) return second;
  if (first.status === 'missed') {
    if (second.status !== 'missed') return first;
    // "No test tells it apart" holds only if it holds in both.
    return first.reason === 'no-difference' && second.reason !== 'no-difference' ? second : first;
  }
  return second.status === 'unreached' && second.reason === 'file-not-loaded' ? first : second;
}
