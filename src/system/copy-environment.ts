/** The environment that leads the tests to the copy, and not back to the checkout. */
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { isInside, repoint } from './copy-files.js';
import { listFolder, readText } from './files.js';
import type { Place } from './journal.js';
import { findProgram } from './shell.js';
import type { Environment } from './supervisor.js';

const SITE_FOLDERS =
  'import site; print(*site.getsitepackages(), site.getusersitepackages(), sep="\\n")';

/** The folders that one file in site-packages makes importable. */
function importFolders(file: string): string[] {
  if (file.endsWith('.pth')) return readText(file)?.split(/\r?\n/) ?? [];
  if (!/__editable__.*\.py$/.test(file)) return [];
  const mapping = /^MAPPING\b.*/m.exec(readText(file) ?? '')?.[0] ?? '';
  return [...mapping.matchAll(/'\w+': '([^']+)'/g)].map(([, path = '']) =>
    dirname(path.replaceAll('\\\\', '\\')),
  );
}

/** Editable installs of the checkout, in a Python that lives outside it. */
async function editableFolders(env: Environment, root: string): Promise<string[]> {
  const python = findProgram('python', env.PATH) ?? findProgram('python3', env.PATH);
  if (!python) return [];
  const options = { env, timeout: 10_000, cwd: env.TMPDIR };
  const asked = promisify(execFile)(python, ['-B', '-c', SITE_FOLDERS], options);
  const { stdout } = await asked.catch(() => ({ stdout: '' }));
  return stdout
    .split(/\r?\n/)
    .filter(Boolean)
    .flatMap((site) => listFolder(site).flatMap((name) => importFolders(join(site, name))))
    .filter((folder) => isInside(root, folder));
}

export async function copyEnvironment(
  original: Environment,
  root: string,
  copy: Place,
): Promise<Environment> {
  const moved = (text: string) => repoint(text, root, copy.root);
  const env: Environment = Object.fromEntries(
    Object.entries(original).map(([name, value]) => [name, value && moved(value)]),
  );
  const editable = (await editableFolders(env, root)).map(moved);
  if (editable.length > 0) {
    env.PYTHONPATH = [env.PYTHONPATH, ...editable].filter(Boolean).join(delimiter);
  }
  // Cargo would take a mutant's build in a shared folder for the checkout's own.
  const shared = original.CARGO_TARGET_DIR ?? original.CARGO_BUILD_TARGET_DIR;
  if (shared || existsSync(join(root, 'Cargo.toml'))) {
    env.CARGO_TARGET_DIR = join(copy.root, 'target');
  }
  return env;
}
