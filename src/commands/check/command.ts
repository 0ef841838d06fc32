import type { Command } from 'commander';
import { localChange } from '../../changes/local.js';
import { UserError } from '../../model/errors.js';
import { asShard } from '../../model/report.js';
import { addFlags } from '../../options/flags.js';
import { isFolder } from '../../system/files.js';
import { tryGit } from '../../system/git.js';
import { check } from './run.js';
import { readCommandOptions } from '../shared/configuration.js';
import { consoleHost } from '../shared/console.js';
import { list } from './list.js';
import { printReport } from '../shared/print.js';
import {
  prepareReportFolder,
  writeReportFiles,
  type ReportContext,
} from '../shared/report-files.js';

const EXAMPLES = `
Examples:
  bugbait                                 check this branch, or the uncommitted work
  bugbait --base main --cmd "pytest -q"   name the base and the test command
  bugbait --list                          show the mutants and run nothing

Exit codes: 0 passed, 1 bugs got through, 2 set-up problem, 3 incomplete.`;

async function headOf(folder: string): Promise<string | undefined> {
  return isFolder(folder) ? tryGit(folder, ['rev-parse', '--verify', 'HEAD']) : undefined;
}

/** `bugbait` with no command name. */
export function defineCheck(program: Command): void {
  addFlags(program)
    .addHelpText('after', EXAMPLES)
    .action(async () => {
      const options = await readCommandOptions(program);
      if (options.shard && options.list) {
        throw new UserError(
          '--list cannot show a shard, whose share depends on a run of the tests. Leave --shard out.',
        );
      }
      if (options.shard && !options.reportDir && !options.json) {
        throw new UserError(
          'A shard gives no verdict, so keep its report for bugbait merge: add --report-dir or --json.',
        );
      }
      if (options.reportDir) prepareReportFolder(options.reportDir);
      const change = localChange(options.base);
      const host = consoleHost();
      const context: ReportContext = {};
      const found = await (options.list
        ? list(options, change, host)
        : check(options, change, host, context));
      host.close();
      // Only a report that may be merged is worth another start of git.
      const commit =
        options.shard || options.reportDir ? await headOf(options.workingDirectory) : undefined;
      const report = asShard({ ...found, commit }, options.shard);
      if (options.reportDir) writeReportFiles(report, options.reportDir, context);
      printReport(report, options);
    });
}
