// What pytest and unittest have in common.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, posix } from 'node:path';
import { projectEnvironment } from '../../system/environment.js';
import { listFolder } from '../../system/files.js';
import { findProgram, quoteWord } from '../../system/shell.js';
import { programName } from '../command/words.js';

export const TEST_FILE = /^test.*\.py$|_test\.py$/;

const INTERPRETER = process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python';
const MANAGERS = { 'uv.lock': 'uv', 'poetry.lock': 'poetry' };

/** The words that start the project's Python in this folder. */
function pythonOf(directory: string): [string, ...string[]] {
  const has = (path: string) => existsSync(join(directory, path));
  const own = ['.venv', 'venv'].map((name) => `${name}/${INTERPRETER}`).find(has);
  if (own) return [own];
  const active = process.env.VIRTUAL_ENV && join(process.env.VIRTUAL_ENV, INTERPRETER);
  if (active && existsSync(active)) return [findProgram('python') === active ? 'python' : active];
  const manager = Object.entries(MANAGERS).find(([lock, name]) => has(lock) && findProgram(name));
  if (manager) return [manager[1], 'run', 'python'];
  return [findProgram('python') ? 'python' : 'python3'];
}

export function lacksModule(directory: string, module: string): boolean {
  const [python, ...managed] = pythonOf(directory);
  // Asking uv would make it install the project.
  if (managed.length > 0) return false;
  const script = `import importlib.util as u, sys; sys.exit(0 if u.find_spec("${module}") else 3)`;
  const options = {
    cwd: directory,
    env: projectEnvironment(),
    stdio: 'ignore',
    timeout: 10_000,
  } as const;
  return spawnSync(python, ['-c', script], options).status === 3;
}

/** The first of the usual folders that holds test files, itself or one level down. */
export function testFolder(directory: string): string | undefined {
  const holdsTests = (folder: string) => listFolder(folder).some((name) => TEST_FILE.test(name));
  const nested = ['tests', 'test'].find((name) => {
    const folder = join(directory, name);
    return holdsTests(folder) || listFolder(folder).some((sub) => holdsTests(join(folder, sub)));
  });
  return nested ?? (holdsTests(directory) ? '.' : undefined);
}

export function pythonCommand(directory: string, args: string): string {
  const words = pythonOf(directory);
  const python = words.map((word) => quoteWord(word));
  // Tests start the project's own scripts by name, as they can once its virtualenv is activated.
  if (process.platform !== 'win32' && /^\.?venv\//.test(words[0]))
    python.unshift(`PATH="$PWD/${posix.dirname(words[0])}:$PATH"`);
  // To PowerShell a quoted word is a string until & calls it.
  const call = process.platform === 'win32' && python[0]?.startsWith("'") ? ['&'] : [];
  return [...call, ...python, args].join(' ');
}

/** Whether the text of test files has tests that unittest would not find. */
export function needsPytest(tests: string): boolean {
  return /^(import pytest|from pytest|def test)/m.test(tests);
}

/** How many words start the interpreter, as in `python -W error manage.py`. */
export function pythonLength(words: string[]): number {
  if (!/^(python|pypy)[\d.]*$|^py$/.test(programName(words[0]))) return 0;
  let at = 1;
  while (/^-[^mc]/.test(words[at] ?? '')) at += /^-[WX]$/.test(words[at] ?? '') ? 2 : 1;
  return at;
}
