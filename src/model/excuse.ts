// Gaps that are none, which only the tests' results can show.
import type { Outcome, Status } from './outcome.js';

/** When a mutant that got through counts as `ignored`. */
export interface Excuse {
  reason: string;
  unreached?: boolean;
  missed?: boolean;
  /**
   * The ids of mutants of which a test must catch one, and let none through. With `unreached`,
   * they are those of the branch that a condition guards, and no test may run any.
   */
  witnesses?: string[];
}

/** What the probe finds unreached is never left untried. */
const RUN: Status[] = ['caught', 'missed', 'timeout', 'untried'];

type Excusable = { id: string; excuse?: Excuse } & Outcome;

/** A witness may be another shard's, so a row keeps its excuse for as long as it is open. */
export function applyExcuses<T extends Excusable>(rows: readonly T[], isShard = false): T[] {
  const statuses = new Map(rows.map(({ id, status }) => [id, status]));
  return rows.map((row) => {
    if (!row.excuse || row.status === 'untried') return row;
    const { reason, unreached, missed, witnesses = [] } = row.excuse;
    const seen = witnesses.map((id) => statuses.get(id));
    const isRefuted = unreached
      ? seen.some((status) => status && RUN.includes(status))
      : seen.includes('missed') || seen.includes('unreached');
    const applies = row.status === 'missed' ? missed : row.status === 'unreached' && unreached;
    if (!applies || isRefuted) return { ...row, excuse: undefined };
    const isOpen = (isShard && seen.includes('untried')) || !seen.includes('caught');
    if (!unreached && seen.length > 0 && isOpen) return row;
    const evidence = {
      finding: undefined,
      hint: undefined,
      reachedBy: undefined,
      detail: undefined,
    };
    return { ...row, ...evidence, excuse: undefined, status: 'ignored', reason };
  });
}
