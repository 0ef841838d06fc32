import { undoing } from '../../model/suite.js';
import type { Invocation, Variables } from '../runner.js';
import { textOf, type Word } from './words.js';

/** Shell text that calls the runner as the user did, but with these arguments. */
export function callWith({ prelude, wrapper, program }: Invocation, args: Word[]): string {
  return [...prelude, textOf([...wrapper, ...program, ...args])].join('\n');
}

/** Laid over the tests' environment, this leaves only `env`. */
export function exactly(env: Variables): Variables {
  return { ...undoing(process.env), ...env };
}
