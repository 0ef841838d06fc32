// `mode: publish`. It starts no program and needs no checkout.
import { join, sep } from 'node:path';
import * as core from '@actions/core';
import { unaccepted, withRows } from '../../findings/accept.js';
import { withFindings } from '../../findings/group.js';
import type { WorkflowEvent } from '../../github/event.js';
import { UserError } from '../../model/errors.js';
import { mergeReports } from '../merge/run.js';
import type { Report } from '../../model/report.js';
import type { Options } from '../../options/table.js';
import { isFolder } from '../../system/files.js';
import { findReports, readReports } from '../../system/report-file.js';

/** Apart from the reports that were read, so that a second run neither reads it nor lacks them. */
export function mergedFolder(reportDir: string): string {
  return join(reportDir, 'bugbait-merged');
}

/** Prints reports' text, so it is for use inside `withCommandsStopped`. */
export async function mergeDownloads(options: Options, event: WorkflowEvent): Promise<Report> {
  const { reportDir } = options;
  if (!reportDir) {
    throw new UserError(
      'mode: publish needs report-dir, the folder that the reports were downloaded to.',
    );
  }
  if (options.shard) throw new UserError('mode: publish joins all shards. Remove its shard input.');
  // With no artifact, the download makes no folder.
  const paths = isFolder(reportDir) ? findReports(reportDir) : [];
  const parts = await readReports(
    paths.filter((path) => !path.startsWith(mergedFolder(reportDir) + sep)),
  );

  // The command records what is checked out, which on a pull request is the merge commit.
  const own = [event.headSha, event.name === 'workflow_run' ? undefined : process.env.GITHUB_SHA];
  for (const { path, report } of parts) {
    if (!report.commit || own.includes(report.commit)) continue;
    throw new UserError(
      `${path} is a report of commit ${report.commit}, not of ${event.headSha}. Download the artifacts of this commit's run.`,
    );
  }
  const joined = mergeReports(parts, options);
  // A fork writes its own report, so only the comments themselves say what was accepted.
  const report = withRows(joined, withFindings(unaccepted(joined.mutants)));
  for (const { path, report: part } of parts) {
    if (!part.commit) report.notes.push(`${path} names no commit, so it may be of another one.`);
  }
  for (const note of report.notes) core.info(note);
  return report;
}
