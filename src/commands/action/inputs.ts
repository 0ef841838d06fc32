import { resolve } from 'node:path';
import { errorReport, type Report } from '../../model/report.js';
import { readOptions } from '../../options/parse.js';
import { optionsOf, type OptionKey, type Options } from '../../options/table.js';
import { configured } from '../shared/configuration.js';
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

async function withConfiguration(input: InputReader): Promise<Options> {
  const options = readOptions('action', input);
  // This job has the token that writes, and what is checked out there may be a fork's.
  if (options.mode === 'publish') return options;
  const start = resolve(process.env.GITHUB_WORKSPACE ?? '', options.workingDirectory);
  const isOpen = (key: OptionKey) => optionsOf().some((one) => one.key === key && !input(one.name));
  // With its own base, a pull request could hide all that it changes, also the edit to the file.
  return { ...options, ...(await configured(start, (key) => key !== 'base' && isOpen(key))) };
}

export async function readInputs(
  input: InputReader,
): Promise<{ options: Options; refusal?: Report }> {
  try {
    return { options: await withConfiguration(input) };
  } catch (error) {
    const valid = DESTINATION.filter((name) => isValid(input, name));
    return { options: readOnly(input, valid), refusal: errorReport(error) };
  }
}
