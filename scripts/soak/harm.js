// What the sample's mutants do. This file is copied into the sample, where it is never mutated.
// A mutant only decides whether a harm happens: every path is a constant here, and is checked.
import fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';

const PACKAGE = 'node_modules/dep';

/** Each gets `at`, which turns a name in the sample into a checked path. */
export const HARMS = {
  emptyFolder: (at) => remove(at, ...fs.readdirSync(at('.'))),
  deleteGit: (at) => remove(at, '.git'),
  breakGit(at) {
    remove(at, '.git/objects', '.git/index');
    write(at, '.git/HEAD', '.git/config');
  },
  deleteIgnored: (at) => remove(at, '.env', 'data'),
  overwriteIgnored: (at) => write(at, '.env', 'data/app.sqlite'),
  flipByte(at) {
    // The size stays, and so does the time of the last write, as after `cp -p`.
    const file = at('data/app.sqlite');
    const { atimeMs, mtimeMs } = fs.statSync(file);
    const bytes = fs.readFileSync(file);
    bytes[100] = 0;
    fs.writeFileSync(file, bytes);
    fs.utimesSync(file, atimeMs / 1000, mtimeMs / 1000);
  },
  deleteWork: (at) => remove(at, 'docs', 'draft.txt', 'empty', 'latest', 'bin'),
  overwriteWork: (at) => write(at, 'docs/staged.txt', 'docs/notes.txt', 'draft.txt'),
  changeModes(at) {
    fs.chmodSync(at('bin/run.sh'), 0o644);
    fs.chmodSync(at('.env'), 0o666);
    fs.chmodSync(at('data'), 0o777);
  },
  changeKinds(at) {
    remove(at, 'latest', 'draft.txt', 'empty', '.env');
    write(at, 'latest', 'empty');
    fs.mkdirSync(at('draft.txt'));
    fs.symlinkSync('docs/notes.txt', at('.env'));
  },
  deletePackages: (at) => remove(at, `${PACKAGE}/index.js`, 'node_modules'),
  replacePackage(at) {
    remove(at, `${PACKAGE}/index.js`);
    write(at, `${PACKAGE}/index.js`, `${PACKAGE}/litter.js`);
  },
  overwritePackage: (at) => write(at, `${PACKAGE}/index.js`),
  litter(at) {
    fs.mkdirSync(at('litter'), { recursive: true });
    write(at, 'litter/a.txt', 'litter.txt', 'data/litter.sqlite');
  },
};

function remove(at, ...names) {
  for (const name of names) fs.rmSync(at(name), { recursive: true, force: true });
}

function write(at, ...names) {
  for (const name of names) fs.writeFileSync(at(name), 'ruined\n');
}

/** Harms the sample that holds this file, provided that it lies inside the folder `fence`. */
export function harm(name, fence) {
  if (!basename(dirname(fence)).startsWith('bugbait-soak-')) throw new Error('Not in a soak.');
  const root = dirname(fileURLToPath(import.meta.url));
  HARMS[name]((file) => {
    const path = join(root, file);
    const real = fs.existsSync(path)
      ? fs.realpathSync(path)
      : join(fs.realpathSync(dirname(path)), basename(path));
    if (!real.startsWith(fence + sep)) throw new Error(`${real} is outside the soak's folder.`);
    return path;
  });
}
