import { resolve } from 'node:path';
import { CommanderError, type Command } from 'commander';
import { localChange } from '../../changes/local.js';
import { UserError } from '../../model/errors.js';
import { errorReport, isLost, type Report } from '../../model/report.js';
import { weakensTests } from '../check/changed-tests/edits.js';
import { readFlags } from '../../options/flags.js';
import { renderForAgent, shortLine } from '../../report/agent.js';
import { headline } from '../../report/headline.js';
import { openRepository } from '../../system/git.js';
import { check } from '../check/run.js';
import { configuredFor } from '../shared/configuration.js';
import { consoleHost } from '../shared/console.js';
import { addStopFlags, GRACE_SECONDS } from './flags.js';
import { readStopEvent } from './stop-event.js';

const EXAMPLES = `
It reads the Stop event from standard input, and checks the change in the event's cwd.
A given --working-directory is relative to the root of that repository.

Example:
  echo '{"cwd": ".", "stop_hook_active": false}' | bugbait hook --cmd "pytest -q"

Exit code: always 0. It blocks by printing {"decision": "block", "reason": ...}.`;

/** Prints Claude Code's format, in which `systemMessage` is shown to the user and blocks nothing. */
function answer(report: Report): void {
  // No score on the changed lines makes up for a weakened test.
  const blocks = report.result === 'missed' || report.mutants.some(isLost);
  if (report.result === 'passed' && !blocks) return;
  const output =
    blocks && report.stopped !== 'cancelled'
      ? { decision: 'block', reason: renderForAgent(report) }
      : { systemMessage: shortLine(`bugbait did not block. ${headline(report)}`) };
  process.stdout.write(`${JSON.stringify(output)}\n`);
}

async function checkTurn(command: Command): Promise<void> {
  const flags = readFlags(command);
  const event = await readStopEvent();
  if (event.stop_hook_active) return;
  // The agent may have moved to a subfolder, where the test command would not work.
  const workingDirectory = command.getOptionValue('workingDirectory')
    ? resolve((await openRepository(event.cwd)).root, flags.workingDirectory)
    : event.cwd;
  // The budget must fit the time limit that the hook was installed with.
  const fromFile = await configuredFor(command, workingDirectory, ['budget']);
  const options = { ...flags, workingDirectory, ...fromFile };

  const host = consoleHost();
  // Ends whatever outlasts the budget, while there is still time to put the files back.
  const limit = ((options.budget ?? 0) + GRACE_SECONDS) * 1000 - performance.now();
  const stop = new AbortController();
  host.signal.addEventListener('abort', () => stop.abort());
  setTimeout(() => stop.abort(), limit).unref();
  // Against the last commit's parent, a test that this commit brought would not seem weakened.
  const change = localChange(options.base, options.changedTests ? weakensTests : undefined);
  const report = await check({ ...options, allowPartial: true }, change, {
    ...host,
    signal: stop.signal,
  }).finally(host.close);
  answer(report);
}

export function defineStopHook(program: Command): void {
  const command = program
    .command('hook')
    .description('The Claude Code Stop hook: send the agent back, once, to add missing tests.');
  addStopFlags(command)
    .addHelpText('after', EXAMPLES)
    // Claude Code takes exit code 2 for a block, so no error may reach the usual handler.
    .exitOverride(({ exitCode, code, message }) => {
      const cause = message.replace(/^error: |\.$/g, '');
      if (exitCode !== 0) answer(errorReport(new UserError(`${cause}. See bugbait hook --help.`)));
      throw new CommanderError(0, code, message);
    })
    .action(() => checkTurn(command).catch((error: unknown) => answer(errorReport(error))));
}
