import * as core from '@actions/core';
import { errorReport, type Report } from '../../model/report.js';
import { readOptions } from '../../options/parse.js';
import type { Options } from '../../options/table.js';

/** The inputs that say where a report goes, even the report that another input is bad. */
const DESTINATION = [
  'github-token',
  'comment',
  'check-name',
  'working-directory',
  'report-dir',
  'shard',
  'mode',
];

function readOnly(names: string[]): Options {
  return readOptions('action', (name) => (names.includes(name) ? core.getInput(name) : undefined));
}

function isValid(name: string): boolean {
  try {
    readOnly([name]);
    return true;
  } catch {
    return false;
  }
}

export function readInputs(): { options: Options; refusal?: Report } {
  try {
    return { options: readOptions('action', (name) => core.getInput(name)) };
  } catch (error) {
    return { options: readOnly(DESTINATION.filter(isValid)), refusal: errorReport(error) };
  }
}
