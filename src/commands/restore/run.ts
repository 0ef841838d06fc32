import { openRepository, type Repository } from '../../system/git.js';
import type { Restored } from '../../system/planter.js';
import { hasRunState, placeOf, withSession } from '../../system/session.js';

/** Undoes what a killed run left. Where no run left anything, it writes nothing. */
export async function restoreRepository(
  repository: Repository,
  note: (sentence: string) => void,
): Promise<Restored> {
  if (!hasRunState(placeOf(repository))) return { paths: [], conflicts: [] };
  return withSession(repository, async ({ restored }) => restored, note);
}

export async function restore(workingDirectory: string): Promise<Restored & { notes: string[] }> {
  const notes: string[] = [];
  const repository = await openRepository(workingDirectory);
  return { ...(await restoreRepository(repository, (note) => notes.push(note))), notes };
}
