import { spawnSync } from 'node:child_process';
import { test } from 'vitest';

const found = new Map();

function works(command) {
  if (!found.has(command)) {
    found.set(command, spawnSync(command, { shell: true, stdio: 'ignore' }).status === 0);
  }
  return found.get(command);
}

/**
 * A `test` for behaviour that needs other toolchains, each named by a command that succeeds when
 * it is installed: `needing('go version')`. Without one it skips, and in CI it fails.
 */
export function needing(...commands) {
  return (name, body) =>
    test(name, (context) => {
      const missing = commands.find((command) => !works(command));
      if (missing && process.env.CI) throw new Error(`CI lacks a toolchain: ${missing} failed.`);
      if (missing) context.skip(`needs a toolchain: ${missing} failed`);
      return body(context);
    });
}

export const withPytest = needing('python3 -m pytest --version');
export const withGo = needing('go version');
