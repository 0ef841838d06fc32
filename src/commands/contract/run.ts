// What `check-pair` and `contract` share: their flags, the run and the output.
import type { Command } from 'commander';
import { exitCodeOf, type Pair, type PairResult } from '../../model/bite.js';
import { UserError } from '../../model/errors.js';
import { errorReport } from '../../model/report.js';
import { addFlags, readFlags } from '../../options/flags.js';
import { choice } from '../../options/values.js';
import { defused, renderBiteJson, renderBiteText, renderSentinel } from '../../report/bite.js';
import { consoleHost } from '../shared/console.js';
import { checkPair } from './pair.js';

const FORMAT = choice('text', 'json', 'sentinel');

const HELP = new Map([
  ['--max', 'Most mutants to try for one verifier; 0 for all. (0)'],
  ['--working-directory', 'Where the verifier runs, and what targets are relative to. (.)'],
  ['--all', 'List every mutant that was tried, unreached or waived.'],
]);

export interface Request {
  pairs: Pair[];
  /** List every mutant's outcome. */
  inFull?: boolean;
}

export function addPairFlags(command: Command): Command {
  command
    .option('--require-targets', 'Fail on N/A too.')
    .option(`--format <${FORMAT.placeholder}>`, 'What to print. (text)')
    .option('--root <folder>', 'Another name for --working-directory.');
  addFlags(command, [
    'workingDirectory',
    'max',
    'budget',
    'timeout',
    'memoryLimit',
    'operators',
    'ignoreCalls',
    'engine',
    'isolate',
    'jobs',
    'seed',
    'json',
    'all',
  ]);
  for (const flag of command.options)
    flag.description = HELP.get(flag.long ?? '') ?? flag.description;
  return command;
}

/** The value of an option that has two spellings. */
export function either(spellings: Record<string, string | undefined>): string | undefined {
  const values = new Set(Object.values(spellings).filter((value) => value !== undefined));
  if (values.size > 1)
    throw new UserError(`${Object.keys(spellings).join(' and ')} disagree. Give only one.`);
  return [...values][0];
}

function formatOf({ format, json }: { format?: string; json?: boolean }) {
  const given = either({ '--format': format, '--json': json ? 'json' : undefined }) ?? 'text';
  const parsed = FORMAT.parse(given);
  if (parsed) return parsed;
  throw new UserError(
    `Bad value for --format: expected ${FORMAT.expected}, but got ${JSON.stringify(given)}.`,
  );
}

async function run(command: Command, readRequest: () => Request | Promise<Request>): Promise<void> {
  const given = command.opts();
  const format = formatOf(given);
  const flags = readFlags(command);
  const folder = either({ '--root': given.root, '--working-directory': given.workingDirectory });
  // DEAD needs every reached mutant, so there is no limit unless one is asked for.
  const options = { ...flags, max: given.max ? flags.max : 0, workingDirectory: folder ?? '.' };
  const { pairs, inFull = options.all } = await readRequest();

  const terminal = consoleHost();
  const log = (line: string) => terminal.log(defused(line));
  // A wave's progress says nothing about the whole.
  const host = { ...terminal, log, progress: () => undefined };
  const results: PairResult[] = [];
  for (const pair of pairs) {
    if (pairs.length > 1) log(`Item ${results.length + 1} of ${pairs.length}: ${pair.id}`);
    const result = await checkPair(pair, options, host);
    if (result.verdict === 'BLOCKED') log(`Blocked: ${result.detail}`);
    for (const line of result.output?.trimEnd().split('\n') ?? []) log(`  | ${line}`);
    results.push(result);
  }

  const exitCode = exitCodeOf(results, given.requireTargets === true);
  const render = {
    text: () => renderBiteText(results, inFull),
    json: () => renderBiteJson(results, exitCode),
    sentinel: () => renderSentinel(results, exitCode),
  };
  process.stdout.write(render[format]());
  process.exitCode = exitCode;
}

/** Checks the pairs and prints the result. A reader of JSON gets JSON for an error too. */
export async function runPairs(
  command: Command,
  readRequest: () => Request | Promise<Request>,
): Promise<void> {
  await run(command, readRequest).catch((error: unknown) => {
    const { message, output, exitCode } = errorReport(error);
    const { json, format } = command.opts();
    process.stderr.write(
      defused(`${[`bugbait: ${message}`, output].filter(Boolean).join('\n')}\n`),
    );
    if (json || format === 'json') process.stdout.write(renderBiteJson([], exitCode, message));
    process.exitCode = exitCode;
  });
}
