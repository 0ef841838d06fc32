import type { Command } from 'commander';
import { addFlags, RUN_FLAGS } from '../../options/flags.js';
import type { OptionKey } from '../../options/table.js';

/** The options of a check that make sense in any hook. */
const SHARED = [
  ...RUN_FLAGS,
  'max',
  'minScore',
  'allowUnreached',
  'changedTests',
  'operators',
  'isolate',
  'json',
] as const;

/** Adds those options and `more`, with a hook's own defaults, which `--help` shows. */
export function addHookFlags(
  command: Command,
  more: readonly OptionKey[],
  defaults: Partial<Record<OptionKey, string | true>>,
): Command {
  addFlags(command, [...SHARED, ...more]);
  for (const option of command.options) {
    const key = option.attributeName() as OptionKey;
    const value = defaults[key];
    if (value === undefined) continue;
    command.setOptionValue(key, value);
    const shown = value === true ? 'on' : value;
    if (option.negate) option.hideHelp(false);
    else option.description = option.description.replace(/( \([^()]*\))?$/, ` (${shown})`);
  }
  return command;
}

export function addStopFlags(command: Command): Command {
  return addHookFlags(command, ['base'], { minScore: '0.8', max: '20', budget: '5m' });
}

/** After the budget, a run has this long to end by itself, and as long again once cancelled. */
export const GRACE_SECONDS = 30;
