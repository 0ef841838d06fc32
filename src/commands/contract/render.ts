import type { Bite, PairResult } from './verdict.js';
import type { Row } from '../../model/report.js';
import { renderJson } from '../../report/json.js';
import { printable, printableLine } from '../../report/printable.js';
import { describeEdit, explain } from '../../report/wording.js';

const BITES: Bite[] = ['ALIVE', 'DEAD', 'N/A', 'BLOCKED'];
const MOST_SURVIVORS_SHOWN = 5;

/** Readers search the whole log for the sentinels, so users' text must never hold one. */
export function defused(text: string): string {
  return printable(text).replace(/(RGM)_(MUTATION)/gi, '$1-$2');
}

const line = (text: string) => defused(printableLine(text));
const joined = (lines: string[]) => lines.map((one) => `${one}\n`).join('');
const gate = (exitCode: number) => (exitCode === 0 ? 'PASS' : 'FAIL');

/** One word, so that an id cannot pose as the fields after it. */
const word = (text: string) => line(text.replace(/[\s=]/g, encodeURIComponent)) || '-';

export function renderSentinel(results: PairResult[], exitCode: number): string {
  return joined([
    '<!--RGM_MUTATION_BEGIN-->',
    `RGM_MUTATION=${gate(exitCode)}`,
    ...results.map(
      ({ id, target, verdict, detail }) =>
        `${word(id)} target=${word(target)} ${verdict} (${line(detail).replaceAll(' target=', ' target =')})`,
    ),
    '<!--RGM_MUTATION_END-->',
  ]);
}

/** `message` says why no item was checked. */
export function renderBiteJson(results: PairResult[], exitCode: number, message?: string): string {
  const items = results.map(({ id, verdict, target, tried, killedBy, mutants, ...rest }) => ({
    id,
    verdict,
    target,
    tried,
    killed_by: killedBy ?? null,
    ...rest,
    mutants: mutants.filter(({ status }) => status !== 'untried'),
  }));
  return renderJson({ schema: 1, RGM_MUTATION: gate(exitCode), exitCode, message, items });
}

function describeMutant(row: Row): string {
  const why = row.status === 'caught' ? row.caughtBy : explain(row);
  const parts = [row.status.padEnd(9), `${row.file}:${row.line}`, describeEdit(row), why];
  return `    ${line(parts.filter(Boolean).join('  '))}`;
}

function evidence({ verdict, mutants }: PairResult, inFull: boolean): string[] {
  if (inFull) return mutants.filter(({ status }) => status !== 'untried').map(describeMutant);
  const missed = verdict === 'DEAD' ? mutants.filter(({ status }) => status === 'missed') : [];
  const more = missed.length - MOST_SURVIVORS_SHOWN;
  const shown = missed.slice(0, MOST_SURVIVORS_SHOWN).map(describeMutant);
  return more > 0 ? [...shown, `    and ${more} more`] : shown;
}

export function renderBiteText(results: PairResult[], inFull: boolean): string {
  const lines = results.flatMap((result) => {
    const { verdict, id, target, detail } = result;
    const parts = [verdict.padEnd(7), id, target, `(${detail})`];
    return [line(parts.filter(Boolean).join('  ')), ...evidence(result, inFull)];
  });
  const counts = BITES.flatMap((bite) => {
    const { length } = results.filter(({ verdict }) => verdict === bite);
    return length > 0 ? [`${length} ${bite}`] : [];
  });
  return joined(results.length > 1 ? [...lines, '', `${counts.join(', ')}.`] : lines);
}
