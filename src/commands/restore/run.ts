import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { openRepository, type Repository } from '../../system/git.js';
import { isInside } from '../../system/paths.js';
import { homesOf } from '../../workspace/home.js';
import type { Restored } from '../../workspace/planter.js';
import { needsRestoring, withSession } from '../../workspace/session.js';
import { hasSnapshot } from '../../workspace/snapshot.js';

function realPath(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  return join(realPath(dirname(path)), basename(path));
}

/** Finds the checkout even when a killed run's tests have deleted its `.git`, or all of it. */
export async function findRepository(workingDirectory: string): Promise<Repository> {
  const [found] = await Promise.allSettled([openRepository(workingDirectory)]);
  const known = found.status === 'fulfilled' ? found.value.root : undefined;
  for (let root = realPath(resolve(workingDirectory)); ; root = dirname(root)) {
    if (root === dirname(root) || (known && isInside(root, known))) break;
    if (homesOf(root).some(hasSnapshot)) return { root, gitDir: join(root, '.git'), directory: '' };
  }
  if (found.status === 'rejected') throw found.reason;
  return found.value;
}

/** Undoes what a killed run left. Where no run left anything, it writes nothing. */
export async function restoreRepository(
  repository: Repository,
  note: (sentence: string) => void,
): Promise<Restored> {
  if (!(await needsRestoring(repository))) return { paths: [], conflicts: [] };
  return withSession(repository, async ({ restored }) => restored, { note });
}

/** The repository, once it is whole again. */
export async function openRestored(
  workingDirectory: string,
  note: (sentence: string) => void,
): Promise<Repository> {
  const found = await findRepository(workingDirectory);
  if (!(await needsRestoring(found))) return found;
  await restoreRepository(found, note);
  return openRepository(workingDirectory);
}

export async function restore(workingDirectory: string): Promise<Restored & { notes: string[] }> {
  const notes: string[] = [];
  const repository = await findRepository(workingDirectory);
  return { ...(await restoreRepository(repository, (note) => notes.push(note))), notes };
}
