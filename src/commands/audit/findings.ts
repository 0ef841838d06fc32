// Joins what the check and the study found into an audit.
import { evidenceOf, judgeFunction, scoreOf, type Audit, type Reach } from './audit.js';
import { count } from '../../model/gate.js';
import type { Mutant } from '../../model/mutant.js';
import type { Report, Row } from '../../model/report.js';
import type { Evidence, TestStudy } from './study-tests/test-study.js';
import { rowOf } from '../check/findings.js';
import { bodyOf, byFunction, strataOf, witnessesOf } from './sampling.js';

/** What an audit learns from a check besides its report. */
export interface Observed {
  planned: Mutant[];
  /** Those that the check was about. */
  switched: Set<Mutant>;
  /** The tests that ran each, where the probe run names them. */
  tests: Map<Mutant, string[]>;
}

function rowsOf(report: Report, { planned, switched }: Observed): Map<Mutant, Row> {
  const reported = new Map(report.mutants.map((row) => [row.id, row]));
  const rows = new Map<Mutant, Row>();
  for (const mutant of planned) {
    // The check lists as not assessed what it was given and has no row for.
    const isLeft = report.result === 'error' || !switched.has(mutant);
    const row = isLeft ? rowOf(mutant) : reported.get(mutant.id);
    if (row) rows.set(mutant, row);
  }
  return rows;
}

function testsEntering(own: Mutant[], { tests }: Observed): string[] | undefined {
  const known = witnessesOf(own).filter((mutant) => tests.has(mutant));
  return known.length > 0 ? [...new Set(known.flatMap((one) => tests.get(one)!))] : undefined;
}

function wasEntered(
  own: Mutant[],
  rows: Map<Mutant, Row>,
  observed: Observed,
): boolean | undefined {
  const statusOf = (mutant?: Mutant) => (mutant && rows.get(mutant)?.status) ?? 'untried';
  const seen = witnessesOf(own).map(statusOf);
  const body = statusOf(bodyOf(own));
  const ran = body === 'caught' || body === 'timeout' || testsEntering(own, observed)?.length;
  if (ran || seen.some((status) => ['caught', 'missed', 'timeout'].includes(status))) return true;
  return seen.length > 0 && seen.every((status) => status === 'unreached') ? false : undefined;
}

/** A body that no probe can mark passes for missed even if it never ran. Gives these rows' labels. */
function reviewBodies(functions: Mutant[][], rows: Map<Mutant, Row>, observed: Observed) {
  const labels = new Map<string, Evidence>();
  for (const own of functions) {
    const [body, entered] = [bodyOf(own), wasEntered(own, rows, observed)];
    if (!body || entered || rows.get(body)?.status !== 'missed') continue;
    labels.set(body.id, entered === false ? 'inferred' : 'unverified');
    if (entered === false)
      rows.set(body, rowOf(body, { status: 'unreached', reason: 'line-not-run' }));
  }
  return labels;
}

function reachOf(testsByFunction: (string[] | undefined)[]): Reach {
  const reached = new Map<string, number[]>();
  for (const [index, tests] of testsByFunction.entries()) {
    for (const test of tests ?? []) {
      if (!reached.has(test)) reached.set(test, []);
      reached.get(test)!.push(index);
    }
  }
  return {
    evidence: reached.size > 0 ? 'measured' : 'not assessed',
    tests: [...reached.keys()].sort().map((test) => ({ test, functions: reached.get(test)! })),
  };
}

function resultOf(report: Report, rows: Row[]): Pick<Audit, 'result' | 'exitCode' | 'message'> {
  const { caught, missed, unreached, skipped } = count(rows);
  const incomplete = (message: string) => ({ result: 'incomplete', exitCode: 3, message }) as const;
  if (report.stopped === 'cancelled') return incomplete('The audit was cancelled.');
  if (report.result === 'error') return { result: 'error', exitCode: 2, message: report.message };
  if (report.stopped === 'unrunnable')
    return incomplete('The detected command can run none of the source files: set cmd.');
  if (rows.length === 0) return incomplete('No source file holds logic that could be mutated.');
  if (caught + missed === 0 && skipped > 0)
    return incomplete('The budget ended before the tests had judged a mutant: raise budget.');
  if (caught + missed + unreached === 0) return incomplete('No test judged a mutant.');
  return { result: skipped > 0 ? 'partial' : 'complete', exitCode: 0 };
}

export function buildAudit(
  report: Report,
  observed: Observed,
  study: TestStudy,
  run: Pick<Audit, 'seed' | 'budget' | 'seconds' | 'notes'>,
): Audit {
  const rowsByMutant = rowsOf(report, observed);
  const mutants = [...rowsByMutant.keys()];
  const rowsFor = (some: Mutant[]) => some.map((mutant) => rowsByMutant.get(mutant)!);
  const functions = byFunction(mutants);
  // A test that fails by chance can take the credit for a catch.
  const isShaky = study.findings.some(({ kind }) => kind === 'flaky');
  const verdicts = functions.map((own) => {
    const found = judgeFunction(rowsFor(own), wasEntered(own, rowsByMutant, observed));
    return isShaky && found.verdict === 'checked'
      ? { ...found, evidence: 'unverified' as const }
      : found;
  });
  const labels = reviewBodies(functions, rowsByMutant, observed);
  const rows = [...rowsByMutant.values()];
  const entering = functions.map((own) => testsEntering(own, observed));
  const score = scoreOf(strataOf(mutants, run.seed).map(rowsFor));
  const labelOf = (row: Row): Evidence =>
    isShaky && row.status === 'caught' ? 'unverified' : (labels.get(row.id) ?? evidenceOf(row));
  return {
    schema: 1,
    ...resultOf(report, rows),
    output: report.output,
    command: report.command,
    ...run,
    score: isShaky && score.value !== null ? { ...score, evidence: 'unverified' } : score,
    ...count(rows),
    functions: functions.map((own, index) => ({
      file: own[0]!.file,
      line: own[0]!.functionLine!,
      name: own[0]!.function,
      ...verdicts[index]!,
      tests: entering[index]?.length,
      ...count(rowsFor(own)),
      mutants: own.map(({ id }) => id),
    })),
    reach: reachOf(entering),
    study,
    mutants: rows.map((row) => ({ ...row, evidence: labelOf(row) })),
    notAssessed: report.notAssessed.map((entry) => ({ ...entry, evidence: 'not assessed' })),
  };
}
