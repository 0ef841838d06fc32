import { resolve } from 'node:path';
import type { Command } from 'commander';
import { withFindings } from '../../findings/group.js';
import { UserError } from '../../model/errors.js';
import type { Part } from '../../model/merge.js';
import { mergeReports } from './run.js';
import { addFlags } from '../../options/flags.js';
import { printableLine } from '../../report/printable.js';
import { isFolder } from '../../system/files.js';
import { findReports, readReports } from '../../system/report-file.js';
import { readCommandOptions } from '../shared/configuration.js';
import { printReport } from '../shared/print.js';
import { writeReportFiles } from '../shared/report-files.js';

const GATE = ['allowPartial', 'failOnMissed', 'allowUnreached', 'minScore'] as const;
const OUTPUT = ['reportDir', 'json', 'all', 'github'] as const;

const EXAMPLES = `
Example:
  bugbait --shard 1/2 --report-dir reports/1
  bugbait --shard 2/2 --report-dir reports/2
  bugbait merge reports

Exit codes: 0 passed, 1 bugs got through, 2 a bad or failed report, 3 incomplete.`;

/** Leaves out an earlier merge's result: one that this merge will replace, or one beside its parts. */
async function readParts(paths: string[], reportDir?: string): Promise<Part[]> {
  const found = await readReports(
    paths.flatMap((path) => (isFolder(path) ? findReports(path) : path)),
  );
  const output = found.find(
    ({ path }) => reportDir && resolve(path) === resolve(reportDir, 'report.json'),
  );
  if (output && !output.report.merged) {
    throw new UserError(`The result would replace ${output.path}. Give another --report-dir.`);
  }
  const hasParts = found.some(({ report }) => !report.merged);
  return found.filter(
    (part) => paths.includes(part.path) || !part.report.merged || !(hasParts || part === output),
  );
}

export function defineMerge(program: Command): void {
  const command = program
    .command('merge')
    .description("Join shards' reports into one verdict.")
    .argument('<report...>', 'report files, or folders to search for report.json');
  addFlags(command, [...GATE, ...OUTPUT])
    .addHelpText('after', EXAMPLES)
    .action(async (paths: string[]) => {
      const options = await readCommandOptions(command, ['reportDir']);
      const joined = mergeReports(await readParts(paths, options.reportDir), options);
      const report = { ...joined, mutants: withFindings(joined.mutants) };
      for (const note of report.notes) process.stderr.write(`${printableLine(note)}\n`);
      if (options.reportDir) writeReportFiles(report, options.reportDir);
      printReport(report, options);
    });
}
