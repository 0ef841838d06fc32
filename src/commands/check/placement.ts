// Chooses between a copy and the checkout, and leaves a copy that cannot give the same verdicts.
import { join } from 'node:path';
import type { Judgement } from '../../engine/job.js';
import { baselineLimits } from '../../engine/limits.js';
import { RedBaseline } from '../../engine/baseline/unfit.js';
import { UserError } from '../../model/errors.js';
import { groupBy } from '../../model/group-by.js';
import type { Source } from '../../model/source.js';
import { supervise, type Limits } from '../../system/supervisor.js';
import { fixedPath, loadedFromCheckout, runsElsewhere } from '../../workspace/copy/escapes.js';
import { inCi } from '../../workspace/home.js';
import { isShell } from '../../workspace/scripts.js';
import { closeWorkspaces } from '../../workspace/session.js';
import { environmentIn, openWorkspace, type Workspace } from '../../workspace/workspace.js';
import type { Project } from './change.js';

export interface Placing<J extends Judgement = Judgement> extends Project {
  /** As for the checkout. */
  commands: string[];
  sources: Source[];
  judge(workspace: Workspace): Promise<J>;
}

/** Nothing once the run is cancelled or its budget is spent. */
function limitsNow({ options, host }: Placing): Limits | undefined {
  const limits = baselineLimits(options);
  const seconds = Math.min(limits.seconds, (options.budget ?? Infinity) - performance.now() / 1000);
  return seconds > 0 && !host.signal.aborted
    ? { ...limits, seconds, signal: host.signal }
    : undefined;
}

/** As the user would run them: nothing is planted, so nothing needs a guard. */
async function passInCheckout(placing: Placing): Promise<boolean> {
  const { root, directory } = placing.session.repository;
  const env = environmentIn(placing.session.scratch);
  for (const command of placing.commands) {
    const limits = limitsNow(placing);
    const launch = { command, cwd: join(root, directory), env };
    if (!limits || (await supervise([launch], limits)).code !== 0) return false;
  }
  return true;
}

/** Why files that seem never to run in the copy may have run from the checkout. */
async function findEscape(placing: Placing, workspace: Workspace, judgement: Judgement) {
  const { repository } = placing.session;
  const files = groupBy(judgement.outcomes, ([{ file }]) => file);
  const silent = [...files].flatMap(([file, own]) =>
    own.every(([, { status }]) => status === 'unreached') ? [file] : [],
  );
  if (silent.length === 0) return undefined;
  const fixed = fixedPath(repository, placing.commands, placing.sources);
  if (fixed) return fixed;
  const isMounted = placing.commands.some((command) => runsElsewhere(repository, command));
  if (isMounted && silent.length === files.size)
    return 'the tests run in a container or on another machine, and did not see the copy';
  const paths = silent.filter((file) =>
    files
      .get(file)
      ?.some(([, outcome]) => 'reason' in outcome && outcome.reason === 'file-not-loaded'),
  );
  for (const [group, command] of judgement.commands) {
    const own = paths.filter((path) => group.mutants.some(({ file }) => file === path));
    const limits = limitsNow(placing);
    const path =
      limits && (await loadedFromCheckout(repository, workspace, { command, paths: own, limits }));
    if (path) return `the tests load ${path} from the checkout`;
  }
  return undefined;
}

/** The judgement, or why a copy cannot give one. */
async function judgeInCopy<J extends Judgement>(
  placing: Placing<J>,
  mayLeave: boolean,
): Promise<J | string> {
  const { session, commands, sources } = placing;
  // Another file that names the checkout may be only an old log, so that waits for evidence.
  const fixed = mayLeave && fixedPath(session.repository, commands, sources, isShell);
  if (fixed) return fixed;
  placing.host.phase?.('copy');
  const workspace = await openWorkspace(session, { isolate: true, commands, sources });
  try {
    const judgement = await placing.judge(workspace);
    return (await findEscape(placing, workspace, judgement)) ?? judgement;
  } catch (error) {
    if (!(error instanceof RedBaseline && mayLeave && (await passInCheckout(placing)))) throw error;
    return 'the tests pass in the checkout, but not in a copy';
  }
}

export async function judgeWherePossible<J extends Judgement>(placing: Placing<J>): Promise<J> {
  const { session, options, host, commands, learnt } = placing;
  if (options.isolate ?? !(inCi() || learnt.isCopyUnfit)) {
    const noted = host.notes.length;
    const result = await judgeInCopy(placing, options.isolate === undefined);
    if (typeof result !== 'string') return result;
    if (options.isolate) {
      throw new UserError(
        `Cannot judge in a copy: ${result}. Let the tests find the code by a relative path, or check it with --no-isolate.`,
      );
    }
    await closeWorkspaces(session, true);
    host.notes.length = noted;
    learnt.isCopyUnfit = true;
    host.note(
      `Working in the checkout itself, since ${result}. Do not edit or commit there until the run ends; --no-isolate goes there at once.`,
    );
  }
  return placing.judge(await openWorkspace(session, { isolate: false, commands }));
}
