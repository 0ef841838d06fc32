import fs from 'node:fs';
import { dirname, join } from 'node:path';

export const SOURCE = 'src/tidy.js';

const source = (lines) => `import { first, second } from '../guard.js';

export function tidy(ready, sure) {
${lines.map((line) => `  ${line}\n`).join('')}}
`;

const BEFORE = source([]);
// Both conditions hold in the test, so nearly every mutant of them does harm.
const AFTER = source(['first.unless(ready === 1);', 'second.unless(sure === 2);']);

const guard = ({ harms }, { fence, events }) => `import { appendFileSync } from 'node:fs';
import { harm } from './harm.js';

export const seen = [];

// The pause gives an edit or a signal time to land while the test runs.
export function announce(event) {
  appendFileSync(${JSON.stringify(events)}, event + '\\n');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
}

const harmful = (name) => ({
  unless(safe) {
    if (safe) return;
    seen.push(name);
    try {
      harm(name, ${JSON.stringify(fence)});
    } catch (error) {
      // The other harm may have taken the file.
      if (!error.code) throw error;
    }
    announce('harm');
  },
});
export const [first, second] = ${JSON.stringify(harms)}.map(harmful);
`;

const test = ({ caught }) => `import assert from 'node:assert';
import { test } from 'node:test';
import { announce, seen } from './guard.js';
import { tidy } from './${SOURCE}';

test('tidies', () => {
  announce('test');
  tidy(1, 2);
  assert.ok(${caught ? 'seen.length === 0' : 'seen'});
});
`;

/** Makes `root` a repository on the branch `work`, with every kind of thing that can be lost. */
export function buildSample(root, git, plan, folders) {
  const write = (name, content, mode) => {
    fs.mkdirSync(dirname(join(root, name)), { recursive: true });
    fs.writeFileSync(join(root, name), content, { mode });
  };
  write('.gitignore', '.env\ndata/\nnode_modules/\n');
  write('package.json', '{ "type": "module" }\n');
  write('harm.js', fs.readFileSync(new URL('harm.js', import.meta.url)));
  write('guard.js', guard(plan, folders));
  write('tidy.test.js', test(plan));
  write(SOURCE, BEFORE);
  for (const name of ['notes', 'staged', 'old']) write(`docs/${name}.txt`, `${name}\n`);
  write('bin/run.sh', '#!/bin/sh\n', 0o755);
  fs.symlinkSync('docs/notes.txt', join(root, 'latest'));
  git('init', '-q', '-b', 'main', '--template=');
  git('add', '-A');
  git('commit', '-q', '-m', 'Start');

  git('switch', '-q', '-c', 'work');
  write('docs/work.txt', 'only on this branch\n');
  write(SOURCE, AFTER);
  git('add', plan.committed ? '.' : 'docs');
  git('commit', '-q', '-m', 'Work');

  write('docs/staged.txt', 'staged, and in no commit\n');
  git('add', 'docs/staged.txt');
  write('docs/staged.txt', 'edited again since\n');
  write('docs/notes.txt', 'not staged\n');
  write('draft.txt', 'untracked\n');
  fs.mkdirSync(join(root, 'empty'));
  write('.env', 'SECRET=sample\n', 0o600);
  write(
    'data/app.sqlite',
    Uint8Array.from({ length: 8192 }, (_, index) => index % 256),
  );
  write('node_modules/dep/package.json', '{ "name": "dep" }\n');
  write('node_modules/dep/index.js', 'module.exports = 1;\n', 0o755);
  fs.mkdirSync(join(root, 'node_modules/.bin'));
  fs.symlinkSync('../dep/index.js', join(root, 'node_modules/.bin/dep'));
}
