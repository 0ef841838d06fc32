import { spawnSync } from 'node:child_process';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { go, javascript, python } from '../../__tests__/support/discount.js';
import { gitIn, ROOT } from '../../__tests__/support/environment.js';

const editAll = (files, edit) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [name, edit(text)]));

/** The JavaScript sample, with its import of node:test replaced by `header`. */
function javascriptWith(header, edit = (text) => text) {
  const adapt = (text) => edit(text.replace("import { test } from 'node:test';", header));
  return { base: editAll(javascript.base, adapt), weak: editAll(javascript.weak, adapt) };
}

const toCommonJs = (text) =>
  text
    .replace('"module"', '"commonjs"')
    .replace(/import (.+) from (.+);/g, 'const $1 = require($2);')
    .replace('export function total', 'exports.total = function total');

/** `needs` is a command that succeeds where the sample's toolchain is installed. */
const SAMPLES = [
  { name: 'pytest', cmd: 'python3 -m pytest -q', needs: 'python3 -m pytest --version', ...python },
  { name: 'node:test', cmd: 'node --test', ...javascript },
  { name: 'vitest', cmd: 'vitest run', ...javascriptWith("import { test } from 'vitest';") },
  { name: 'jest', cmd: 'jest', ...javascriptWith('', toCommonJs) },
  { name: 'mocha', cmd: 'mocha shop.test.js', ...javascriptWith('const test = it;') },
  { name: 'go test', cmd: 'go test -count=1 ./...', needs: 'go version', ...go },
];

export function availableSamples() {
  return SAMPLES.filter(({ name, needs }) => {
    const works = !needs || spawnSync(needs, { shell: true, stdio: 'ignore' }).status === 0;
    if (!works) console.error(`Leaving out the ${name} sample: ${needs} failed.`);
    return works;
  });
}

/** Makes `checkout` a repository whose last commit is the sample's change. */
export function buildSample({ name, cmd, base, weak }, checkout) {
  const git = gitIn(checkout);
  git('init', '-q', '-b', 'main');
  writeFileSync(join(checkout, '.gitignore'), 'node_modules\n__pycache__\n');
  if ('package.json' in base)
    symlinkSync(join(ROOT, 'node_modules'), join(checkout, 'node_modules'));
  for (const files of [base, weak]) {
    for (const [file, text] of Object.entries(files)) writeFileSync(join(checkout, file), text);
    git('add', '-A');
    git('commit', '-q', '-m', 'change');
  }
  return { name: `${name} sample`, checkout, base: 'HEAD~1', cmd };
}
