// Checks the pairs of `check-pair` or `contract`, and prints the result.
import type { Command } from 'commander';
import { exitCodeOf, type Pair, type PairResult } from './verdict.js';
import { errorReport } from '../../model/report.js';
import { readFlags } from '../../options/flags.js';
import { defused, renderBiteJson, renderBiteText, renderSentinel } from './render.js';
import { configuredFor } from '../shared/configuration.js';
import { consoleHost } from '../shared/console.js';
import { either, formatOf } from './flags.js';
import { checkPair } from './pair.js';

export interface Request {
  pairs: Pair[];
  /** List every mutant's outcome. */
  inFull?: boolean;
}

async function run(command: Command, readRequest: () => Request | Promise<Request>): Promise<void> {
  const given = command.opts();
  const format = formatOf(given);
  const folder = either({ '--root': given.root, '--working-directory': given.workingDirectory });
  const workingDirectory = folder ?? '.';
  const fromFile = await configuredFor(command, workingDirectory, [
    'max',
    'budget',
    'workingDirectory',
  ]);
  const options = { ...readFlags(command), ...fromFile, workingDirectory };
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
