import type { NotAssessed } from './change.js';
import { messageOf, UserError } from './errors.js';
import { count, judge, type Counts, type Policy, type Stop, type Verdict } from './gate.js';
import type { Filtered, MutantFacts } from './mutant.js';
import type { Outcome } from './outcome.js';
import type { Lacking, Shard, ShardRecord } from './shard.js';

/** Lines are those that reviewers see: the head commit's, on a pull request. */
export type Row = MutantFacts &
  Outcome & {
    /** Shared by the gaps that one new test would catch. An accepted gap keeps it. */
    finding?: string;
    /** With the reason `test-weakened`: the base's test that caught it. */
    caughtBefore?: string;
    /** And where the change edited that test, or what it relies on. */
    weakenedAt?: { file: string; line: number };
  };

export const byPlace = (a: Row, b: Row): number =>
  Number(a.file > b.file) - Number(a.file < b.file) || a.line - b.line || a.column - b.column;

export const isLost = (row: Row): boolean =>
  row.status === 'missed' && row.reason === 'test-weakened';

/** A test that the change adds or edits, and what it does on the base's source. */
export interface NewTest {
  name: string;
  onBase: 'fails' | 'passes' | 'does-not-load';
}

/** What a run found, before the gate has judged it. */
export interface Findings {
  base: string;
  /** The commit that was checked: the head commit, on a pull request. */
  commit?: string;
  /** The test command, given or detected. */
  command?: string;
  /** Why there was nothing to mutate, or what the error is. */
  message?: string;
  stopped?: Stop;
  /** In order of file, line and column. */
  mutants: Row[];
  notAssessed: NotAssessed[];
  newTests?: NewTest[];
  /** What was skipped and why. Only with `--list --all`. */
  filtered?: Filtered[];
  /** Decisions and warnings that a reader of the result should know, as plain sentences. */
  notes: string[];
  /** Where the time went, and why any mutant needed the whole command. */
  cost?: string;
  /** Present when the run tried only its share of the mutants. */
  shard?: ShardRecord;
  /** Made from other reports. */
  merged?: boolean;
  lacking?: Lacking;
}

/** The result of a run, and the shape of `report.json`. Every output is a rendering of it. */
export interface Report extends Findings, Counts, Verdict {
  schema: 1;
  policy: Policy;
  /** With an error, or from `replay`: the end of the test command's output. */
  output?: string;
}

export function buildReport(findings: Findings, policy: Policy): Report {
  const { base, ...rest } = findings;
  const { allowPartial, allowUnreached, failOnMissed, minScore } = policy;
  const counts = count(findings.mutants);
  return {
    schema: 1,
    base,
    ...judge({ ...counts, lacking: findings.lacking }, policy, findings.stopped),
    ...counts,
    policy: { allowPartial, allowUnreached, failOnMissed, minScore },
    ...rest,
  };
}

/** A shard does not gate: only an error fails it. */
export function asShard(report: Report, shard?: Shard): Report {
  if (!shard) return report;
  return { ...report, shard: report.shard ?? shard, exitCode: report.result === 'error' ? 2 : 0 };
}

const STRICT: Policy = { allowPartial: false, allowUnreached: false, failOnMissed: true };

/** The report of a run that gave no verdicts. A bug of ours is told apart from a user's mistake. */
export function errorReport(error: unknown, base = ''): Report {
  const known = error instanceof UserError;
  return {
    ...buildReport({ base, mutants: [], notAssessed: [], notes: [] }, STRICT),
    result: 'error',
    exitCode: 2,
    complete: false,
    message: known ? error.message : `Internal error, please report it: ${messageOf(error)}`,
    output: known ? error.output : (error as Error | undefined)?.stack,
  };
}
