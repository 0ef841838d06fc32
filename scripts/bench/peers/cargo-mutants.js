import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'shell-quote';
import { gitIn } from '../../../__tests__/support/environment.js';
import { failure } from '../run.js';
import { tally } from './support.js';

export const extensions = ['.rs'];
export const scope = 'changed lines and their functions';

/** All caught, some missed, some timed out. */
const FINISHED = [0, 2, 3];

export async function measure({ base, cmd, copy, run }) {
  const [program, task, ...args] = parse(cmd);
  if (program !== 'cargo' || task !== 'test' || args.some((word) => typeof word !== 'string')) {
    throw new Error('It needs a test command that is one call of cargo test.');
  }
  const diff = join(copy, 'bench.diff');
  writeFileSync(diff, gitIn(copy)('diff', '--merge-base', base));
  // In place it has one worker and the warm target folder. By default it would build from nothing.
  const result = await run(['mutants', '--in-diff', diff, '--in-place', '--', ...args]);
  if (result.timedOut || !FINISHED.includes(result.code)) throw failure('It', result);
  const report = join(copy, 'mutants.out/outcomes.json');
  const outcomes = existsSync(report) ? JSON.parse(readFileSync(report, 'utf8')).outcomes : [];
  const statuses = outcomes.filter(({ scenario }) => scenario.Mutant).map(({ summary }) => summary);
  return tally(result, statuses, ['Unviable']);
}
