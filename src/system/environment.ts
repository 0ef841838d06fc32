import { join } from 'node:path';
import { HOOK_VARIABLES } from './git.js';
import type { Environment } from './supervisor.js';

/** It starts with what an outer `node --test` leaves, which would silence an inner one. */
const withheld = new Set(['NODE_TEST_CONTEXT']);

/** Keeps variables that bugbait itself still reads from the project's programs. */
export function withholdFromProject(names: string[]): void {
  for (const name of names) withheld.add(name);
}

/** Through these files a step sets its outputs and summary, and later steps' environment. */
const RUNNER_FILES = /^GITHUB_(OUTPUT|ENV|PATH|STEP_SUMMARY|STATE)$/;

/** For any program that may load the project's code: the user's variables, whatever their names. */
export function projectEnvironment(): Environment {
  const env: Environment = {};
  for (const [given, value] of Object.entries(process.env)) {
    // Windows spells it Path, and a copy of its environment is no longer case-blind.
    const name = process.platform === 'win32' ? given.toUpperCase() : given;
    if (withheld.has(name) || RUNNER_FILES.test(name) || HOOK_VARIABLES.test(name)) continue;
    env[name] ??= value;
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
    BUGBAIT_CODE_CACHE: join(scratch, 'code'),
  };
  for (const name of Object.keys(process.env))
    if (RUNNER_FILES.test(name)) env[name] = join(scratch, name);
  // Keeps test runners out of watch mode, and from writing new snapshots.
  env.CI ||= 'true';
  return env;
}
