import type { Detected, Suite } from '../model/suite.js';
import { goTest } from './go-test/index.js';
import { packageScript } from './npm/index.js';
import { pytest } from './pytest/index.js';
import type { Runner } from './runner.js';

const RUNNERS: Runner[] = [pytest, packageScript, goTest];

/** The test command of the project in `cwd`, preferring one for the languages that changed. */
export function detectCommand(cwd: string, languages: string[]): Detected | undefined {
  const fits = (runner: Runner) => runner.languages.some((name) => languages.includes(name));
  return [...RUNNERS.filter(fits), ...RUNNERS].map((runner) => runner.detect(cwd)).find(Boolean);
}

export function resolveSuite(command: string): Suite {
  return {
    command,
    env: Object.assign({}, ...RUNNERS.map((runner) => runner.env?.())) as Suite['env'],
    buildFailure: (output) => RUNNERS.map((runner) => runner.buildFailure?.(output)).find(Boolean),
  };
}
