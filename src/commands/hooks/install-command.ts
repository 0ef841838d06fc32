import { existsSync, realpathSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../model/errors.js';
import { readFlags } from '../../options/flags.js';
import { optionsOf } from '../../options/table.js';
import { renderJson } from '../../report/json.js';
import { printable } from '../../report/printable.js';
import { openRepository } from '../../system/git.js';
import { findProgram, quoteWord } from '../../system/shell.js';
import { addStopFlags, GRACE_SECONDS } from './flags.js';

const EXAMPLES = `
Run it in the folder where you start Claude Code. The hook gets the options given here.

Example:
  bugbait install-hook --cmd "pytest -q" --min-score 0.9

Exit codes: 0 installed, 2 a bad option or settings file, and nothing was written.`;

/** Claude Code runs hooks in a POSIX shell, on Windows too. */
const quote = (word: string) => quoteWord(word, 'linux');

/** How the hook starts this copy of bugbait. Not by npx, which would ask a registry for the name. */
function launcher(): string {
  const script = realpathSync(process.argv[1] ?? '');
  // pnpm links this to a folder whose name changes with each version.
  const linked = 'node_modules/bugbait/dist/cli.js';
  const isLinked = existsSync(linked) && realpathSync(linked) === script;
  const inProject = isLinked ? linked : relative(realpathSync('.'), script).replaceAll(sep, '/');
  if (inProject.startsWith('node_modules/'))
    return `node "\${CLAUDE_PROJECT_DIR:-.}"/${quote(inProject)}`;
  const onPath = findProgram('bugbait');
  // npm puts such folders on PATH only while it runs a command.
  if (onPath && !onPath.includes('node_modules') && realpathSync(onPath) === script)
    return 'bugbait';
  return `${quote(process.execPath)} ${quote(script)}`;
}

function hookArguments(given: Record<string, unknown>): string[] {
  return optionsOf('cli').flatMap(({ key, name }) => {
    const value = given[key];
    if (key === 'json' || value === undefined || value === false) return [];
    return value === true ? [`--${name}`] : [`--${name}`, quote(String(value))];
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
      const flags = hookArguments({ ...given, workingDirectory: directory || '.' });
      const line = [launcher(), 'hook', ...flags].join(' ');
      const timeout = Math.ceil(options.budget ?? 0) + 2 * GRACE_SECONDS;
      const { installEntry } = await import('./settings.js');
      const replaced = installEntry(given.settings, line, timeout);

      const settings = resolve(given.settings);
      const done = `${replaced ? 'Replaced' : 'Added'} the Stop hook in ${given.settings}:\n  ${line}`;
      const result = { schema: 1, settings, command: line, timeout, replaced };
      process.stdout.write(options.json ? renderJson(result) : `${printable(done)}\n`);
    });
}
