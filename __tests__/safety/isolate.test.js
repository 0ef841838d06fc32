import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { CHECK, oneMutant, PYTHON } from '../support/shop.js';
import { needing } from '../support/toolchains.js';
import { pausedRun, treeOf } from './support.js';

/** Checks in a copy, and asserts that the working tree was not touched. */
async function isolated(repo, args, env, root = repo.root) {
  const before = treeOf(root, { times: true });
  const { report } = await repo.check([...args, '--isolate'], { env, cwd: root });
  expect(treeOf(root, { times: true })).toEqual(before);
  return report;
}

test.each(['checkout', 'linked worktree'])('the copy of a %s is faithful', async (kind) => {
  const sibling = scratch();
  const script = `const assert = require('node:assert');
    const git = (...args) => require('child_process').execFileSync('git', args).toString();
    assert.equal(fs.readFileSync('.env') + fs.readFileSync('draft.txt'), 'ab');
    assert.equal(fs.readlinkSync('dangling'), 'nowhere');
    assert.equal(git('show', 'main:.gitignore'), '.env');
    fs.appendFileSync('../${basename(sibling)}/paths', process.cwd() + '\\n');
    git('commit', '--allow-empty', '-m', 'by a test');
    git('branch', '-f', 'by-a-test');
    if (mutated) fs.rmSync('draft.txt');`;
  const [base, change] = oneMutant(script, { '.gitignore': '.env' });
  const repo = project(base);
  const root = kind === 'checkout' ? repo.root : scratch();
  if (root !== repo.root) repo.git('worktree', 'add', '-q', '-b', 'side', root);
  for (const [name, text] of Object.entries({ ...change, '.env': 'a', 'draft.txt': 'b' })) {
    fs.writeFileSync(join(root, name), text);
  }
  fs.symlinkSync('nowhere', join(root, 'dangling'));
  const refs = repo.git('show-ref');
  const env = { TMPDIR: scratch() };
  for (let run = 0; run < 2; run++) {
    expect(await isolated(repo, CHECK, env, root)).toMatchObject({ result: 'missed', missed: 1 });
  }
  expect(repo.git('show-ref')).toBe(refs);
  const paths = fs.readFileSync(join(sibling, 'paths'), 'utf8').trim().split('\n');
  expect(new Set(paths).size).toBe(1);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});

test.each(['relative', 'absolute'])('a workspace package linked %s is the copy', async (kind) => {
  const [base, change] = oneMutant('');
  const repo = project(
    {
      '.gitignore': 'node_modules',
      'lib/index.js': base['small.js'],
      'test/check.js': `process.exit(require('@shop/lib').small(1, require('one')) ? 1 : 0);`,
    },
    { 'lib/index.js': change['small.js'], 'node_modules/one/index.js': 'module.exports = 1;' },
  );
  fs.mkdirSync(repo.path('node_modules/@shop'));
  const target = kind === 'relative' ? '../../lib' : repo.path('lib');
  fs.symlinkSync(target, repo.path('node_modules/@shop/lib'));
  expect(await isolated(repo, CHECK)).toMatchObject({ result: 'passed', caught: 1 });
});

for (const where of ['inside', 'outside']) {
  needing('python3 -m venv -h')(`an editable install ${where} the tree is the copy`, async () => {
    const repo = project(
      {
        '.gitignore': '.venv',
        'src/shop.py': PYTHON.base['shop.py'],
        'tests/check.py': 'from shop import total\nassert total(500, True) == 490\n',
      },
      { 'src/shop.py': PYTHON.change['shop.py'] },
    );
    const venv = where === 'inside' ? repo.path('.venv') : scratch();
    execFileSync('python3', ['-m', 'venv', '--without-pip', venv]);
    const site = join(venv, 'lib', fs.readdirSync(join(venv, 'lib'))[0], 'site-packages');
    fs.writeFileSync(join(site, '__editable__.shop-1.0.pth'), `${repo.path('src')}\n`);
    const env = { PATH: join(venv, 'bin') + delimiter + process.env.PATH };
    const report = await isolated(repo, ['--cmd', 'python tests/check.py'], env);
    expect(report.caught).toBeGreaterThan(0);
  });
}

test('tests that load the checkout by its full path are not taken for a measure', async () => {
  const repo = project(...oneMutant(''));
  repo.write({ 'test/check.js': `require(${JSON.stringify(repo.path('small.js'))}).small(1, 2);` });
  const report = await isolated(repo, CHECK);
  expect(report.mutants).toMatchObject([{ status: 'unreached', reason: 'file-not-loaded' }]);
});

test('restore removes the copy of a killed run', async () => {
  const { repo, before, env, signal } = await pausedRun({ args: ['--isolate'] });
  await signal('SIGKILL');
  expect(treeOf(repo.root)).toEqual(before);
  expect(fs.readdirSync(env.TMPDIR).join()).toMatch(/bugbait-copy/);
  await repo.run(['restore']);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});
