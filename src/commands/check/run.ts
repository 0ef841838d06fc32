import { createHash } from 'node:crypto';
import type { ChangeReader } from '../../model/change.js';
import type { Host } from '../../model/host.js';
import type { Report } from '../../model/report.js';
import type { ShardRecord } from '../../model/shard.js';
import { CONFIGURATION_FILE, type Options } from '../../options/table.js';
import { describeCost } from '../../report/cost.js';
import type { ReportContext } from '../shared/report-files.js';
import { withChange } from './change.js';
import { findingsOf } from './findings.js';
import { judgeChange, type ChangeJudgement } from './judge.js';
import { toTry, withStandIns, type PlannedChange } from './plan.js';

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
    if (toTry(planned).length === 0)
      return { ...findingsOf(planned), shard: shardRecord(planned, options, []) };

    const judgement = await judgeChange(planned, project);
    const shard = judgement && shardRecord(planned, options, judgement.chosen);
    const cost = judgement && describeCost(project.host.phases(), judgement.slowBecause);
    if (cost) host.log(cost);
    return { ...findingsOf(planned, judgement, shard !== undefined), shard, cost };
  });
}
