import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { failure } from '../run.js';
import { tally } from './support.js';

export const extensions = ['.go'];
export const scope = "changed lines, tests of the mutant's package";

export async function measure({ base, copy, run }) {
  const report = join(copy, 'bench.report.json');
  // By default a mutant gets three times the coverage run, which a rebuild alone can exceed.
  const patience = ['--timeout-coefficient', '10'];
  const result = await run([
    'unleash',
    '--diff',
    base,
    '--workers',
    '1',
    ...patience,
    '-o',
    report,
  ]);
  if (result.timedOut || !existsSync(report)) throw failure('It', result);
  const statuses = JSON.parse(readFileSync(report, 'utf8'))
    .files.flatMap(({ mutations }) => mutations.map(({ status }) => status))
    // It also lists the mutants outside the diff.
    .filter((status) => status !== 'SKIPPED');
  return tally(result, statuses, ['NOT COVERED', 'NOT VIABLE']);
}
