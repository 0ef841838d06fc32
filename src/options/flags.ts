import { Option as Flag, type Command } from 'commander';
import { readOptions } from './parse.js';
import { defaultOf, optionsOf, type OptionKey, type Options } from './table.js';

/** Gives a command the table's options as flags: all of them, or those in `keys`. */
export function addFlags(command: Command, keys?: readonly OptionKey[]): Command {
  for (const option of optionsOf('cli').filter(({ key }) => keys?.includes(key) ?? true)) {
    const { name, type, help, fallback } = option;
    if (type.placeholder) {
      const flag = new Flag(`--${name} <${type.placeholder}>`, `${help} (${defaultOf(option)})`);
      // A list may be given in several flags.
      if (Array.isArray(fallback)) {
        flag.argParser((value, earlier?: string) => (earlier ? `${earlier}\n${value}` : value));
      }
      command.addOption(flag);
    } else {
      const shown = option.shownDefault ?? (fallback ? 'on' : undefined);
      command.addOption(new Flag(`--${name}`, shown ? `${help} (${shown})` : help));
      command.addOption(new Flag(`--no-${name}`, `Turn --${name} off.`).hideHelp(!shown));
    }
  }
  return command;
}

/** Gives shared flags that mean something else in this command their own help, by `--name`. */
export function rewordFlags(command: Command, help: Record<string, string>): Command {
  for (const flag of command.options) flag.description = help[flag.long ?? ''] ?? flag.description;
  return command;
}

export function readFlags(command: Command): Options {
  const given = command.opts<Record<string, string | boolean | undefined>>();
  const keys = new Map(optionsOf('cli').map(({ name, key }) => [name, key]));
  return readOptions('cli', (name) => given[keys.get(name) ?? name]?.toString());
}

/** The options of every command that chooses files and runs their mutants. */
export const RUN_FLAGS = [
  'cmd',
  'workingDirectory',
  'include',
  'exclude',
  'ignoreCalls',
  'timeout',
  'budget',
  'memoryLimit',
  'engine',
  'jobs',
] as const;
