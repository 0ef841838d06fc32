// Why tests may never load a file: they load a copy of it.
import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import { projectEnvironment } from '../system/environment.js';
import { listFolder } from '../system/files.js';
import { findProgram } from '../system/shell.js';
import { ancestors, readManifest } from './shared/project.js';

const BUILD_FOLDERS = ['dist', 'lib', 'build', 'out', 'build/lib', 'dist/cjs', 'dist/esm'];

let interpreterFolders: Promise<string[]> | undefined;

async function askInterpreter(): Promise<string[]> {
  const python = findProgram('python') ?? findProgram('python3');
  if (!python) return [];
  const script = 'import sys; print("\\n".join(sys.path))';
  const asked = promisify(execFile)(python, ['-c', script], {
    env: projectEnvironment(),
    timeout: 10_000,
  });
  const { stdout } = await asked.catch(() => ({ stdout: '' }));
  return stdout.split(/\r?\n/).filter((folder) => folder.endsWith('-packages'));
}

function sitePackages(environment: string): string[] {
  const lib = join(environment, 'lib');
  const versions = listFolder(lib).map((version) => join(lib, version, 'site-packages'));
  return [...versions, join(environment, 'Lib', 'site-packages')];
}

/** Where a Python file would be installed. `folders` are those above it, nearest first. */
async function pythonCopies(file: string, folders: string[]): Promise<string[]> {
  const environments = folders.flatMap((folder) => [
    ...['.venv', 'venv'].map((name) => join(folder, name)),
    ...listFolder(join(folder, '.tox')).map((name) => join(folder, '.tox', name)),
  ]);
  if (process.env.VIRTUAL_ENV) environments.push(process.env.VIRTUAL_ENV);
  const sites = [
    ...environments.flatMap(sitePackages),
    ...(await (interpreterFolders ??= askInterpreter())),
  ];
  const top = folders.find((folder) => !existsSync(join(folder, '__init__.py')));
  return top ? sites.map((site) => join(site, relative(top, file))) : [];
}

function packageCopies(folders: string[]): { copy: string; original: string }[] {
  const original = folders.find((folder) => readManifest(folder)?.name);
  if (!original) return [];
  const name = String(readManifest(original)?.name);
  return folders.map((folder) => ({ copy: join(folder, 'node_modules', name), original }));
}

function builtCopies(file: string, folders: string[]): string[] {
  return folders.flatMap((folder) => {
    const parts = relative(folder, file.replace(/\.([cm]?)[jt]sx?$/, '.$1js')).split(sep);
    // src/a.ts is built as dist/a.js or as dist/src/a.js.
    const paths = parts.length > 1 ? [parts.slice(1), parts] : [parts];
    return BUILD_FOLDERS.flatMap((build) => paths.map((path) => join(folder, build, ...path)));
  });
}

const isOther = (copy: string, original: string) =>
  existsSync(copy) && existsSync(original) && realpathSync(copy) !== realpathSync(original);

/** A sentence on the copy that the tests probably load in place of a repository's file. */
export async function findOtherCopy(root: string, path: string): Promise<string | undefined> {
  const file = join(root, path);
  const folders = ancestors(dirname(file)).slice(0, path.split('/').length);
  const shown = (copy: string) =>
    copy.startsWith(root + sep) ? relative(root, copy).replaceAll(sep, '/') : copy;

  if (basename(file).endsWith('.py')) {
    const copy = (await pythonCopies(file, folders)).find((other) => isOther(other, file));
    if (copy)
      return `The tests probably import the installed copy at ${shown(copy)}. Install the project with pip install -e instead.`;
  } else if (/\.[cm]?[jt]sx?$/.test(file)) {
    const found = packageCopies(folders).find(({ copy, original }) => isOther(copy, original));
    if (found)
      return `The tests probably import the installed copy in ${shown(found.copy)}. Link the package, or import its source.`;
  }
  const built = builtCopies(file, folders).find((other) => isOther(other, file));
  return (
    built &&
    `The tests probably load the earlier build at ${shown(built)}. Add the build to cmd, before the tests.`
  );
}
