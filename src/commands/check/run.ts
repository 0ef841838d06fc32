import { createHash } from 'node:crypto';
import { judgeMutants } from '../../engine/index.js';
import type { Judgement } from '../../engine/job.js';
import type { ChangeReader } from '../../model/change.js';
import { noting, type Host, type NotingHost } from '../../model/host.js';
import type { Target } from '../../model/probe.js';
import { buildReport, errorReport, type Findings, type Report } from '../../model/report.js';
import type { ShardRecord } from '../../model/shard.js';
import { spreadOrder } from '../../mutate/sample.js';
import { targetFor } from '../../mutate/target.js';
import type { Options } from '../../options/table.js';
import { findOtherCopy } from '../../runners/index.js';
import { openRepository, type Repository } from '../../system/git.js';
import { loadHints, saveHints } from '../../system/hint-store.js';
import { withSession, type Session } from '../../system/session.js';
import { openWorkspace, type Workspace } from '../../system/workspace.js';
import { findingsOf } from './findings.js';
import { groupByCommand } from './groups.js';
import type { ReportContext } from '../shared/report-files.js';
import { survey, type CheckOptions, type PlannedChange } from './survey.js';

interface Setting {
  repository: Repository;
  session: Session;
  options: CheckOptions;
  host: NotingHost;
}

/** Gives each file that the tests never loaded its likely cause, where there is evidence of one. */
async function nameOtherCopies(root: string, { outcomes }: Judgement): Promise<void> {
  const causes = new Map<string, string | undefined>();
  for (const [mutant, outcome] of outcomes) {
    if (outcome.status !== 'unreached' || outcome.reason !== 'file-not-loaded') continue;
    if (!causes.has(mutant.file)) causes.set(mutant.file, await findOtherCopy(root, mutant.file));
    outcomes.set(mutant, { ...outcome, detail: causes.get(mutant.file) });
  }
}

/** What lets a merge tell whether shards belong together, and whose each mutant was. */
function shardRecord(
  { mutants }: PlannedChange,
  { shard, max, seed }: Options,
  chosen?: Judgement['chosen'],
): ShardRecord | undefined {
  if (!shard) return undefined;
  const planned = mutants.map(({ id, waiver }) => [id, waiver]);
  const plan = createHash('sha256')
    .update(JSON.stringify([max, seed, planned]))
    .digest('hex');
  return { ...shard, plan, chosen: chosen?.map(({ id }) => id) };
}

async function examine(
  surveyed: PlannedChange,
  { repository, session, options, host }: Setting,
): Promise<Findings> {
  const mutants = surveyed.mutants.filter(({ waiver }) => waiver === undefined);
  const paths = mutants.length === 0 ? options.mustPassFor?.() : undefined;
  if (mutants.length === 0 && !paths)
    return { ...findingsOf(surveyed), shard: shardRecord(surveyed, options, []) };

  const targets = new Map<string, Target>();
  for (const [path, source] of surveyed.sources) targets.set(path, await targetFor(source));
  const workspace = await openWorkspace(session, { isolate: options.isolate, note: host.note });
  const place = { root: workspace.root, directory: repository.directory };
  const groups = groupByCommand(mutants, { place, cmd: options.cmd, targets, host, paths });
  const hints = loadHints(options.cacheDir, host.log);
  const copies = new Map<number, Workspace>();
  const judgement = await judgeMutants({
    ...options,
    engine: paths ? 'plain' : options.engine,
    workspace,
    groups,
    targets,
    changedPaths: surveyed.change.paths,
    order: spreadOrder(mutants, options.seed),
    // The clock starts with the process.
    deadline: (options.budget ?? Infinity) * 1000,
    host,
    hints,
    async openCopy(worker) {
      const copy =
        copies.get(worker) ??
        (await openWorkspace(session, { isolate: true, worker, note: host.note }));
      copies.set(worker, copy);
      return copy;
    },
  });
  saveHints(options.cacheDir, hints, host.log);

  await nameOtherCopies(repository.root, judgement);
  const ranNone = judgement.outcomes.size === 0 && judgement.unrunnable === true;
  if (!options.cmd && ranNone) judgement.stopped ??= 'unrunnable';
  const command =
    options.cmd ?? groups.map((group) => judgement.commands.get(group) ?? group.command).join('\n');
  const shard = shardRecord(surveyed, options, judgement.chosen);
  return { ...findingsOf(surveyed, judgement), command, shard };
}

/** Checks one change. A failure becomes a report too. The sources are left in `context`. */
export async function check(
  options: CheckOptions,
  readChange: ChangeReader,
  plainHost: Host,
  context: ReportContext = {},
): Promise<Report> {
  const host = noting(plainHost);
  let base = options.base;
  try {
    const repository = await openRepository(options.workingDirectory);
    const findings = await withSession(
      repository,
      async (session) => {
        const surveyed = await survey(repository, options, readChange, host.note);
        base = surveyed.change.base;
        context.sources = surveyed.sources;
        return examine(surveyed, { repository, session, options, host });
      },
      host.note,
    );
    const stopped = host.signal.aborted ? 'cancelled' : findings.stopped;
    return buildReport({ ...findings, stopped, notes: host.notes }, options);
  } catch (error) {
    return { ...errorReport(error, base), notes: host.notes };
  }
}
