import { execFile } from 'node:child_process';
import fs from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, parse } from 'node:path';
import { promisify } from 'node:util';
import { listFolder, readText, replaceFile } from '../../system/files.js';
import { isInside, repoint } from '../../system/paths.js';
import { findProgram } from '../../system/shell.js';
import type { Move, Toolchain } from './toolchain.js';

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

/** By interpreter. Every copy of a run has the same environment to start from. */
const siteAnswers = new Map<string, Promise<{ stdout: string }>>();

/** The files in site-packages of the Pythons outside the checkout that the tests may use. */
async function siteFiles({ root, original, words }: Move): Promise<string[]> {
  const named = words.filter((word) => isAbsolute(word)).map((word) => dirname(word));
  const pythons = [original.PATH, ...new Set(named)].flatMap((path) => {
    const python = findProgram('python', path) ?? findProgram('python3', path);
    return python && !isInside(root, python) ? [python] : [];
  });
  const options = { env: original, timeout: 10_000, cwd: original.TMPDIR };
  const answers = [...new Set(pythons)].map((python) => {
    const answer =
      siteAnswers.get(python) ??
      promisify(execFile)(python, ['-B', '-c', SITE_FOLDERS], options).catch(() => {
        siteAnswers.delete(python);
        return { stdout: '' };
      });
    siteAnswers.set(python, answer);
    return answer;
  });
  return (await Promise.all(answers))
    .flatMap(({ stdout }) => stdout.split(/\r?\n/).filter(Boolean))
    .flatMap((site) => listFolder(site).map((name) => join(site, name)));
}

const mirrored = (prefix: string, file: string) =>
  join(prefix, dirname(file).slice(parse(file).root.length));

const isBytecodeOf = (file: string, name: string) =>
  name.startsWith(basename(file).slice(0, -2)) && name.endsWith('.pyc');

/** Python keeps `__pycache__/NAME.TAG.pyc` beside a file, or under a prefix of its own. */
function dropBytecode(file: string): void {
  if (!file.endsWith('.py')) return;
  const prefix = process.env.PYTHONPYCACHEPREFIX;
  const folders = [join(dirname(file), '__pycache__')];
  if (prefix) folders.push(mirrored(prefix, file));
  for (const folder of folders) {
    for (const name of listFolder(folder)) {
      if (isBytecodeOf(file, name)) fs.rmSync(join(folder, name), { force: true });
    }
  }
}

const EDITABLE = /\.(pth|egg-link)$|[\\/]_[^\\/]*editable[^\\/]*\.py$/;
const INSTALLS =
  /\bpip[\d.]* .*\binstall\b.*\s["']?(\.|\$PWD|\S*\.whl|dist\/)|\bsetup\.py (install|develop)\b|\bmaturin develop\b/;

export const python: Toolchain = {
  zoneOf({ name, names, above }) {
    if (names.includes('pyvenv.cfg')) return 'packages';
    return !above && /^\.(hypothesis|tox|nox)$/.test(name) ? 'cache' : undefined;
  },
  namesCheckout: new RegExp(
    `${EDITABLE.source}|/(bin|Scripts)/[^/]+$|/(direct_url\\.json|pyvenv\\.cfg)$`,
  ),
  async variablesForCopy(move) {
    const { root, copyRoot, env } = move;
    const editable = (await siteFiles(move))
      .flatMap(importFolders)
      .filter((folder) => isInside(root, folder))
      .map((folder) => repoint(folder, root, copyRoot));
    if (editable.length === 0) return {};
    return { PYTHONPATH: [env.PYTHONPATH, ...editable].filter(Boolean).join(delimiter) };
  },
  async leaveCopy(move) {
    for (const file of (await siteFiles(move)).filter((path) => EDITABLE.test(path))) {
      const text = readText(file) ?? '';
      const moved = repoint(text, move.copyRoot, move.root);
      if (moved !== text) replaceFile(file, moved);
    }
  },
  installs: INSTALLS,
  tracer: {
    files: /\.py$/,
    variables: (folder) => ({ PYTHONPYCACHEPREFIX: folder, PYTHONDONTWRITEBYTECODE: undefined }),
    hasLoaded: (folder, file) =>
      listFolder(mirrored(folder, file)).some((name) => isBytecodeOf(file, name)),
  },
  dropCaches: dropBytecode,
};
