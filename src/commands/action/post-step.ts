// The action's `post` step, which runs even when the main step was killed.
import { resolve } from 'node:path';
import * as core from '@actions/core';
import { messageOf } from '../../model/errors.js';
import { withholdFromProject } from '../../system/environment.js';
import { findRepository, restoreRepository } from '../restore/run.js';

const STATE = 'unfinished';
const FINISHED = 'no';

export function isPostStep(): boolean {
  return core.getState(STATE) !== '';
}

/** Runs the main step, and leaves word for the post step of whether it ended by itself. */
export async function withPostStep(main: () => Promise<number>): Promise<number> {
  // Publishing plants nothing, and must start no git among downloaded files.
  const plants = core.getInput('mode') !== 'publish';
  const workspace = process.env.GITHUB_WORKSPACE ?? '';
  core.saveState(STATE, plants ? resolve(workspace, core.getInput('working-directory')) : FINISHED);
  const exitCode = await main();
  core.saveState(STATE, FINISHED);
  return exitCode;
}

/** Fails only when a file may still hold a planted bug. */
export async function runPostStep(): Promise<number> {
  const folder = core.getState(STATE);
  if (folder === FINISHED) return 0;
  // Restoring may install the project again.
  withholdFromProject([`STATE_${STATE}`, `STATE_${STATE.toUpperCase()}`]);
  try {
    const repository = await findRepository(folder);
    const { conflicts } = await restoreRepository(repository, (note) => core.warning(note));
    return conflicts.length > 0 ? 2 : 0;
  } catch (error) {
    core.warning(`Nothing was restored: ${messageOf(error)}`);
    return 0;
  }
}
