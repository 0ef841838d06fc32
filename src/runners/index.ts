import type { Detected, Suite } from '../model/suite.js';
import { goTest } from './go-test/index.js';
import { packageScript } from './npm/index.js';
import { pytest } from './pytest/index.js';
import type { Runner } from './runner.js';

const RUNNERS: Runner[] = [pytest, packageScript, goTest];

/** The command that tests a changed file, which is given relative to `cwd`. */
export function detectCommand(cwd: string, _file: string, language: string): Detected | undefined {
  const fits = (runner: Runner) => runner.languages.includes(language);
  return [...RUNNERS.filter(fits), ...RUNNERS].map((runner) => runner.detect(cwd)).find(Boolean);
}

/** Ways to run a command, from the most tuned to the command as given. */
export function resolveSuites(command: string, cwd: string): Suite[] {
  const env = Object.assign({}, ...RUNNERS.map((runner) => runner.env?.())) as Record<
    string,
    string
  >;
  const read = (output: string) => ({
    rejection: RUNNERS.map((runner) => runner.buildFailure?.(output)).find(Boolean),
  });
  return [{ steps: [{ kind: 'opaque', label: command, command, cwd, env, read }], notes: [] }];
}
