// What the action says to the runner: the log, the outputs and the job summary.
import { randomUUID } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import * as core from '@actions/core';
import type { Host } from '../../model/host.js';
import type { Report } from '../../model/report.js';
import { renderMarkdown } from '../../report/markdown.js';
import { tryGit } from '../../system/git.js';

/** The runner drops a summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const PROGRESS_MILLISECONDS = 10_000;

/**
 * In a container, git refuses the checkout because another user owns it. This trusts that one
 * folder, for this process and its children, and writes no configuration.
 */
export async function trustCheckout(): Promise<void> {
  const { env } = process;
  if (!env.GITHUB_WORKSPACE) return;
  const workspace = resolve(env.GITHUB_WORKSPACE);
  let folder = resolve(workspace, core.getInput('working-directory'));
  while (!existsSync(join(folder, '.git'))) {
    if (folder === workspace || folder === dirname(folder)) return;
    folder = dirname(folder);
  }
  if (relative(workspace, folder).split(sep)[0] === '..') return;
  // A missing git is reported by the step itself.
  if (await tryGit(folder, ['rev-parse', '--git-dir']).catch(() => true)) return;
  const index = Number(env.GIT_CONFIG_COUNT ?? 0);
  env[`GIT_CONFIG_KEY_${index}`] = 'safe.directory';
  env[`GIT_CONFIG_VALUE_${index}`] = realpathSync.native(folder).replaceAll(sep, '/');
  env.GIT_CONFIG_COUNT = String(index + 1);
}

/** Runs `work` while the runner takes nothing that is printed for a workflow command. */
export async function withCommandsStopped<T>(work: () => Promise<T>): Promise<T> {
  const token = randomUUID();
  core.info(`::stop-commands::${token}`);
  try {
    return await work();
  } finally {
    core.info(`::${token}::`);
  }
}

/** Prints users' text as it is, so it is for use inside `withCommandsStopped`. */
export function runnerHost(signal: AbortSignal): Host {
  let lastShown = Date.now();
  return {
    signal,
    log: core.info,
    progress({ done, total, secondsLeft }) {
      if (done === total || Date.now() - lastShown < PROGRESS_MILLISECONDS) return;
      lastShown = Date.now();
      const left = secondsLeft === undefined ? '' : `, about ${Math.ceil(secondsLeft)} s left`;
      core.info(`${done}/${total} mutants tried${left}`);
    },
  };
}

export function setOutputs(report: Report, reportPath: string): void {
  const { result, caught, missed, unreached, score } = report;
  const outputs = { result, caught, missed, unreached, score: score ?? '', report: reportPath };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export async function writeSummary(report: Report, blobUrl?: string): Promise<void> {
  await core.summary.addRaw(renderMarkdown(report, { limit: SUMMARY_BYTES, blobUrl })).write();
}
