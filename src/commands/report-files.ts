import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../model/errors.js';
import type { Report } from '../model/report.js';

export function renderJson(report: Report): string {
  return `${JSON.stringify(report, null, 2)}\n`;
}

/** Writes the report into `reportDir`, or a new temporary folder, and gives the JSON's path. */
export function writeReportFiles(report: Report, reportDir: string | undefined): string {
  try {
    const folder =
      reportDir ?? mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'bugbait-report-'));
    mkdirSync(folder, { recursive: true });
    const path = resolve(folder, 'report.json');
    writeFileSync(path, renderJson(report));
    return path;
  } catch (error) {
    throw new UserError(
      `Could not write the report. Set report-dir to a folder that can be written. ${messageOf(error)}`,
    );
  }
}
