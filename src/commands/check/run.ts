import { createHash } from 'node:crypto';
import type { ChangeReader } from '../../model/change.js';
import type { Host } from '../../model/host.js';
import { byPlace, type Report } from '../../model/report.js';
import type { ShardRecord } from '../../model/shard.js';
import { CONFIGURATION_FILE, type Options } from '../../options/table.js';
import { describeCost } from '../../report/cost.js';
import type { ReportContext } from '../shared/report-files.js';
import { withChange } from './change.js';
import { judgeChangedTests } from './changed-tests/index.js';
import { findingsOf } from './findings.js';
import { judgeChange, type ChangeJudgement } from './judge.js';
import { toTry, withStandIns, type PlannedChange } from './plan.js';
import { withStay } from './stay.js';

/** What lets a merge tell whether shards belong together, and whose each mutant was. */
function shardRecord(
  { mutants }: PlannedChange,
  { shard, max, seed }: Options,
  chosen?: ChangeJudgement['chosen'],
): ShardRecord | undefined {
  if (!shard) return undefined;
  const ids = mutants.map(({ id, waiver }) => [id, waiver]);
  const plan = createHash('sha256')
    .update(JSON.stringify([max, seed, ids]))
    .digest('hex');
  return { ...shard, plan, chosen: chosen?.map(({ id }) => id) };
}

/** Checks one change. A failure becomes a report too. The sources are left in `context`. */
export function check(
  options: Options,
  readChange: ChangeReader,
  host: Host,
  context: ReportContext = {},
): Promise<Report> {
  return withChange(options, readChange, host, async (own, project) => {
    const planned = withStandIns(own);
    context.sources = planned.sources;
    if (planned.change.paths.includes(CONFIGURATION_FILE))
      project.host.note(
        `This change edits ${CONFIGURATION_FILE}, which sets the options of this check. Review that edit too.`,
      );
    const hasMutants = toTry(planned).length > 0;
    const { judgement, tests } = await withStay(project, async (staying) => {
      const judgement = hasMutants ? await judgeChange(planned, staying) : undefined;
      const isItsTurn =
        options.changedTests && (options.shard?.index ?? 1) === 1 && !host.signal.aborted;
      const tests = isItsTurn ? await judgeChangedTests(planned, staying) : undefined;
      return { judgement, tests };
    });
    const chosen = hasMutants ? judgement?.chosen : [];
    const shard = hasMutants && !judgement ? undefined : shardRecord(planned, options, chosen);
    const findings = {
      ...findingsOf(planned, judgement, hasMutants && shard !== undefined),
      shard,
    };

    const cost =
      (judgement ?? tests) && describeCost(project.host.phases(), judgement?.slowBecause ?? []);
    if (cost) host.log(cost);
    if (!tests) return { ...findings, cost };

    context.sources = new Map([
      ...planned.sources,
      ...[...tests.sources].filter(([path]) => tests.mutants.some(({ file }) => file === path)),
    ]);
    return {
      ...findings,
      mutants:
        tests.mutants.length > 0
          ? [...findings.mutants, ...tests.mutants].sort(byPlace)
          : findings.mutants,
      message: tests.mutants.length > 0 ? undefined : findings.message,
      command: findings.command ?? tests.command,
      newTests: tests.newTests,
      cost,
    };
  });
}
