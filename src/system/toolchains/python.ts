import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { basename, delimiter, dirname, join, parse } from 'node:path';
import { promisify } from 'node:util';
import { listFolder, readText } from '../files.js';
import { isInside, repoint } from '../paths.js';
import { findProgram } from '../shell.js';
import type { Environment } from '../supervisor.js';
import { LARGEST_SCRIPT, type Installation, type Toolchain } from './toolchain.js';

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

/** Python keeps `__pycache__/NAME.TAG.pyc` beside a file, or under a prefix of its own. */
function dropBytecode(file: string): void {
  if (!file.endsWith('.py')) return;
  const prefix = process.env.PYTHONPYCACHEPREFIX;
  const folders = [join(dirname(file), '__pycache__')];
  if (prefix) folders.push(join(prefix, dirname(file).slice(parse(file).root.length)));
  for (const folder of folders) {
    for (const name of listFolder(folder)) {
      const stale = name.startsWith(basename(file).slice(0, -2)) && name.endsWith('.pyc');
      if (stale) fs.rmSync(join(folder, name), { force: true });
    }
  }
}

const MAY_NAME_ROOT = /\.(pth|egg-link)$|^_.*editable.*\.py$|^(direct_url\.json|pyvenv\.cfg)$/;

const virtualenv: Installation = {
  startsAt: (folder) => fs.existsSync(join(folder, 'pyvenv.cfg')),
  treat(path, stats) {
    if (!stats.isFile()) return 'copy';
    if (/^(bin|Scripts)$/.test(basename(dirname(path))))
      return stats.size < LARGEST_SCRIPT ? 'repoint' : 'copy';
    // File by file, so that an installer or Python's bytecode changes only the copy.
    return MAY_NAME_ROOT.test(basename(path)) ? 'repoint' : 'link';
  },
};

export const python: Toolchain = {
  installation: virtualenv,
  litter: /(^|\/)__pycache__\//,
  isBoundCache: (folder) => basename(folder) === '__pycache__',
  async variablesForCopy({ root, copyRoot, env }) {
    const editable = (await editableFolders(env, root)).map((path) =>
      repoint(path, root, copyRoot),
    );
    if (editable.length === 0) return {};
    return { PYTHONPATH: [env.PYTHONPATH, ...editable].filter(Boolean).join(delimiter) };
  },
  dropCaches: dropBytecode,
};
