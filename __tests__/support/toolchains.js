import { spawnSync } from 'node:child_process';
import { test } from 'vitest';

const found = new Map();

function works(need) {
  if (!found.has(need)) {
    const met = need.isMet?.() ?? spawnSync(need, { shell: true, stdio: 'ignore' }).status === 0;
    found.set(need, met);
  }
  return found.get(need);
}

/**
 * A `test` for behaviour that needs other toolchains, each named by a command that succeeds when
 * it is installed, as in `needing('go version')`, or by `{ isMet(), lack }`. Without one it skips,
 * and in CI it fails. A need that `isSlow` to look for is looked for only once the test has failed.
 */
export function needing(...needs) {
  function insist(some, context) {
    const missing = some.find((need) => !works(need));
    const lack = missing?.lack ?? `${missing} failed`;
    if (missing && process.env.CI) throw new Error(`CI lacks a toolchain: ${lack}.`);
    if (missing) context.skip(`needs a toolchain: ${lack}`);
  }
  const quick = needs.filter(({ isSlow }) => !isSlow);
  return (name, body) =>
    test(name, async (context) => {
      insist(quick, context);
      try {
        await body(context);
      } catch (error) {
        insist(needs, context);
        throw error;
      }
    });
}

export const withPytest = needing('python3 -m pytest --version');
export const withGo = needing('go version');
