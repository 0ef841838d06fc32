import { execFileSync } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = join(dirname(fileURLToPath(import.meta.url)), '../..');

/** Without the machine's CI, runner and git settings, or its certificates, which double Node's start. */
export function cleanEnv(extra = {}) {
  const kept = Object.entries(process.env).filter(
    ([name]) =>
      !/^(CI$|GITHUB_|GIT_|INPUT_|VITEST|NODE_ENV$|NODE_EXTRA_CA|TEST$|FORCE_COLOR|NO_COLOR|npm_)/.test(
        name,
      ),
  );
  return {
    ...Object.fromEntries(kept),
    GIT_CONFIG_GLOBAL: process.platform === 'win32' ? 'NUL' : '/dev/null',
    GIT_AUTHOR_NAME: 'Test',
    GIT_AUTHOR_EMAIL: 'test@example.invalid',
    GIT_COMMITTER_NAME: 'Test',
    GIT_COMMITTER_EMAIL: 'test@example.invalid',
    ...extra,
  };
}

/** Or each commit, merge and fetch would start a second git. */
const NO_UPKEEP = ['-c', 'maintenance.auto=false'];

/** A function that runs git in `cwd` and returns what it printed. */
export function gitIn(cwd, encoding = 'utf8') {
  return (...args) =>
    execFileSync('git', [...NO_UPKEEP, ...args], {
      cwd,
      env: cleanEnv(),
      encoding,
      stdio: 'pipe',
      maxBuffer: 2 ** 28,
    });
}
