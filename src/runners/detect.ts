import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Detected } from '../model/suite.js';
import { ancestors, installedPackage, readManifest } from './shared/project.js';
import { quoteWord } from '../system/shell.js';
import { RUNNERS } from './list.js';
import type { Runner } from './runner.js';

type Detector = Pick<Runner, 'languages' | 'detect'>;

const LOCK_FILES = { 'pnpm-lock.yaml': 'pnpm', 'yarn.lock': 'yarn', 'package-lock.json': 'npm' };

function managerIn(folder: string): string | undefined {
  const declared = /^(npm|pnpm|yarn)@/.exec(readManifest(folder)?.packageManager ?? '')?.[1];
  return (
    declared ?? Object.entries(LOCK_FILES).find(([lock]) => existsSync(join(folder, lock)))?.[1]
  );
}

const packageScript: Detector = {
  languages: ['javascript'],
  detect(directory) {
    const script = readManifest(directory)?.scripts?.test;
    if (!script || /no test specified|^echo [^&;|]*$/.test(script)) return undefined;
    const manager = ancestors(directory).map(managerIn).find(Boolean) ?? 'npm';
    return { command: `${manager} test`, evidence: 'package.json' };
  },
};

const DETECTORS: Detector[] = [packageScript, ...RUNNERS];
const known = new Map<string, Detected | undefined>();

function detectIn(directory: string, language?: string): Detected | undefined {
  const key = `${language}:${directory}`;
  if (!known.has(key)) {
    const fitting = DETECTORS.filter(({ languages }) => !language || languages.includes(language));
    const first = (found: Detected | undefined, { detect }: Detector) =>
      found ?? detect?.(directory);
    known.set(key, fitting.reduce(first, undefined));
  }
  return known.get(key);
}

/** The command that a user would type to test a changed file, which is relative to `cwd`. */
export function detectCommand(cwd: string, file: string, language: string): Detected | undefined {
  const own = detectIn(cwd, language);
  if (own) return own;
  const above = ancestors(cwd);
  for (const folder of ancestors(dirname(resolve(cwd, file)))) {
    if (above.includes(folder)) break;
    const found = detectIn(folder, language);
    if (!found) continue;
    const path = relative(cwd, folder).replaceAll(sep, '/');
    return {
      command: `cd ${quoteWord(path.replace(/^-/, './-'))} && ${found.command}`,
      evidence: `${found.evidence} in ${path}`,
    };
  }
  return detectIn(cwd);
}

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
