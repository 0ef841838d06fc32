// What Ruby's test runners have in common.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Reading } from '../../model/suite.js';
import { programName } from '../command/words.js';
import type { Role, Variables } from '../runner.js';

const CHECKER = /^(rubocop|standardrb|reek|brakeman|steep|srb|bundler?-audit|erb_?lint)$/;
const SYNTAX_ERROR =
  /^.{0,300}\.rb:\d+: (syntax errors?\b.*|.{1,300}\(SyntaxError\))|(?<=^SyntaxError:\n).+/m;
const OFFENCE = /^\S{1,300}:\d+:\d+: [CWEFR]: .*|^RuboCop failed!/m;

/** Spring keeps old code loaded, and Bootsnap knows a file by its size and the second of its change. */
export const withoutCaches = (): Variables => ({
  DISABLE_SPRING: '1',
  DISABLE_BOOTSNAP_COMPILE_CACHE: '1',
});

export const bundled = (directory: string, command: string): string =>
  existsSync(join(directory, 'Gemfile')) ? `bundle exec ${command}` : command;

export const rubyRole = ([name]: string[]): Role | undefined =>
  CHECKER.test(programName(name)) ? 'check' : undefined;

export function rubyRejection(output: string): Pick<Reading, 'rejection' | 'uncompilable'> {
  const error = SYNTAX_ERROR.exec(output)?.[0];
  return error
    ? { rejection: error, uncompilable: true }
    : { rejection: OFFENCE.exec(output)?.[0] };
}
