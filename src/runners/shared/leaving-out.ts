// For runners that leave tests out by a flag.
import { toWords, valuesOf } from '../command/words.js';
import type { Invocation, LeavingOut } from '../runner.js';

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A pattern for exactly these names. */
export const anyOf = (names: string[]): string => `^(${names.map(literally).join('|')})$`;

/** A pattern for all other names. */
export const noneOf = (names: string[]): string => `^(?!${anyOf(names).slice(1)})`;

/** The call with more flags, which come before a `--`. */
export function withMore(call: Invocation, ...flags: string[]): LeavingOut {
  const dashes = valuesOf(call.args).indexOf('--');
  const args = call.args.toSpliced(dashes < 0 ? call.args.length : dashes, 0, ...toWords(...flags));
  return { args };
}
