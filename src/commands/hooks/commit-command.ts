import type { Command } from 'commander';
import { stagedChange } from '../../changes/staged.js';
import { check } from '../check/run.js';
import { readCommandOptions } from '../shared/configuration.js';
import { consoleHost } from '../shared/console.js';
import { printReport } from '../shared/print.js';
import { addHookFlags } from './flags.js';

const EXAMPLES = `
Example:
  bugbait commit-hook --cmd "pytest -q"   check the staged files against HEAD

Exit codes: 0 passed, 1 bugs got through, 2 set-up problem, 3 incomplete.`;

export function defineCommitHook(program: Command): void {
  const command = program
    .command('commit-hook')
    .description('Check what is being committed. This is what pre-commit runs.');
  // Isolated, because on Ctrl-C pre-commit puts unstaged edits back without waiting for us.
  const defaults = { max: '20', allowPartial: true, isolate: true } as const;
  addHookFlags(command, ['allowPartial', 'failOnMissed', 'all'], defaults)
    .addHelpText('after', EXAMPLES)
    .action(async () => {
      const options = await readCommandOptions(command, ['isolate']);
      const host = consoleHost();
      const notes: string[] = [];
      const change = stagedChange((sentence) => {
        notes.push(sentence);
        host.log(sentence);
      });
      const report = await check(options, change, host).finally(host.close);
      printReport({ ...report, notes: [...notes, ...report.notes] }, options);
    });
}
