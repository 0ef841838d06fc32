import { resolve } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../model/errors.js';
import { readFlags } from '../../options/flags.js';
import { optionsOf } from '../../options/table.js';
import { renderJson } from '../../report/json.js';
import { printable } from '../../report/printable.js';
import { openRepository } from '../../system/git.js';
import { configuredFor } from '../shared/configuration.js';
import { commandLine, hookShell } from './command-line.js';
import { addStopFlags, GRACE_SECONDS } from './flags.js';

const EXAMPLES = `
Run it in the folder where you start Claude Code. The hook gets the options given here.

Example:
  bugbait install-hook --cmd "pytest -q" --min-score 0.9

Exit codes: 0 installed, 2 a bad option or settings file, and nothing was written.`;

function hookArguments(given: Record<string, unknown>): string[] {
  return optionsOf('cli').flatMap(({ key, name }) => {
    const value = given[key];
    if (key === 'json' || value === undefined || value === false) return [];
    return value === true ? [`--${name}`] : [`--${name}`, String(value)];
  });
}

export function defineInstallHook(program: Command): void {
  const command = program
    .command('install-hook')
    .description("Add bugbait's Stop hook to Claude Code's settings.")
    .option('--settings <file>', 'The settings file to edit.', '.claude/settings.json');
  addStopFlags(command)
    .addHelpText('after', EXAMPLES)
    .action(async () => {
      const options = readFlags(command);
      const given = command.opts<{ settings: string }>();
      if (!given.settings.trim())
        throw new UserError('Bad value for --settings: expected a file, but got "".');
      const { directory } = await openRepository(options.workingDirectory);
      const fromFile = await configuredFor(command, options.workingDirectory);
      // A default in the hook's line would hide the configuration file. The time limit needs the budget.
      const typed = Object.entries(given).filter(
        ([key]) => key === 'budget' || command.getOptionValueSource(key) === 'cli',
      );
      const workingDirectory = fromFile.workingDirectory ? undefined : directory || '.';
      const flags = hookArguments({ ...Object.fromEntries(typed), workingDirectory });
      const shell = hookShell();
      const line = commandLine(process.argv[1] ?? '', ['hook', ...flags], shell);
      const timeout = Math.ceil(options.budget ?? 0) + 2 * GRACE_SECONDS;
      const { installEntry } = await import('./settings.js');
      const replaced = installEntry(given.settings, line, timeout, shell);

      const settings = resolve(given.settings);
      const done = `${replaced ? 'Replaced' : 'Added'} the Stop hook in ${given.settings}:\n  ${line}`;
      const result = { schema: 1, settings, command: line, timeout, replaced };
      process.stdout.write(options.json ? renderJson(result) : `${printable(done)}\n`);
    });
}
