import { UserError } from '../model/errors.js';
import { optionsOf, type Options, type Surface } from './table.js';
import type { ValueType } from './values.js';

/** Refuses a bad value by its option's `label`. */
export function readValue<T>(label: string, type: ValueType<T>, given: string): T {
  const value = given === '' ? undefined : type.parse(given);
  if (value !== undefined) return value;
  throw new UserError(
    `Bad value for ${label}: expected ${type.expected}, but got ${JSON.stringify(type.culprit?.(given) ?? given)}.`,
  );
}

/** Reads every option. The runner passes an input that was not given as an empty string. */
export function readOptions(
  surface: Surface,
  valueOf: (name: string) => string | undefined,
): Options {
  const values = optionsOf().map(({ key, name, type, fallback, only }) => {
    const given = only && only !== surface ? undefined : valueOf(name)?.trim();
    if (given === undefined || (given === '' && surface === 'action')) return [key, fallback];
    return [
      key,
      readValue<unknown>(surface === 'cli' ? `--${name}` : `the input ${name}`, type, given),
    ];
  });
  return Object.fromEntries(values) as Options;
}
