// Finds a command's program among what the project has installed but has not put on PATH.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { listFolder, readText } from '../../system/files.js';
import { findProgram } from '../../system/shell.js';
import { ancestors, findAbove } from '../shared/project.js';
import { pythonLength } from '../shared/python.js';
import { ASSIGNMENT } from './words.js';

const SCRIPTS = process.platform === 'win32' ? 'Scripts' : 'bin';
/** These choose the environment themselves. */
const MANAGER = /^(uv|uvx|poetry|pipenv|pdm|hatch|tox|nox|conda|pixi)$/;
const CHOOSES = /\bactivate\b|\b(PATH|VIRTUAL_ENV)=/;

/** Conda's installer activates `base` in every shell, so that is nobody's choice. */
const isActive = ({ VIRTUAL_ENV, CONDA_DEFAULT_ENV } = process.env) =>
  Boolean(VIRTUAL_ENV) || (CONDA_DEFAULT_ENV || 'base') !== 'base';

/** Whether `python -m` would find it there. If not, the user must mean another Python. */
function hasModule(environment: string, directory: string, module: string): boolean {
  const settings = readText(join(environment, 'pyvenv.cfg')) ?? '';
  if (/^(unittest|doctest)$/.test(module) || /site-packages *= *true/.test(settings)) return true;
  const lib = join(environment, 'lib');
  const sites = ['', ...listFolder(lib)].map((python) => join(lib, python, 'site-packages'));
  const [name = ''] = module.split('.');
  return [directory, ...sites].some((site) =>
    [name, `${name}.py`].some((entry) => existsSync(join(site, entry))),
  );
}

function inVirtualenv(words: string[], folders: string[]): string | undefined {
  const [program = ''] = words;
  const length = pythonLength(words);
  const module = length > 0 && words[length] === '-m' ? words[length + 1] : undefined;
  if (isActive() || MANAGER.test(module ?? program)) return undefined;
  return folders
    .flatMap((folder) => ['.venv', 'venv'].map((name) => join(folder, name, SCRIPTS)))
    .find(
      (bin) =>
        findProgram('python', bin) &&
        findProgram(program, bin) &&
        (!module || hasModule(dirname(bin), folders[0]!, module)),
    );
}

/**
 * The folder to put first on PATH for these words, which follow the shell lines in `before`. A
 * virtualenv wins over a program on PATH, which would lack the project's packages.
 */
export function folderOfProgram(
  given: string[],
  directory: string,
  before: string[],
): string | undefined {
  const start = given.findIndex((word) => !ASSIGNMENT.test(word) && !/^(env|time)$/.test(word));
  const words = given.slice(start);
  const [program] = words;
  if (!program || basename(program) !== program) return undefined;
  if ([...before, ...given.slice(0, start)].some((text) => CHOOSES.test(text))) return undefined;
  const top = findAbove(directory, '.git') ?? directory;
  const folders = ancestors(directory).filter(({ length }) => length >= top.length);
  const own = inVirtualenv(words, folders);
  if (own || findProgram(program)) return own;
  return folders
    .flatMap((folder) => [join(folder, 'node_modules', '.bin'), join(folder, 'vendor', 'bin')])
    .find((bin) => findProgram(program, bin));
}
