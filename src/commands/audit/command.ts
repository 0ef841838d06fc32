import type { Command } from 'commander';
import { addFlags, rewordFlags, RUN_FLAGS } from '../../options/flags.js';
import { readValue } from '../../options/parse.js';
import { choice } from '../../options/values.js';
import { renderAuditMarkdown, renderAuditTerminal } from './report/render.js';
import { renderJson } from '../../report/json.js';
import { readCommandOptions } from '../shared/configuration.js';
import { consoleHost, wantsColor } from '../shared/console.js';
import { prepareReportFolder, writeFiles } from '../shared/report-files.js';
import { audit } from './run.js';

const DEFAULT_MINUTES = 5;
const FORMAT = choice('text', 'markdown', 'json');

/** Shared flags that mean something else here. */
const HELP = {
  '--working-directory': 'Where the command runs. Only files below it are audited. (.)',
  '--budget': `Time for the whole audit. What is left over is not assessed. (${DEFAULT_MINUTES}m)`,
  '--seed': 'Chooses another sample of mutants, and other shuffles. (0)',
  '--report-dir': 'Also write audit.json and audit.md here. (none)',
  '--all': 'Shorten no list, and show the functions that each test reaches.',
};

const EXAMPLES = `
Example:
  bugbait audit --budget 10m --report-dir audit

Exit codes: 0 audited, whatever was found; 2 set-up problem, such as failing tests;
3 cancelled, or no mutant was judged.`;

export function defineAudit(program: Command): void {
  const command = program
    .command('audit')
    .description('Examine the whole test suite, in a disposable copy and within a budget.');
  addFlags(command, [...RUN_FLAGS, 'operators', 'seed', 'reportDir', 'json', 'all']);
  rewordFlags(command, HELP)
    .option(`--format <${FORMAT.placeholder}>`, 'What to print. (text)')
    .addHelpText('after', EXAMPLES)
    .action(async (own: { format?: string }) => {
      const options = await readCommandOptions(command, ['budget', 'reportDir']);
      const format = readValue('--format', FORMAT, own.format ?? 'text');
      const folder = options.reportDir && prepareReportFolder(options.reportDir);
      const host = consoleHost();
      const budget = options.budget ?? DEFAULT_MINUTES * 60;
      const found = await audit(options, budget, host).finally(host.close);

      const { stdout } = process;
      if (options.json || format === 'json') stdout.write(renderJson(found));
      else if (format === 'markdown') stdout.write(renderAuditMarkdown(found, options.all));
      else stdout.write(renderAuditTerminal(found, { ...options, color: wantsColor(stdout) }));
      if (folder)
        writeFiles(folder, {
          'audit.json': renderJson(found),
          'audit.md': renderAuditMarkdown(found, true),
        });
      process.exitCode = found.exitCode;
    });
}
