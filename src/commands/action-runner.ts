// What the action says to the runner: the log, the outputs and the job summary.
import { randomUUID } from 'node:crypto';
import * as core from '@actions/core';
import type { Host } from '../model/host.js';
import type { Report } from '../model/report.js';
import { renderMarkdown } from '../report/markdown.js';

/** The runner drops a summary over 1 MiB. */
const SUMMARY_BYTES = 1_000_000;
const PROGRESS_MILLISECONDS = 10_000;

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
