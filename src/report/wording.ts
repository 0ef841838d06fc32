import type { NotAssessed } from '../model/change.js';
import type { Row } from '../model/report.js';

export function plural(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

export function lineRange(line: number, endLine: number): string {
  return endLine > line ? `lines ${line}-${endLine}` : `line ${line}`;
}

const LONGEST_SNIPPET = 60;

/** Source text on one short line. */
export function snippet(text: string): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  const fits = characters.length <= LONGEST_SNIPPET;
  return fits ? characters.join('') : `${characters.slice(0, LONGEST_SNIPPET - 1).join('')}…`;
}

/** Plain text, not Markdown: "`>=` -> `>`". */
export function describeEdit({ original, mutated }: Pick<Row, 'original' | 'mutated'>): string {
  if (!mutated) return `\`${snippet(original)}\` removed`;
  return `\`${snippet(original)}\` -> \`${snippet(mutated)}\``;
}

export function describeNotAssessed({ file, line, cause }: NotAssessed): string {
  return `${file}${line ? `:${line}` : ''}: ${cause}`;
}

export const withoutFile = (test: string): string => test.replace(/^[^:>]*(::| > )/, '');

function whyMissed({
  caughtBefore,
  reason,
  hint,
  reachedBy = [],
}: Extract<Row, { status: 'missed' }>): string | undefined {
  if (reason === 'test-weakened') return `${caughtBefore} caught it before this change`;
  if (reason === 'no-difference')
    return hint ?? 'no test has an input on which this changes the value';
  // Without its file, unless that is all there is.
  const name = snippet(reachedBy[0]?.replace(/^.*?::/, '') ?? '');
  const test = name.includes(' ') ? `"${name}"` : name;
  if (reason === 'not-asserted') {
    return test
      ? `${test} gets a different value here and still passes`
      : 'this value changes, and no test checks it';
  }
  return test ? `${test} runs this and still passes` : undefined;
}

/** Why a mutant has its status, where that is known. Plain text that may hold users' text. */
export function explain(row: Row): string | undefined {
  switch (row.status) {
    case 'caught':
      return row.caughtBy && `by ${row.caughtBy}`;
    case 'missed':
      return whyMissed(row);
    case 'unreached':
      if (row.reason === 'line-not-run') return 'no test runs this code';
      return `no test loads this file: ${row.detail ?? 'it has no test, or the tests use an installed copy or a stale build'}`;
    case 'timeout':
      return row.reason === 'memory' ? 'hit the memory limit' : 'hit the time limit';
    case 'invalid':
      return row.detail;
    case 'ignored':
      return row.accepted ? `accepted by ${row.accepted.by}: ${row.reason}` : row.reason;
    default:
      return undefined;
  }
}

export function percent(share: number): string {
  return `${Math.floor(share * 1000 + 1e-9) / 10}%`;
}
