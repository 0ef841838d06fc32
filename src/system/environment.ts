import { join } from 'node:path';
import { HOOK_VARIABLES } from './git.js';
import type { Environment } from './supervisor.js';

/** What the runner gives an action and not a `run:` step, and what an outer test runner leaves. */
const NOT_FOR_TESTS =
  /^(INPUT_|STATE_|ACTIONS_(RUNTIME|CACHE|RESULTS|ID_TOKEN)_|NODE_TEST_CONTEXT$)/;

/** Through these files a step sets its outputs and summary, and later steps' environment. */
const RUNNER_FILES = /^GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY|STATE)$/;

/** For any program that may load the project's code: without the token and the runner's files. */
export function projectEnvironment(): Environment {
  const token = process.env['INPUT_GITHUB-TOKEN'];
  const env: Environment = {};
  for (const [name, value] of Object.entries(process.env)) {
    if ([NOT_FOR_TESTS, RUNNER_FILES, HOOK_VARIABLES].some((names) => names.test(name))) continue;
    // Windows spells it Path, and a copy of its environment is no longer case-blind.
    if (!token || value !== token)
      env[process.platform === 'win32' ? name.toUpperCase() : name] ??= value;
  }
  return env;
}

/** The environment of every test run. `scratch` is removed when bugbait ends. */
export function testEnvironment(scratch: string, temporary: string): Environment {
  const env: Environment = {
    ...projectEnvironment(),
    TMPDIR: temporary,
    TMP: temporary,
    TEMP: temporary,
  };
  for (const name of Object.keys(process.env))
    if (RUNNER_FILES.test(name)) env[name] = join(scratch, name);
  // Keeps test runners out of watch mode, and from writing new snapshots.
  env.CI ||= 'true';
  return env;
}
