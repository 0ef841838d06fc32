import type { Report } from '../model/report.js';
import { readJsonFile } from './json-file.js';

/** Reads an untrusted `report.json`. Only its shape is checked: its counts and result may lie. */
export async function readReport(path: string): Promise<Report> {
  const { reportSchema } = await import('../model/report-schema.js');
  return readJsonFile(path, {
    name: 'a bugbait report',
    schema: reportSchema,
    megabytes: 32,
    remedy: 'Give the report.json that bugbait wrote to its report-dir.',
  });
}
