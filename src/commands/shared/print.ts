import type { Report } from '../../model/report.js';
import type { Options } from '../../options/table.js';
import { workflowCommands } from '../../report/annotations.js';
import { renderJson } from '../../report/json.js';
import { renderList, renderTerminal } from '../../report/terminal.js';
import { wantsColor } from './console.js';

export type OutputOptions = Partial<Pick<Options, 'json' | 'all' | 'github' | 'list'>>;

/** Prints a report as the flags ask, and sets the exit code. Errors go to stderr. */
export function printReport(
  report: Report,
  { json, all = false, github, list }: OutputOptions,
): void {
  const { stdout, stderr } = process;
  if (report.result === 'error') stderr.write(renderTerminal(report, { all, color: false }));
  if (json) stdout.write(renderJson(report));
  else if (report.result !== 'error') {
    stdout.write(
      list ? renderList(report) : renderTerminal(report, { all, color: wantsColor(stdout) }),
    );
  }
  // The runner reads commands from both streams, so the JSON can stay alone on stdout.
  if (github && (!report.shard || report.result === 'error'))
    for (const line of workflowCommands(report)) (json ? stderr : stdout).write(`${line}\n`);
  process.exitCode = report.exitCode;
}
