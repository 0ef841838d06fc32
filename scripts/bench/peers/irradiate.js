import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { pytestArguments, sourceRoots, tallyReport } from './support.js';

export const extensions = ['.py'];
export const scope = 'changed functions';

export async function measure({ base, cmd, program, copy, files, run }) {
  const report = join(copy, 'irradiate-report.json');
  const python = join(dirname(realpathSync(program)), 'python');
  // It always names a test path to pytest, so the command's first path takes that place.
  const args = pytestArguments(cmd);
  const isPath = (word, at) => existsSync(join(copy, word)) && !args[at - 1]?.startsWith('--');
  const first = args.findIndex(isPath);
  const tests = args[first] ?? (existsSync(join(copy, 'tests')) ? 'tests' : '.');
  const command = [
    ...['run', ...sourceRoots(files), '--diff', base, '--workers', '1', '--tests-dir', tests],
    ...['--report', 'json', '--output', report],
    ...(existsSync(python) ? ['--python', python] : []),
    ...args.filter((_, at) => at !== first).map((word) => `--pytest-args=${word}`),
  ];
  // An editable install points at the checkout, where the files that it patches would go unseen.
  const PYTHONPATH = [join(copy, 'src'), copy].join(delimiter);
  return tallyReport(await run(command, { PYTHONPATH }), report);
}
