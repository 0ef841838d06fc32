import { failure } from '../run.js';
import { tally } from './support.js';

export const extensions = ['.py'];
export const scope = 'changed lines';

export async function measure({ base, cmd, run, options: { max } }) {
  // It runs the whole command for each mutant, so it gets bugbait's cap.
  const cap = max === '0' ? [] : ['--max-mutants', max ?? '50'];
  const result = await run([cmd, '--base', base, '--jobs', '1', '--json', ...cap]);
  if (result.code !== 0) throw failure('It', result);
  const results = result.stdout.startsWith('{') ? JSON.parse(result.stdout).results : [];
  return tally(
    result,
    results.map(({ status }) => status),
    [],
  );
}
