#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { defineAudit } from './commands/audit/command.js';
import { defineCheck } from './commands/check/command.js';
import { defineContract } from './commands/contract/command.js';
import { defineHooks } from './commands/hooks/index.js';
import { defineMerge } from './commands/merge/command.js';
import { printReport } from './commands/shared/print.js';
import { defineReplay } from './commands/replay/command.js';
import { defineRestore } from './commands/restore/command.js';
import { defineRisk } from './commands/risk/command.js';
import { UserError } from './model/errors.js';
import { errorReport } from './model/report.js';
import { VERSION } from './model/version.js';

const program = new Command('bugbait')
  .description('Plants small bugs in the changed lines and reports the ones your tests miss.')
  .version(VERSION)
  .enablePositionalOptions()
  .configureOutput({ outputError: () => undefined })
  .exitOverride();
for (const define of [
  defineCheck,
  defineMerge,
  defineReplay,
  defineRestore,
  defineHooks,
  defineContract,
  defineAudit,
  defineRisk,
])
  define(program);

// A reader that has gone, as in `bugbait | head`, must not end a run with a mutant in place.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

function usageError({ message }: CommanderError): UserError {
  return new UserError(`${message.replace(/^error: |\.$/g, '')}. See bugbait --help.`);
}

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError && error.exitCode === 0) return;
  const report = errorReport(error instanceof CommanderError ? usageError(error) : error);
  const given = (flag: string) => process.argv.includes(flag);
  const json = given('--json') || /\0--format[\0=]json(\0|$)/.test(process.argv.join('\0'));
  printReport(report, { json, github: given('--github') });
});
