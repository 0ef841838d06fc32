import type { Command } from 'commander';
import { addFlags } from '../../options/flags.js';
import { renderReplay } from '../../report/terminal.js';
import { readCommandOptions } from '../shared/configuration.js';
import { consoleHost, wantsColor } from '../shared/console.js';
import { printReport } from '../shared/print.js';
import { replay } from './run.js';

const EXAMPLES = `
Example:
  bugbait replay 3fa9c1e2 --cmd "pytest -q"   see whether a new test catches this bug

Exit codes: 0 caught, 1 missed or unreached, 2 set-up problem, 3 no test judged it.`;

export function defineReplay(program: Command): void {
  const command = program
    .command('replay')
    .argument('<id>', 'from the comment, the JSON or --list')
    .description("Run one mutant again, and show its diff and the tests' output.");
  addFlags(command, [
    'cmd',
    'workingDirectory',
    'include',
    'ignoreCalls',
    'timeout',
    'memoryLimit',
    'isolate',
    'json',
  ])
    .addHelpText('after', EXAMPLES)
    .action(async (id: string) => {
      const options = await readCommandOptions(command);
      const host = consoleHost();
      const report = await replay(id, options, host).finally(host.close);
      if (options.json || report.result === 'error') return printReport(report, options);
      process.stdout.write(renderReplay(report, wantsColor(process.stdout)));
      process.exitCode = report.exitCode;
    });
}
