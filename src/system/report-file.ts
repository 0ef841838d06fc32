import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../model/errors.js';
import type { Part } from '../model/merge.js';
import type { Report } from '../model/report.js';
import { MOST_SHARDS } from '../model/shard.js';
import { readJsonFile } from './json-file.js';

const FILE_MEGABYTES = 32;
const TOTAL_MEGABYTES = 512;
const MOST_FILES = 2 * MOST_SHARDS;

/** Reads an untrusted `report.json`. Only its shape is checked: its counts and result may lie. */
export async function readReport(path: string): Promise<Report> {
  const { reportSchema } = await import('../model/report-schema.js');
  return readJsonFile(path, {
    name: 'a bugbait report',
    schema: reportSchema,
    megabytes: FILE_MEGABYTES,
    remedy: 'Give the report.json that bugbait wrote to its report-dir.',
  });
}

/** Every `report.json` below `folder`. An artifact's links could lead anywhere, so none is followed. */
export function findReports(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return findReports(path);
      return entry.isFile() && entry.name === 'report.json' ? [path] : [];
    })
    .sort();
}

export async function readReports(paths: string[]): Promise<Part[]> {
  const sizeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const bytes = paths.reduce((sum, path) => sum + sizeOf(path), 0);
  if (paths.length > MOST_FILES || (paths.length > 1 && bytes > TOTAL_MEGABYTES * 2 ** 20)) {
    throw new UserError(
      `The reports are over the limit of ${MOST_FILES} files or ${TOTAL_MEGABYTES} MB together. Merge the reports of one run only.`,
    );
  }
  const parts: Part[] = [];
  for (const path of paths) parts.push({ path, report: await readReport(path) });
  return parts;
}
