import { UserError } from '../model/errors.js';
import { optionsOf, type Options, type Surface } from './table.js';

export type { Options } from './table.js';

/** Reads every option. The runner passes an input that was not given as an empty string. */
export function readOptions(
  surface: Surface,
  valueOf: (name: string) => string | undefined,
): Options {
  const values = optionsOf().map(({ key, name, type, fallback, only }) => {
    const given = only && only !== surface ? undefined : valueOf(name)?.trim();
    if (given === undefined || (given === '' && surface === 'action')) return [key, fallback];
    const value = given === '' ? undefined : type.parse(given);
    if (value === undefined) {
      const label = surface === 'cli' ? `--${name}` : `the input ${name}`;
      throw new UserError(
        `Bad value for ${label}: expected ${type.expected}, but got ${JSON.stringify(type.culprit?.(given) ?? given)}.`,
      );
    }
    return [key, value];
  });
  return Object.fromEntries(values) as Options;
}
