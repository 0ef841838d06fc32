import type { Judgement } from '../../engine/job.js';
import { withFindings } from '../../findings/group.js';
import { applyExcuses } from '../../model/excuse.js';
import type { Mutant } from '../../model/mutant.js';
import type { Outcome } from '../../model/outcome.js';
import type { Findings, Row } from '../../model/report.js';
import { plural } from '../../report/wording.js';
import type { PlannedChange } from './plan.js';

function whyNothing({ change, notAssessed, sources, leftOut, unchanged }: PlannedChange): string {
  if (change.paths.length === 0) return 'no file was added or edited';
  if (notAssessed.length > 0) return 'the changed code could not be assessed';
  if (unchanged > 0) return 'the logic on the changed lines is as it was in the base';
  if (change.files.length === 0 && leftOut > 0) {
    return `include, exclude or working-directory left out ${plural(leftOut, 'changed source file')}`;
  }
  if (change.files.length === 0)
    return 'the change touches only tests, docs or other files that are not mutated';
  if (sources.size === 0 && change.files.some(({ lines }) => lines.size > 0))
    return 'the changed source is generated, vendored or minified';
  return sources.size === 0
    ? 'no source line was added or edited'
    : 'the changed lines hold no logic to plant a bug in';
}

export function rowOf(mutant: Mutant, judged: Outcome = { status: 'untried' }): Row {
  const { id, file, line, column, endLine, endColumn, operator, original, mutated } = mutant;
  const { before, after, waiver } = mutant;
  const outcome: Outcome =
    waiver === undefined ? judged : { status: 'ignored', reason: waiver || undefined };
  const edit = { id, file, line, column, operator, original, mutated };
  return {
    ...edit,
    ...outcome,
    endLine,
    endColumn,
    function: mutant.function,
    complexity: mutant.complexity,
    before,
    after,
    syntax: mutant.syntax,
    newWaiver: mutant.newWaiver,
    excuse: mutant.excuse,
  };
}

/** Joins the mutants with their outcomes, on the lines that reviewers see. */
export function findingsOf(
  planned: PlannedChange,
  judgement?: Judgement & { command?: string },
  isShard = false,
): Findings {
  const { change } = planned;
  const mutants = planned.mutants.filter((mutant) =>
    mutant.standIn
      ? judgement?.outcomes.get(mutant)?.status === 'unreached'
      : !judgement?.unassessed.has(mutant),
  );
  const notAssessed = [...planned.notAssessed];
  for (const [{ file, line, conditional }, cause] of judgement?.unassessed ?? []) {
    if (notAssessed.some((entry) => entry.file === file && entry.cause === cause)) continue;
    notAssessed.push({ file, ...(conditional && { line }), cause });
  }
  const maps = new Map(change.files.map(({ path, toHeadLine }) => [path, toHeadLine]));
  const headLine = (file: string, line: number) => maps.get(file)?.(line) ?? line;

  const rows = mutants.map((mutant): Row => {
    const line = headLine(mutant.file, mutant.line);
    const endLine = Math.max(line, headLine(mutant.file, mutant.endLine));
    return { ...rowOf(mutant, judgement?.outcomes.get(mutant)), line, endLine };
  });
  return {
    base: change.base,
    message:
      rows.length === 0
        ? `Nothing to mutate: ${whyNothing({ ...planned, notAssessed })}.`
        : undefined,
    mutants: withFindings(applyExcuses(rows, isShard)),
    notAssessed: notAssessed.map((entry) =>
      entry.line ? { ...entry, line: headLine(entry.file, entry.line) } : entry,
    ),
    stopped: judgement?.stopped,
    notes: [],
    command: judgement?.command,
  };
}
