import type { Report } from './report.js';

/** A report to merge, and the file that it came from. */
export interface Part {
  path: string;
  report: Report;
}
