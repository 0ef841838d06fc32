// Keeps the checkout under one guard from job to job, so that one rebuild does for all of them.
import { Interruption, type Rebuild } from '../../engine/job.js';
import { settle } from '../../engine/rebuild.js';
import { closeWorkspaces } from '../../workspace/session.js';
import type { Workspace } from '../../workspace/workspace.js';
import type { Project } from './change.js';

export interface Stay {
  /** If the run ends before the rebuilds, its guard undoes all that was built since it opened. */
  open?: { workspace: Workspace; commands: string[] };
  owed: Rebuild[];
  /** What writes in the tree, where the guard would undo it. */
  afterwards: (() => void)[];
}

/** Rebuilds, and closes every workspace. */
export async function leave({ session, host }: Project, stay: Stay): Promise<void> {
  await settle(stay.owed.splice(0), host).catch((error: unknown) => {
    // Only a cancellation ends a rebuild.
    if (!(error instanceof Interruption)) throw error;
  });
  host.phase?.('clean-up');
  stay.open = undefined;
  await closeWorkspaces(session, !host.signal.aborted);
  for (const write of stay.afterwards.splice(0)) write();
}

export async function withStay<T>(project: Project, use: (own: Project) => Promise<T>): Promise<T> {
  const stay: Stay = { owed: [], afterwards: [] };
  const result = await use({ ...project, stay });
  await leave(project, stay);
  return result;
}
