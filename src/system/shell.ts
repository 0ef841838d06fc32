import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(name: string, path = process.env.PATH ?? ''): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
  for (const folder of path.split(delimiter).filter(Boolean)) {
    const file = endings.map((ending) => join(folder, name + ending)).find(existsSync);
    if (file) return file;
  }
  return undefined;
}

const tools = new Map<string, string | undefined>();

/** The same for a program that bugbait starts again and again, and that no test installs. */
export function findTool(name: string): string | undefined {
  const key = `${name} ${process.env.PATH}`;
  if (!tools.has(key)) tools.set(key, findProgram(name));
  return tools.get(key);
}

/** One word for the shell that `shellCall` starts. */
export function quoteWord(word: string, platform = process.platform): string {
  // PowerShell splits a flag at a dot. A program's path stays bare, or it would be only a string.
  if (platform === 'win32')
    return /^(?!-.*\.)[\w./-]+$/.test(word) ? word : `'${word.replace(/['‘’]/g, '$&$&')}'`;
  return /^[\w./:=+,@%-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

/** A relative path as one word, which no program takes for a flag. */
export const quotePath = (path: string): string => quoteWord(path.replace(/^-/, './-'));

/** Whether `shellCall` marks processes in a way that an emptied environment does not undo. */
export function markIsIndelible(): boolean {
  return process.platform === 'linux' && findTool('bash') !== undefined;
}

/** The program and arguments that run `command` as a workflow's `run:` step would. */
export function shellCall(
  command: string,
  mark: string,
  platform = process.platform,
): [string, ...string[]] {
  if (platform === 'win32') {
    const script = `$ErrorActionPreference = 'stop'\n$ProgressPreference = 'SilentlyContinue'\n${command}\nexit $LASTEXITCODE`;
    const encoded = Buffer.from(script, 'utf16le').toString('base64');
    return [
      findProgram('pwsh') ?? 'powershell',
      '-NoProfile',
      '-NonInteractive',
      // A desktop's default policy refuses the .ps1 shims that start npm and what it installs.
      '-ExecutionPolicy',
      'Bypass',
      // Or an encoded command's errors come as XML.
      '-OutputFormat',
      'Text',
      '-EncodedCommand',
      encoded,
    ];
  }
  const bash = findTool('bash');
  if (!bash) return ['/bin/sh', '-e', '-c', command];
  // Linux ignores the file-lock limit, so it can carry the mark through an emptied environment.
  const marking = platform === 'linux' ? `ulimit -Sx ${mark} 2>/dev/null || :; ` : '';
  // Without pipefail, `pytest | tee log` would pass whatever the tests said.
  return [bash, '--noprofile', '--norc', '-eo', 'pipefail', '-c', marking + command];
}
