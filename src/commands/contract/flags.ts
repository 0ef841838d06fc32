// The flags that `check-pair` and `contract` share.
import type { Command } from 'commander';
import { UserError } from '../../model/errors.js';
import { addFlags, rewordFlags } from '../../options/flags.js';
import { readValue } from '../../options/parse.js';
import { choice } from '../../options/values.js';

type Format = 'text' | 'json' | 'sentinel';

const FORMAT = choice<Format>('text', 'json', 'sentinel');

const HELP = {
  '--max': 'Most mutants to try for one verifier; 0 for all. (0)',
  '--working-directory': 'Where the verifier runs, and what targets are relative to. (.)',
  '--all': 'List every mutant that was tried, unreached or waived.',
};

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
  return rewordFlags(command, HELP);
}

/** The value of an option that has two spellings. */
export function either(spellings: Record<string, string | undefined>): string | undefined {
  const values = new Set(Object.values(spellings).filter((value) => value !== undefined));
  if (values.size > 1)
    throw new UserError(`${Object.keys(spellings).join(' and ')} disagree. Give only one.`);
  return [...values][0];
}

export function formatOf({ format, json }: { format?: string; json?: boolean }): Format {
  const given = either({ '--format': format, '--json': json ? 'json' : undefined });
  return readValue('--format', FORMAT, given ?? 'text');
}
