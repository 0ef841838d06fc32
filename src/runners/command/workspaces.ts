// A script that npm or pnpm runs in several packages of a workspace.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { projectEnvironment } from '../../system/environment.js';
import { programName, type Word } from './words.js';

interface Manager {
  /** Flags that choose packages. */
  choosing: RegExp;
  /** Those of them that take the next word. */
  valued: RegExp;
  /** Flags that change only how the packages' turns are shown or spread. */
  harmless?: RegExp;
  /** Whether flags after the script's name are still the manager's own. */
  readsAll: boolean;
  /** The arguments that print each chosen package's folder, in the order of running. */
  listing(flags: string[]): string[];
  skipsMissing(words: string[]): boolean;
}

const MANAGERS: Record<string, Manager> = {
  npm: {
    choosing: /^(--?ws|--workspaces|-w|--workspace(=.+)?|--include-workspace-root)$/,
    valued: /^(-w|--workspace)$/,
    readsAll: true,
    listing: (flags) => ['exec', ...flags, '--call', 'pwd'],
    skipsMissing: (words) => words.includes('--if-present'),
  },
  pnpm: {
    choosing: /^(-r|--recursive|-F|--filter(=.+)?)$/,
    valued: /^(-F|--filter)$/,
    harmless: /^--(stream|sequential|aggregate-output|no-bail|workspace-concurrency=\d+)$/,
    readsAll: false,
    listing: (flags) => [...flags, '--workspace-concurrency=1', 'exec', 'pwd'],
    skipsMissing: () => true,
  },
};

/** What the shell would expand, and a choice by changed files, which a mutant would alter. */
const UNSTABLE = /[$`[]/;

export interface WorkspaceCall {
  /** The same call for one package. */
  words: Word[];
  /** Nothing if the manager does not tell. */
  folders(): string[] | undefined;
  /** Whether a package without the script is passed over. */
  skipsMissing: boolean;
}

const listed = new Map<string, string[] | undefined>();

/** The manager itself is asked, so its globs, filters and order need not be understood here. */
function listPackages(program: string, args: string[], cwd: string): string[] | undefined {
  const key = JSON.stringify([program, args, cwd]);
  if (!listed.has(key)) {
    const { status, stdout } = spawnSync(program, args, {
      cwd,
      env: projectEnvironment(),
      encoding: 'utf8',
      timeout: 30_000,
    });
    const lines = status === 0 ? stdout.split('\n').filter(Boolean) : [];
    const isPackage = (line: string) => isAbsolute(line) && existsSync(join(line, 'package.json'));
    listed.set(key, lines.length > 0 && lines.every(isPackage) ? lines : undefined);
  }
  return listed.get(key);
}

export function workspaceCall([program, ...args]: Word[], cwd: string): WorkspaceCall | undefined {
  const name = programName(program?.value);
  const manager = Object.hasOwn(MANAGERS, name) ? MANAGERS[name] : undefined;
  if (!program || !manager || process.platform === 'win32') return undefined;
  const flags: string[] = [];
  const words = [program];
  let isOwn = true;
  for (let at = 0; at < args.length; at++) {
    const word = args[at]!;
    if (isOwn && manager.choosing.test(word.value)) {
      flags.push(word.value);
      if (manager.valued.test(word.value)) flags.push(args[++at]?.value ?? '');
    } else if (!(isOwn && manager.harmless?.test(word.value))) {
      words.push(word);
      const isScript = !/^(-|run(-script)?$)/.test(word.value);
      if (word.value === '--' || (isScript && !manager.readsAll)) isOwn = false;
    }
  }
  if (flags.length === 0 || flags.some((flag) => UNSTABLE.test(flag))) return undefined;
  return {
    words,
    folders: () => listPackages(program.value, manager.listing(flags), cwd),
    skipsMissing: manager.skipsMissing(words.map(({ value }) => value)),
  };
}
