import { groupsOf } from '../model/group-by.js';
import type { Report, Row } from '../model/report.js';
import { plural } from './wording.js';

/** What this change or its reviewers set aside, which a reader must not overlook. */
export interface Waived {
  file: string;
  line: number;
  /** Plain text that holds users' text. */
  text: string;
}

export const isNewlyWaived = (row: Row): boolean =>
  row.status === 'ignored' && Boolean(row.accepted ?? row.newWaiver);

/** One entry for each accepted finding, and for each waiver that the change adds. */
export function newlyWaived({ mutants }: Report): Waived[] {
  const rows = mutants.filter((row) => row.status === 'ignored').filter(isNewlyWaived);
  const keyOf = (row: (typeof rows)[number]) =>
    JSON.stringify([row.file, row.accepted ? row.finding : [row.reason ?? row.line, row.function]]);
  return groupsOf(rows, keyOf).map(({ 0: { file, line, accepted, finding, reason }, length }) => {
    const what = accepted
      ? `finding ${finding} accepted by ${accepted.by}`
      : `${plural(length, 'mutant')} waived by this change`;
    return { file, line, text: `${what}: ${reason ?? 'no reason given'}` };
  });
}
