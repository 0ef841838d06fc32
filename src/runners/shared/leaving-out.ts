// For runners that leave tests out by a flag.
import type { Launch } from '../../model/suite.js';
import { callWith } from '../command/call.js';
import { toWords, valuesOf } from '../command/words.js';
import type { Invocation } from '../runner.js';

export const literally = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** A pattern for exactly these names. */
export const anyOf = (names: string[]): string => `^(${names.map(literally).join('|')})$`;

/** A pattern for all other names. */
export const noneOf = (names: string[]): string => `^(?!${anyOf(names).slice(1)})`;

/** The call with more flags, which come before a `--`. */
export function withMore(call: Invocation, launch: Launch, ...flags: string[]): Launch {
  const dashes = valuesOf(call.args).indexOf('--');
  const args = call.args.toSpliced(dashes < 0 ? call.args.length : dashes, 0, ...toWords(...flags));
  return { ...launch, command: callWith(call, args) };
}
