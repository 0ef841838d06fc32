// The hook's command, in the language of the shell that Claude Code will give it to.
import { existsSync, realpathSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { findProgram, quoteWord } from '../../system/shell.js';

export type HookShell = 'bash' | 'powershell';

/** On Windows it takes Git Bash where there is one, and that line suits every system. */
export function hookShell(platform = process.platform, git = findProgram('git')): HookShell {
  if (platform !== 'win32') return 'bash';
  // git.exe lies in cmd/, bin/ or mingw64/bin/.
  const besideGit = git ? ['../..', '../../..'].map((up) => join(git, up, 'bin/bash.exe')) : [];
  const places = [process.env.CLAUDE_CODE_GIT_BASH_PATH ?? '', ...besideGit];
  return places.some((place) => existsSync(place)) ? 'bash' : 'powershell';
}

const quote = (word: string, shell: HookShell) =>
  quoteWord(word, shell === 'bash' ? 'linux' : 'win32');

/** How the hook starts this copy of bugbait. Not by npx, which would ask a registry for the name. */
function launcher(script: string, shell: HookShell): string {
  // pnpm links this to a folder whose name changes with each version.
  const linked = 'node_modules/bugbait/dist/cli.js';
  const isLinked = existsSync(linked) && realpathSync(linked) === script;
  const inProject = isLinked ? linked : relative(realpathSync('.'), script).replaceAll(sep, '/');
  if (inProject.startsWith('node_modules/')) {
    return shell === 'bash'
      ? `node "\${CLAUDE_PROJECT_DIR:-.}"/${quote(inProject, shell)}`
      : `node (Join-Path $env:CLAUDE_PROJECT_DIR ${quote(inProject, shell)})`;
  }
  const inFull = `${quote(process.execPath, shell)} ${quote(script, shell)}`;
  // By name, PowerShell would find npm's .ps1 shim, which its execution policy may refuse.
  if (shell === 'powershell') return `& ${inFull}`;
  const onPath = findProgram('bugbait');
  // npm puts such folders on PATH only while it runs a command.
  const isOnPath = onPath && !onPath.includes('node_modules') && realpathSync(onPath) === script;
  return isOnPath ? 'bugbait' : inFull;
}

/** The line that runs the bundle `script` with these arguments. */
export function commandLine(script: string, args: string[], shell: HookShell): string {
  return [launcher(realpathSync(script), shell), ...args.map((arg) => quote(arg, shell))].join(' ');
}
