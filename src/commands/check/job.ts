// Makes the engine's job from a plan, in a tree where the tests can judge it.
import type { Group, Job, Judgement } from '../../engine/job.js';
import type { Target } from '../../model/probe.js';
import { targetFor } from '../../mutate/target.js';
import { findOtherCopy } from '../../runners/index.js';
import { loadHints, saveHints } from '../../system/hint-store.js';
import { openWorkspace, type Workspace } from '../../workspace/workspace.js';
import type { Project } from './change.js';
import { commandsFor, groupByCommand, type Grouping } from './groups.js';
import { judgeWherePossible } from './placement.js';
import { toTry, type PlannedChange } from './plan.js';
import { leave } from './stay.js';

export function groupingOf({ session, options }: Project): Grouping {
  return { place: session.repository, cmd: options.cmd, suites: options.suites };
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

function asLearnt({ learnt }: Project, group: Group): Group {
  const other = learnt.givenUp.has(group.command) && group.lastResort?.();
  return other ? { ...group, ...other, lastResort: undefined } : group;
}

/** The next job is planned from the files in the tree, so they must be the user's. */
async function handBack(workspace: Workspace): Promise<void> {
  await workspace.runWith([], () => Promise.resolve());
  workspace.expectMutants(false);
}

/**
 * Lends `use` the job of running the tests of `paths` on the plan's mutants. If a copy turns out
 * unfit, `use` is called again for the checkout, so it must return all that it learns.
 * Gives nothing if there is no path, or if the run is cancelled before a tree is ready.
 */
export async function withJob<J extends Judgement>(
  planned: PlannedChange,
  project: Project,
  use: (job: Job) => Promise<J>,
  paths: readonly string[] = toTry(planned).map(({ file }) => file),
): Promise<(J & { command: string }) | undefined> {
  if (paths.length === 0) return undefined;
  const { session, options, host, stay = { owed: [], afterwards: [] } } = project;
  const targets = new Map<string, Target>();
  for (const [path, source] of planned.sources) targets.set(path, await targetFor(source));
  const grouping = groupingOf(project);
  const byCommand = commandsFor(new Set(paths), grouping, host);
  const [commands, sources] = [[...byCommand.keys()], [...planned.sources.values()]];
  const hints = loadHints(options.cacheDir, host.log);

  function judge(workspace: Workspace): Promise<J> {
    const copies = new Map<number, Workspace>();
    // A copy is made for one job's sources.
    if (project.stay && workspace.root === session.repository.root)
      stay.open ??= { workspace, commands };
    return use({
      ...options,
      workspace,
      groups: groupByCommand(toTry(planned), byCommand, grouping, workspace.root).map((group) =>
        asLearnt(project, group),
      ),
      targets,
      changedPaths: planned.change.paths,
      // The clock starts with the process.
      deadline: (options.budget ?? Infinity) * 1000,
      host,
      hints,
      owed: stay.open && stay.owed,
      async openCopy(worker) {
        const copy =
          copies.get(worker) ??
          (await openWorkspace(session, { isolate: true, worker, commands, sources }));
        copies.set(worker, copy);
        return copy;
      },
    });
  }

  if (stay.open && commands.some((one) => !stay.open!.commands.includes(one)))
    await leave(project, stay);
  let judgement: J;
  try {
    judgement = await (stay.open
      ? judge(stay.open.workspace)
      : judgeWherePossible({ ...project, commands, sources, judge }));
  } catch (error) {
    if (!host.signal.aborted || error !== host.signal.reason) throw error;
    return undefined;
  }
  stay.afterwards.push(() => saveHints(options.cacheDir, hints, host.log));
  if (stay.open && stay.owed.length > 0 && !judgement.stopped) await handBack(stay.open.workspace);
  else await leave(project, stay);

  await nameOtherCopies(session.repository.root, judgement);
  const ranNone = judgement.outcomes.size === 0 && judgement.unrunnable === true;
  if (!options.cmd && ranNone) judgement.stopped ??= 'unrunnable';
  const ran = new Map([...judgement.commands].map(([group, used]) => [group.command, used]));
  for (const [command, used] of ran) if (used !== command) project.learnt.givenUp.add(command);
  const given = options.suites ? undefined : options.cmd;
  return { ...judgement, command: given ?? commands.map((one) => ran.get(one) ?? one).join('\n') };
}
