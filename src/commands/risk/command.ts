import type { Command } from 'commander';
import { UserError } from '../../model/errors.js';
import { errorReport } from '../../model/report.js';
import { addFlags, rewordFlags, RUN_FLAGS } from '../../options/flags.js';
import { readValue } from '../../options/parse.js';
import { choice, text, wholeNumber, type ValueType } from '../../options/values.js';
import { renderJson } from '../../report/json.js';
import { renderRiskComment } from './report/comment.js';
import { renderRiskSarif } from './report/sarif.js';
import { renderRiskTable } from './report/table.js';
import { readCommandOptions } from '../shared/configuration.js';
import { consoleHost } from '../shared/console.js';
import { printReport } from '../shared/print.js';
import { risk } from './run.js';
import { DEFAULT_MAX } from './trials.js';

const EXAMPLES = `
Examples:
  bugbait risk --top 10                   run the tests and some mutants, then rank
  bugbait risk --coverage lcov.info --mutation-report report.json --fail-above

Exit codes: 0 ranked, 2 set-up problem. With --fail-above: 1 a function is above the threshold,
3 none is known to be, but unknown coverage, untried mutants or a stale report leave one undecided.`;

const RENDERERS = {
  table: renderRiskTable,
  json: renderJson,
  sarif: renderRiskSarif,
  'pr-comment': renderRiskComment,
};

const FORMAT = choice('table', 'json', 'sarif', 'pr-comment');

const score: ValueType<number> = {
  expected: 'a number, 0 or more',
  parse: (value) => (/^\d{1,15}(\.\d+)?$/.test(value) ? Number(value) : undefined),
};

async function run(command: Command): Promise<void> {
  const given = command.opts<Record<string, string | undefined>>();
  function own<T>(name: string, type: ValueType<T>, raw = given[name]): T | undefined {
    return raw === undefined ? undefined : readValue(`--${name}`, type, raw.trim());
  }
  const options = {
    ...(await readCommandOptions(command, ['allowPartial'])),
    coverage: own('coverage', text('file')),
    mutationReport: own('mutation-report', text('file'), given.mutationReport),
    top: own('top', wholeNumber) ?? 0,
    min: own('min', score) ?? 0,
    threshold: own('threshold', score) ?? 30,
    failAbove: Boolean(given.failAbove),
    detailed: Boolean(given.detailed),
  };
  const chosen = own('format', FORMAT) ?? (options.json ? 'json' : 'table');
  if (options.json && chosen !== 'json')
    throw new UserError(`Give either --json or --format ${chosen}.`);
  const host = consoleHost();
  const report = await risk(options, host).finally(host.close);
  process.stdout.write(RENDERERS[chosen](report));
  process.exitCode = report.exitCode;
}

export function defineRisk(program: Command): void {
  const command = program
    .command('risk')
    .description('Rank functions by complexity, coverage and surviving mutants (CRAP).')
    .option('--coverage <file>', 'An LCOV file or Go profile. (a probe run)')
    .option('--mutation-report <file>', "bugbait's report.json or Gremlins' JSON. (a run)")
    .option('--top <n>', 'List only the riskiest, and all untrusted functions; 0 for all. (0)')
    .option('--min <score>', 'List only functions from this score, and all untrusted ones. (0)')
    .option('--threshold <score>', 'The highest acceptable effective CRAP. (30)')
    .option('--fail-above', 'Fail if any function is above the threshold, listed or not.')
    .option('--detailed', "List each function's surviving mutants.")
    .option(`--format <${FORMAT.placeholder}>`, 'What to print. (table)');
  addFlags(command, [...RUN_FLAGS, 'max', 'allowPartial', 'isolate', 'cacheDir', 'seed', 'json']);
  rewordFlags(command, { '--max': `Most mutants to run; 0 for all. (${DEFAULT_MAX})` })
    .addHelpText('after', EXAMPLES)
    .action(() =>
      run(command).catch((error: unknown) => {
        const { json, format: chosen } = command.opts();
        printReport(errorReport(error), { json: json || chosen === 'json' });
      }),
    );
}
