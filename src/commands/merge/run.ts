import { UserError } from '../../model/errors.js';
import { applyExcuses } from '../../model/excuse.js';
import type { Policy, Stop } from '../../model/gate.js';
import type { Part } from '../../model/merge.js';
import type { Status } from '../../model/outcome.js';
import {
  buildReport,
  errorReport,
  type Findings,
  type Report,
  type Row,
} from '../../model/report.js';
import { shareOf } from '../../model/shard.js';

const RERUN = 'Merge the reports of one run only.';

/** Refuses parts that give different answers. A part may have none, as after an error. */
function agreed<T>(parts: Part[], problem: string, valueOf: (report: Report) => T | undefined) {
  const [first, ...rest] = parts.filter(({ report }) => valueOf(report) !== undefined);
  const value = first && valueOf(first.report);
  const other = rest.find(({ report }) => valueOf(report) !== value);
  if (other) throw new UserError(`${first?.path} and ${other.path} ${problem}. ${RERUN}`);
  return value;
}

/** The shards that gave no report. A report without `shard` is the only shard of its run. */
function missingShards(parts: Part[]): number[] {
  const split = 'are not split into the same number of shards';
  const total = agreed(parts, split, ({ shard }) => shard?.total ?? 1) ?? 0;
  const paths = new Map<number, string>();
  for (const { path, report } of parts) {
    const index = report.shard?.index ?? 1;
    if (index > total) throw new UserError(`${path} claims to be shard ${index}/${total}.`);
    if (paths.has(index)) {
      const what = report.shard ? `shard ${index}/${total}` : 'the report of a whole run';
      throw new UserError(`${paths.get(index)} and ${path} are both ${what}. Give each only once.`);
    }
    paths.set(index, path);
  }
  return Array.from({ length: total }, (_, at) => at + 1).filter((index) => !paths.has(index));
}

/** A verdict that only a trial gives. Where shards differ, the earliest here wins. */
const TRIED: Status[] = ['missed', 'caught', 'timeout', 'invalid'];

/**
 * Each shard makes its own probe run, so with flaky tests they may differ about what is reached,
 * and so about what `max` chose and whose it is. `lost` counts the mutants that fell between them.
 */
function joinRows(reports: Report[]): { mutants: Row[]; lost: number } {
  const views = reports.map(({ mutants, shard }) => ({
    rows: new Map(mutants.map((row) => [row.id, row])),
    share: new Set(shareOf(shard?.chosen ?? [], shard)),
    probed: shard?.chosen !== undefined,
  }));
  const chosen = new Set(reports.flatMap(({ shard }) => shard?.chosen ?? []));
  // A shard that is missing, or that stopped before it chose, already accounts for its share.
  const probed = new Set(reports.map(({ shard }) => shard?.chosen && shard.index));
  const due = new Set(
    reports.flatMap(({ shard }) =>
      (shard?.chosen ?? []).filter((_, place) => probed.has((place % (shard?.total ?? 1)) + 1)),
    ),
  );
  const mutants: Row[] = [];
  let lost = 0;
  for (const id of new Set(views.flatMap(({ rows }) => [...rows.keys()]))) {
    const having = (status: Status, among = views) =>
      among.map(({ rows }) => rows.get(id)).find((row) => row?.status === status);
    const owner = views.find(({ share }) => share.has(id));
    let row = TRIED.map((status) => having(status)).find(Boolean);
    if (!row && owner) row = owner.rows.get(id);
    else if (!row) {
      if (due.has(id)) lost += 1;
      // A shard that left it open after its probe run saw it reached.
      const open = having('untried', chosen.has(id) ? views : views.filter((view) => view.probed));
      const unassessed = views.some((view) => view.probed && !view.rows.has(id));
      row = open ?? having('unreached') ?? having('ignored');
      if (!unassessed) row ??= having('untried');
    }
    if (row) mutants.push(row);
  }
  const files = new Map(
    [...new Set(mutants.map(({ file }) => file))].map((file, at) => [file, at]),
  );
  const rank = ({ file }: Row) => files.get(file) ?? 0;
  mutants.sort((a, b) => rank(a) - rank(b) || a.line - b.line || a.column - b.column);
  return { mutants: applyExcuses(mutants), lost };
}

function joinStops(reports: Report[]): Stop | undefined {
  const stops = reports.map(({ stopped }) => stopped);
  if (stops.includes('cancelled')) return 'cancelled';
  // A shard with an empty share says this even when the others ran mutants.
  if (stops.every((stop) => stop === 'unrunnable')) return 'unrunnable';
  return stops.includes('budget') ? 'budget' : undefined;
}

function distinct<T>(items: T[]): T[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function describePolicy({ allowPartial, allowUnreached, failOnMissed, minScore }: Policy): string {
  return `allow-partial ${allowPartial}, allow-unreached ${allowUnreached}, fail-on-missed ${failOnMissed}, min-score ${minScore ?? 'none'}`;
}

function policyNotes(reports: Report[], policy: Policy): string[] {
  const own = describePolicy(policy);
  return reports
    .map((report) => describePolicy(report.policy))
    .filter((recorded) => recorded !== own)
    .map(
      (recorded) =>
        `The merge's own options decide (${own}), not those that a report was made with (${recorded}).`,
    );
}

function joinShards(parts: Part[], first: Report, missing: number[]): Partial<Findings> {
  const reports = parts.map(({ report }) => report);
  const plans = 'planned different mutants: their files, base, max or seed differ';
  agreed(parts, plans, ({ shard }) => shard?.plan ?? '');
  const { mutants, lost } = joinRows(reports);
  return {
    mutants,
    message: mutants.length === 0 ? first.message : undefined,
    notAssessed: distinct(reports.flatMap(({ notAssessed }) => notAssessed)),
    stopped: joinStops(reports),
    lacking: missing.length + lost > 0 ? { shards: missing, mutants: lost } : undefined,
  };
}

/** One verdict, from the rows alone and under `policy`. Throws if the parts do not belong together. */
export function mergeReports(given: Part[], policy: Policy): Report {
  const parts = given.toSorted(
    (a, b) => (a.report.shard?.index ?? 0) - (b.report.shard?.index ?? 0),
  );
  const reports = parts.map(({ report }) => report);
  const [first] = reports;
  if (!first) {
    const nothing = { base: '', mutants: [], notAssessed: [], notes: [] };
    return buildReport({ ...nothing, merged: true, lacking: { shards: [], mutants: 0 } }, policy);
  }
  const commit = agreed(parts, 'are of different commits', (report) => report.commit);
  const missing = missingShards(parts);
  const notes = reports.flatMap((report) => report.notes);

  const failed = reports.find(({ result }) => result === 'error');
  if (failed) {
    const { shard, message = 'It gave no cause.', output, base } = failed;
    const where = shard ? `Shard ${shard.index}/${shard.total} failed. ` : '';
    const error = errorReport(new UserError(where + message, output), base);
    return { ...error, commit, merged: true, notes: distinct(notes) };
  }
  const { base, command, message, stopped, mutants, notAssessed, lacking } = first;
  const findings = {
    base,
    commit,
    command,
    message,
    stopped,
    mutants,
    notAssessed,
    newTests: first.newTests,
    lacking,
    ...(first.shard && joinShards(parts, first, missing)),
    notes: distinct([...notes, ...policyNotes(reports, policy)]),
    merged: true,
  };
  return buildReport(findings, policy);
}
