import { createHash } from 'node:crypto';
import { withEngine } from '../../engine/index.js';
import type { Job, Judgement } from '../../engine/job.js';
import { languageOf } from '../../languages/index.js';
import type { ChangeReader } from '../../model/change.js';
import { noting, type Host, type NotingHost } from '../../model/host.js';
import type { Target } from '../../model/probe.js';
import { buildReport, errorReport, type Findings, type Report } from '../../model/report.js';
import type { ShardRecord } from '../../model/shard.js';
import { describeUnrun } from '../../model/unrun.js';
import { spreadOrder } from '../../mutate/sample.js';
import { targetFor } from '../../mutate/target.js';
import { CONFIGURATION_FILE, type Options } from '../../options/table.js';
import { findOtherCopy } from '../../runners/index.js';
import type { Repository } from '../../system/git.js';
import { loadHints, saveHints } from '../../system/hint-store.js';
import { closeWorkspaces, withSession, type Session } from '../../workspace/session.js';
import { openWorkspace, type Workspace } from '../../workspace/workspace.js';
import { openRestored } from '../restore/run.js';
import { changedTests } from './changed-tests.js';
import { findingsOf } from './findings.js';
import { commandsFor, groupByCommand } from './groups.js';
import { judgeChange, type ChangeJudgement } from './judge.js';
import { judgeWherePossible } from './placement.js';
import type { ReportContext } from '../shared/report-files.js';
import { withinSuites } from './suites.js';
import { planChange, type CheckOptions, type PlannedChange } from './plan.js';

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
  chosen?: ChangeJudgement['chosen'],
): ShardRecord | undefined {
  if (!shard) return undefined;
  const ids = mutants.map(({ id, waiver }) => [id, waiver]);
  const plan = createHash('sha256')
    .update(JSON.stringify([max, seed, ids]))
    .digest('hex');
  return { ...shard, plan, chosen: chosen?.map(({ id }) => id) };
}

async function examine(
  planned: PlannedChange,
  { repository, session, options, host }: Setting,
): Promise<Findings> {
  const mutants = planned.mutants.filter(({ waiver }) => waiver === undefined);
  const paths = mutants.length === 0 ? options.mustPassFor?.() : undefined;
  if (mutants.length === 0 && !paths)
    return { ...findingsOf(planned), shard: shardRecord(planned, options, []) };

  const targets = new Map<string, Target>();
  for (const [path, source] of planned.sources) targets.set(path, await targetFor(source));
  const grouping = { place: repository, cmd: options.cmd, suites: options.suites };
  const byCommand = commandsFor(paths ?? new Set(mutants.map(({ file }) => file)), grouping, host);
  const [commands, sources] = [[...byCommand.keys()], [...planned.sources.values()]];
  const hints = loadHints(options.cacheDir, host.log);

  function judge(workspace: Workspace): Promise<ChangeJudgement> {
    const copies = new Map<number, Workspace>();
    const job: Job = {
      ...options,
      engine: paths ? 'plain' : options.engine,
      workspace,
      groups: groupByCommand(mutants, byCommand, grouping, workspace.root),
      targets,
      changedPaths: planned.change.paths,
      // The clock starts with the process.
      deadline: (options.budget ?? Infinity) * 1000,
      host,
      hints,
      async openCopy(worker) {
        const copy =
          copies.get(worker) ??
          (await openWorkspace(session, { isolate: true, worker, commands, sources }));
        copies.set(worker, copy);
        return copy;
      },
    };
    const { schedule, seed } = options;
    if (schedule) {
      return withEngine(job, async (engine) => {
        for (const wave of schedule(spreadOrder(engine.open, seed), engine))
          await engine.judge(wave);
      });
    }
    return judgeChange(job, { ...options, order: spreadOrder(mutants, seed) }, (languages) => {
      const own = planned.change.paths.filter((path) =>
        languages.has(languageOf(path)?.name ?? ''),
      );
      return changedTests(own, commands, grouping, workspace.root);
    });
  }

  let judgement: ChangeJudgement;
  try {
    judgement = await judgeWherePossible({ session, options, host, commands, sources, judge });
  } catch (error) {
    if (!host.signal.aborted || error !== host.signal.reason) throw error;
    return findingsOf(planned);
  }
  // The hints may lie in the tree, where the guard would undo them.
  await closeWorkspaces(session, !host.signal.aborted);
  saveHints(options.cacheDir, hints, host.log);

  await nameOtherCopies(repository.root, judgement);
  // First, since it may explain every finding.
  const warnings = (judgement.unrun ?? []).map((test) =>
    describeUnrun(test.target.source.path, test.command),
  );
  for (const warning of warnings) host.log(warning);
  host.notes.unshift(...warnings);
  const ranNone = judgement.outcomes.size === 0 && judgement.unrunnable === true;
  if (!options.cmd && ranNone) judgement.stopped ??= 'unrunnable';
  const ran = new Map([...judgement.commands].map(([group, used]) => [group.command, used]));
  const given = options.suites ? undefined : options.cmd;
  const command = given ?? commands.map((one) => ran.get(one) ?? one).join('\n');
  const shard = shardRecord(planned, options, judgement.chosen);
  return { ...findingsOf(planned, judgement, shard !== undefined), command, shard };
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
    const repository = await openRestored(options.workingDirectory, host.note);
    const findings = await withSession(
      repository,
      async (session) => {
        const reader = withinSuites(readChange, options, repository);
        const planned = await planChange(repository, options, reader, host.note);
        if (!options.schedule && planned.change.paths.includes(CONFIGURATION_FILE))
          host.note(
            `This change edits ${CONFIGURATION_FILE}, which sets the options of this check. Review that edit too.`,
          );
        base = planned.change.base;
        context.sources = planned.sources;
        return examine(planned, { repository, session, options, host });
      },
      host,
    );
    const stopped = host.signal.aborted ? 'cancelled' : findings.stopped;
    return buildReport({ ...findings, stopped, notes: host.notes }, options);
  } catch (error) {
    return { ...errorReport(error, base), notes: host.notes };
  }
}
