import {
  accessSync,
  constants,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { messageOf, UserError } from '../../model/errors.js';
import type { Report } from '../../model/report.js';
import { renderGremlins } from '../../report/gremlins.js';
import { renderHtml } from '../../report/html.js';
import { renderJson } from '../../report/json.js';
import { listingsOf, type Sources } from '../../report/listing.js';
import { renderMarkdown } from '../../report/markdown.js';
import { renderSarif } from '../../report/sarif.js';
import { renderStryker } from '../../report/stryker.js';
import { assetPath } from '../../system/assets.js';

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

/** What a check knows besides its report. Merged reports come without. */
export interface ReportContext {
  sources?: Sources;
  /** The address that a file's path is appended to for a permalink. */
  blobUrl?: string;
}

function renderings(report: Report, { sources, blobUrl }: ReportContext): Record<string, string> {
  const listings = listingsOf(report, sources);
  const viewer = readFileSync(assetPath('viewer/mutation-test-elements.js'), 'utf8');
  return {
    'report.json': renderJson(report),
    'report.md': renderMarkdown(report, { limit: Infinity, blobUrl }),
    'report.html': renderHtml(report, listings, viewer),
    'report.sarif': renderSarif(report),
    'stryker.json': renderStryker(report, listings),
    'gremlins.json': renderGremlins(report),
  };
}

/** Writes the report's files, and gives the JSON's path. */
export function writeReportFiles(
  report: Report,
  reportDir: string | undefined,
  context: ReportContext = {},
): string {
  const folder = prepareReportFolder(reportDir);
  writeFiles(folder, renderings(report, context));
  return resolve(folder, 'report.json');
}

export function writeFiles(folder: string, texts: Record<string, string>): void {
  const files = Object.entries(texts);
  writing(() => {
    // All go first, so that a failed write leaves no mix of two runs and no link is written through.
    for (const [name] of files) rmSync(join(folder, name), { force: true });
    for (const [name, text] of files) writeFileSync(join(folder, name), text);
  });
}
