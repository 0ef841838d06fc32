// A run's result in a sentence or two.
import { isVoid } from '../model/gate.js';
import { isLost, type Report } from '../model/report.js';
import { shareOf, type Lacking, type ShardRecord } from '../model/shard.js';
import { stretches } from './stretches.js';
import { percent, plural, snippet } from './wording.js';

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
  const lost = report.mutants.filter(isLost).length;
  if (lost > 0) sentences.push(`The tests caught ${lost} of those before this change edited them.`);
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
