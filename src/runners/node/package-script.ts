// The `test` script of a package, which stands for whichever runner it calls.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../../model/errors.js';
import { readText } from '../../system/files.js';
import { RUNNERS } from '../list.js';
import type { Runner } from '../runner.js';
import { ancestors, installedPackage, readManifest } from '../shared/project.js';

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'package-lock.json': 'npm' };

function managerIn(folder: string): string | undefined {
  const declared = /^(npm|pnpm|yarn)@/.exec(readManifest(folder)?.packageManager ?? '')?.[1];
  return (
    declared ?? Object.entries(LOCK_FILES).find(([lock]) => existsSync(join(folder, lock)))?.[1]
  );
}

export function packageManager(directory: string): string {
  return ancestors(directory).map(managerIn).find(Boolean) ?? 'npm';
}

/** With no command to run, no package manager gets the chance to say this. */
function requireValidManifest(directory: string): void {
  const file = join(directory, 'package.json');
  try {
    JSON.parse(readText(file) ?? '{}');
  } catch (error) {
    throw new UserError(
      `${file} is not valid JSON, so its test command cannot be read. Correct it, or give a command with cmd.`,
      messageOf(error),
    );
  }
}

export const packageScript: Pick<Runner, 'languages' | 'detect'> = {
  languages: ['javascript'],
  detect(directory) {
    requireValidManifest(directory);
    const script = readManifest(directory)?.scripts?.test;
    if (!script || /no test specified|^echo [^&;|]*$/.test(script)) return undefined;
    return { command: `${packageManager(directory)} test`, evidence: 'package.json' };
  },
};

/**
 * The runner that a script such as `toolkit test` presumably calls, if only one is installed. Any
 * other script may set variables or filters without which the tests could do harm.
 */
export function detectRunnerAlone(cwd: string, command: string): string | undefined {
  const { test = '', pretest } = readManifest(cwd)?.scripts ?? {};
  const toolkit = /^([\w-]+) test( &&|$)/.exec(test)?.[1];
  if (!toolkit || pretest || !/^(npm|pnpm|yarn) test$/.test(command)) return undefined;
  if (!existsSync(join(cwd, 'node_modules', '.bin', toolkit))) return undefined;
  const installed = RUNNERS.flatMap(({ standalone }) =>
    standalone && installedPackage(cwd, standalone.package) ? standalone.command : [],
  );
  return installed.length === 1 ? installed[0] : undefined;
}
