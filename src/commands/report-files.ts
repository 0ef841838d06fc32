import { accessSync, constants, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import type { Report } from '../model/report.js';

export function renderJson(report: Report): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

function writing<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new UserError(
      `Could not write the report. Set report-dir to a folder that can be written. ${messageOf(error)}`,
    );
  }
}

/** Makes `reportDir`, or a new temporary folder. Called early, it spares a run that could not be saved. */
export function prepareReportFolder(reportDir: string | undefined): string {
  return writing(() => {
    const folder =
      reportDir ?? mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'bugbait-report-'));
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  });
}

/** Writes the report's files, and gives the JSON's path. */
export function writeReportFiles(report: Report, reportDir: string | undefined): string {
  const path = resolve(prepareReportFolder(reportDir), 'report.json');
  writing(() => writeFileSync(path, renderJson(report)));
  return path;
}
