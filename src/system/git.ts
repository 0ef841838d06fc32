import { realpathSync, statSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { Writable } from 'node:stream';
import { exec } from '@actions/exec';
import { messageOf, UserError } from '../model/errors.js';
import { statOf } from './files.js';
import { findTool } from './shell.js';

/** Git exports these to its hooks, where they would point our commands, and the tests', astray. */
export const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|DIFF_OPTS)$/;

interface GitResult {
  code: number;
  stdout: Buffer;
  stderr: string;
}

/** Given a bare name, `exec` searches every folder of PATH on each call. It reads a path as a command line. */
function program(): string {
  const file = findTool('git') ?? '';
  const stats = /^\/[^"\\]+$/.test(file) ? statSync(file) : undefined;
  return stats?.isFile() && stats.mode & 0o001 ? `"${file}"` : 'git';
}

async function run(
  cwd: string,
  args: string[],
  env: Record<string, string> = {},
): Promise<GitResult> {
  const inherited = Object.entries(process.env).filter(([name]) => !HOOK_VARIABLES.test(name));
  const stdout: Buffer[] = [];
  const stderr: Buffer[] = [];
  try {
    const code = await exec(program(), args, {
      cwd,
      env: {
        ...(Object.fromEntries(inherited) as Record<string, string>),
        LC_ALL: 'C',
        GIT_OPTIONAL_LOCKS: '0',
        GIT_LITERAL_PATHSPECS: '1',
        GIT_TERMINAL_PROMPT: '0',
        ...env,
      },
      silent: true,
      ignoreReturnCode: true,
      outStream: new Writable(),
      listeners: { stdout: (data) => stdout.push(data), stderr: (data) => stderr.push(data) },
    });
    return { code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() };
  } catch (error) {
    throw new UserError(`Could not start git. Install it and put it on PATH. ${messageOf(error)}`);
  }
}

export async function git(
  cwd: string,
  args: string[],
  env?: Record<string, string>,
): Promise<string> {
  const { code, stdout, stderr } = await run(cwd, args, env);
  if (code !== 0) throw new UserError(`git ${args[0]} failed: ${stderr.trim()}`);
  return stdout.toString();
}

/** The output, or `undefined` when git fails. */
export async function gitBytes(
  cwd: string,
  args: string[],
  env?: Record<string, string>,
): Promise<Buffer | undefined> {
  const { code, stdout } = await run(cwd, args, env);
  return code === 0 ? stdout : undefined;
}

/** The trimmed output, or `undefined` when git fails. */
export async function tryGit(cwd: string, args: string[]): Promise<string | undefined> {
  return (await gitBytes(cwd, args))?.toString().trim();
}

export function commitOf(root: string, ref: string): Promise<string | undefined> {
  return tryGit(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
}

export async function isShallow(root: string): Promise<boolean> {
  return (await tryGit(root, ['rev-parse', '--is-shallow-repository'])) === 'true';
}

/** The fields of a command that was given `-z`. */
export async function gitFields(
  cwd: string,
  args: string[],
  env?: Record<string, string>,
): Promise<string[]> {
  return (await git(cwd, args, env)).split('\0').slice(0, -1);
}

/** The same in a commit hook, where `git commit -a` and `git commit FILE` have an index of their own. */
export function indexFields(root: string, args: string[]): Promise<string[]> {
  const index = process.env.GIT_INDEX_FILE;
  return gitFields(root, args, index ? { GIT_INDEX_FILE: resolve(root, index) } : {});
}

export interface Repository {
  root: string;
  gitDir: string;
  /** The working directory, relative to `root` with forward slashes; empty for the root. */
  directory: string;
}

export async function openRepository(workingDirectory: string): Promise<Repository> {
  if (!statSync(resolve(workingDirectory), { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `working-directory "${workingDirectory}" is not a folder. Name one inside the repository.`,
    );
  }
  const cwd = realpathSync.native(workingDirectory);
  const found = await run(cwd, ['rev-parse', '--show-toplevel', '--absolute-git-dir']);
  const [top, gitDir] = found.stdout.toString().split('\n');
  if (found.code !== 0 || !top || !gitDir) {
    throw new UserError(
      `${cwd} is not in a git repository that can be read. Run bugbait in a checkout; in a workflow, after actions/checkout.`,
      found.stderr,
    );
  }
  const root = realpathSync.native(top);
  return { root, gitDir: resolve(gitDir), directory: relative(root, cwd).replaceAll(sep, '/') };
}

/** What `git ls-files` lists with these flags, also inside submodules and nested repositories. */
export async function listFiles(root: string, flags: string[]): Promise<string[]> {
  const files: string[] = [];
  for (const listed of new Set(await gitFields(root, ['ls-files', '-z', ...flags]))) {
    const path = listed.replace(/\/$/, '');
    const folder = resolve(root, path);
    if (!statOf(folder)?.isDirectory()) files.push(path);
    else if (statOf(resolve(folder, '.git'))) {
      const inner = await listFiles(folder, flags).catch(() => []);
      for (const name of inner) files.push(`${path}/${name}`);
    }
  }
  return files;
}
