import type { Command } from 'commander';
import { localChange } from '../changes/local.js';
import { addFlags, readFlags } from '../options/flags.js';
import { check } from './check.js';
import { consoleHost } from './console.js';
import { list } from './list.js';
import { printReport } from './print.js';
import { prepareReportFolder, writeReportFiles, type ReportContext } from './report-files.js';

const EXAMPLES = `
Examples:
  bugbait                                 check this branch, or the uncommitted work
  bugbait --base main --cmd "pytest -q"   name the base and the test command
  bugbait --list                          show the mutants and run nothing

Exit codes: 0 passed, 1 bugs got through, 2 set-up problem, 3 incomplete.`;

/** `bugbait` with no command name. */
export function defineCheck(program: Command): void {
  addFlags(program)
    .addHelpText('after', EXAMPLES)
    .action(async () => {
      const options = readFlags(program);
      if (options.reportDir) prepareReportFolder(options.reportDir);
      const change = localChange(options.base);
      const host = consoleHost();
      const context: ReportContext = {};
      const report = await (options.list
        ? list(options, change, host)
        : check(options, change, host, context));
      host.close();
      if (options.reportDir) writeReportFiles(report, options.reportDir, context);
      printReport(report, options);
    });
}
