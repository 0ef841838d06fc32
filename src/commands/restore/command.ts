import type { Command } from 'commander';
import { addFlags, readFlags } from '../../options/flags.js';
import { renderJson } from '../../report/json.js';
import { printableLine } from '../../report/printable.js';
import { cancelOnSignals } from '../shared/cancel.js';
import { restore } from './run.js';

export function defineRestore(program: Command): void {
  const command = program.command('restore').description('Undo what a killed run left.');
  addFlags(command, ['workingDirectory', 'json']).action(async () => {
    cancelOnSignals();
    const options = readFlags(command);
    const { paths, conflicts, notes } = await restore(options.workingDirectory);
    // A file that was left alone may still hold a planted bug.
    const exitCode = conflicts.length > 0 ? 2 : 0;
    const lines = notes.length > 0 ? notes.map(printableLine) : ['Nothing to restore.'];
    const json = { schema: 1, exitCode, restored: paths, conflicts, notes };
    process.stdout.write(options.json ? renderJson(json) : `${lines.join('\n')}\n`);
    process.exitCode = exitCode;
  });
}
