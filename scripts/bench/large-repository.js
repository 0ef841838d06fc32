import { cpSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gitIn } from '../../__tests__/support/environment.js';

const PER_FOLDER = 25;

const source = (body) => `exports.price = function price(count) {\n${body}};\n`;
const CHANGE = '  if (count > 10) return count * 4;\n  return count * 5;\n';

/** A test that records when its process began and ended. */
const check = (stamps) => `const assert = require('node:assert');
process.on('exit', () => {
  const times = JSON.stringify({ start: performance.timeOrigin, end: Date.now() });
  require('node:fs').appendFileSync(${JSON.stringify(stamps)}, times + '\\n');
});
assert.deepEqual([10, 11].map(require('./price.cjs').price), [50, 44]);
`;

/**
 * Makes `root` a repository whose last commit is a small change, with `files` more files and a copy
 * of the folder `packages` as its node_modules. Returns how many files that holds.
 */
export function buildRepository(root, stamps, { files, packages }) {
  const write = (name, text) => {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  };
  for (let index = 0; index < files; index++) {
    const folder = Math.floor(index / PER_FOLDER);
    const text = `export const value = ${index};\n${'// filler\n'.repeat(index % 400)}`;
    write(`modules/${Math.floor(folder / PER_FOLDER)}/${folder}/${index}.js`, text);
  }
  write('.gitignore', 'node_modules\n');
  write('notes.txt', '');
  write('check.cjs', check(stamps));
  write('price.cjs', source(''));
  const git = gitIn(root);
  git('init', '-q', '-b', 'main');
  // This streams the files into one pack, as in a clone. Loose objects would double the file count.
  git('-c', 'core.bigFileThreshold=1', 'add', '-A');
  git('commit', '-q', '-m', 'start');
  write('price.cjs', source(CHANGE));
  git('commit', '-q', '-a', '-m', 'change');
  if (!packages) return 0;

  const installed = join(root, 'node_modules');
  cpSync(realpathSync(packages), installed, { recursive: true, verbatimSymlinks: true });
  // Until the index is newer than the files, git reads them again on every call.
  git('status');
  return readdirSync(installed, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  ).length;
}
