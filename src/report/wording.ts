import type { NotAssessed } from '../model/change.js';
import { isVoid } from '../model/gate.js';
import type { Report, Row } from '../model/report.js';
import { shareOf, type Lacking, type ShardRecord } from '../model/shard.js';
import { stretches } from './stretches.js';

export function plural(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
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

function whyMissed({
  reason,
  hint,
  reachedBy = [],
}: Extract<Row, { status: 'missed' }>): string | undefined {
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

/** What a reviewer should ask for. Plain text that may hold users' text. */
export function lackingTest(row: Row): string {
  const why = explain(row);
  if (row.status !== 'missed' || !why) return 'Add a test that fails with this change.';
  if (row.reason === 'no-difference') return `Add a case: ${why}.`;
  return `${row.reason === 'not-asserted' ? 'Tighten a test' : 'Add a case or an assertion'}: ${why}.`;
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
      return row.reason;
    default:
      return undefined;
  }
}

export function percent(share: number): string {
  return `${Math.floor(share * 1000 + 1e-9) / 10}%`;
}

function lackingSentence({ shards, mutants }: Lacking): string {
  if (shards.length > 0) {
    const which = snippet(shards.join(', '));
    return `No report came from shard${shards.length === 1 ? '' : 's'} ${which}: rerun what failed or was cancelled.`;
  }
  if (mutants === 0) return 'No report was found: see the job that runs the tests.';
  return `The shards disagreed about what the tests reach, so none tried ${plural(mutants, 'chosen mutant')}: rerun them all, or use no shards.`;
}

function shardSentence({ index, total, chosen = [] }: ShardRecord): string {
  const share = shareOf(chosen, { index, total }).length;
  return `Shard ${index}/${total} had ${share} of ${plural(chosen.length, 'mutant')} to try. The merge gives the verdict.`;
}

function voidSentence(report: Report): string {
  if (report.lacking) return lackingSentence(report.lacking);
  if (report.stopped === 'cancelled') return 'The run was cancelled, so it proves nothing.';
  if (report.stopped === 'unrunnable') {
    return 'The detected command can run none of the changed files: set cmd.';
  }
  return 'Nothing was measured: no test judged a mutant.';
}

function gapsOf({ missed, unreached, mutants }: Report): string[] {
  return [
    missed > 0 ? `${plural(missed, 'bug')} your tests would not notice` : [],
    unreached > 0 ? `${plural(stretches(mutants).length, 'place')} that no test runs` : [],
  ].flat();
}

function tallyOf({ caught, missed, unreached, policy }: Report): string[] {
  const judged = caught + missed + (policy.allowUnreached ? 0 : unreached);
  return judged > 0 ? [`${caught}/${judged} caught`] : [];
}

/** What qualifies the tally: the score that was asked for, and whatever was not measured. */
function remarksOn(report: Report): string[] {
  const { caught, missed, unreached, skipped, score, policy } = report;
  const sentences: string[] = [];
  if (policy.minScore !== undefined && score !== null) {
    const relation = score < policy.minScore ? 'is under' : 'meets';
    sentences.push(
      `The score of ${percent(score)} ${relation} the ${percent(policy.minScore)} required.`,
    );
  }
  if (isVoid(report, report.stopped)) sentences.push(voidSentence(report));
  else if (skipped > 0) {
    const limit = report.stopped === 'budget' ? 'budget' : 'max';
    const remedy = policy.allowPartial ? '' : `: raise ${limit} or set allow-partial`;
    sentences.push(`${plural(skipped, 'mutant')} untried${remedy}.`);
  } else if (caught + missed + unreached === 0) sentences.push('No mutant counts towards a score.');
  else if (missed + unreached === 0) sentences.push('No bug got past your tests.');
  return sentences;
}

const hasNothing = ({ mutants, stopped, lacking }: Report) =>
  mutants.length === 0 && !stopped && !lacking;

/** The result in a line. It holds none of the users' text, except an error's or `message`. */
export function headline(report: Report): string {
  if (report.result === 'error') return `No verdict. ${report.message}`;
  if (report.shard) return shardSentence(report.shard);
  if (hasNothing(report)) return report.message ?? 'Nothing to mutate.';
  const counts = [...tallyOf(report), ...gapsOf(report)].map((phrase) => `${phrase}.`);
  return [...counts, ...remarksOn(report)].join(' ');
}

/** The same for a comment: one sentence, with none of the users' text, and then the rest. */
export function opening(report: Report): { result: string; remarks: string } {
  const { message = '' } = report;
  if (report.result === 'error') return { result: 'No verdict.', remarks: message };
  if (report.shard) return { result: 'No verdict yet.', remarks: shardSentence(report.shard) };
  if (hasNothing(report))
    return { result: 'Nothing to mutate:', remarks: message.replace(/^Nothing to mutate:/, '') };
  const unfinished = report.result === 'incomplete' ? ['the check is incomplete'] : [];
  const facts = [...gapsOf(report), ...unfinished].join(', and ');
  const result = [...tallyOf(report), facts].filter(Boolean).join(': ') || 'Nothing got through';
  return {
    result: `${result[0]!.toUpperCase()}${result.slice(1)}.`,
    remarks: remarksOn(report).join(' '),
  };
}
