import { errorReport, type Report } from '../../model/report.js';
import { readOptions } from '../../options/parse.js';
import type { Options } from '../../options/table.js';
import type { InputReader } from './step-environment.js';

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

function readOnly(input: InputReader, names: string[]): Options {
  return readOptions('action', (name) => (names.includes(name) ? input(name) : undefined));
}

function isValid(input: InputReader, name: string): boolean {
  try {
    readOnly(input, [name]);
    return true;
  } catch {
    return false;
  }
}

export function readInputs(input: InputReader): { options: Options; refusal?: Report } {
  try {
    return { options: readOptions('action', input) };
  } catch (error) {
    const valid = DESTINATION.filter((name) => isValid(input, name));
    return { options: readOnly(input, valid), refusal: errorReport(error) };
  }
}
