import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { CHECK, oneMutant, PYTHON } from '../support/shop.js';
import { needing } from '../support/toolchains.js';
import { copyOf, EMPTY, homeOf, liveIn, pausedRun, treeOf } from './support.js';

/** Checks with the local default, and asserts that the checkout was not touched. */
async function isolated(repo, args, env, root = repo.root) {
  const before = treeOf(root, { times: true });
  const { report } = await repo.check(args, { env, cwd: root });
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

test('a mutant that spoils a package and empties the copy reaches nothing of the checkout', async () => {
  const script = `require('node:assert').equal(fs.readFileSync('node_modules/dep/index.js') + fs.readFileSync('.env'), 'installedTOKEN=1');
    if (mutated) { fs.writeFileSync('node_modules/dep/index.js', ''); ${EMPTY} process.exit(1); }`;
  const repo = project(...oneMutant(script));
  liveIn(repo);
  const refs = repo.git('show-ref');
  expect(await isolated(repo, CHECK)).toMatchObject({ result: 'passed', caught: 1, notes: [] });
  expect([repo.git('show-ref'), repo.git('fsck')]).toEqual([refs, '']);
  expect(treeOf(copyOf(repo))).toEqual(treeOf(repo.root));
  expect(fs.statSync(homeOf(repo)).mode & 0o777).toBe(0o700);
});

test('edits and a commit during a run stay, and hold no planted code', async () => {
  const { repo, resume } = await pausedRun({ args: CHECK, files: { 'notes.txt': 'old' } });
  const edited = `${repo.read('small.js')}// mine\n`;
  repo.commit({ 'notes.txt': 'mine', 'small.js': edited });
  expect((await resume()).report).toMatchObject({ result: 'missed', notes: [] });
  expect(repo.git('show', 'HEAD:small.js', 'HEAD:notes.txt')).toBe(
    `${oneMutant('')[1]['small.js']}// mine\nmine`,
  );
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a kill leaves the checkout as it was, and the next run mends the copy', async () => {
  const script = `fs.readFileSync('data.txt');
    if (mutated) { fs.rmSync('data.txt'); fs.writeFileSync('junk', ''); }`;
  const { repo, before, env, signal } = await pausedRun({
    args: CHECK,
    script,
    files: { 'data.txt': 'a' },
  });
  await signal('SIGKILL');
  expect(treeOf(repo.root)).toEqual(before);
  expect(await isolated(repo, CHECK, env)).toMatchObject({ result: 'missed', notes: [] });
  expect(treeOf(copyOf(repo))).toEqual(before);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});

test('the copy follows the checkout, keeps its build warm and drops stale output', async () => {
  const script = `const found = ['dist', 'target'].filter(fs.existsSync);
    const branch = require('child_process').execSync('git branch --show-current');
    fs.appendFileSync(process.env.SEEN, found + ' ' + branch);
    for (const folder of ['dist', 'target']) fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync('target/CACHEDIR.TAG', '');
    fs.writeFileSync('dist/built.js', '');`;
  const files = { '.gitignore': 'dist\ntarget', edited: 'a', gone: '', file: '', 'folder/a': '' };
  const repo = project(...oneMutant(script, files));
  async function firstSight() {
    const env = { SEEN: join(scratch(), 'seen') };
    expect(await isolated(repo, CHECK, env)).toMatchObject({ result: 'missed', notes: [] });
    const sources = Object.entries(treeOf(copyOf(repo))).filter(
      ([path]) => !/^(dist|target)/.test(path),
    );
    expect(Object.fromEntries(sources)).toEqual(treeOf(repo.root));
    return fs.readFileSync(env.SEEN, 'utf8').split('\n')[0];
  }
  expect(await firstSight()).toBe(' main');
  repo.write({ edited: 'b' });
  expect(await firstSight()).toBe('dist,target main');
  repo.git('switch', '-qc', 'side');
  repo.git('rm', '-qr', 'gone', 'file', 'folder');
  repo.write({ 'file/a': '', folder: '' });
  expect(await firstSight()).toBe('target side');
});

test("a test that names the checkout's path gets the copy's", async () => {
  const [base, change] = oneMutant('');
  const repo = project(base);
  const path = JSON.stringify(repo.path('small.js'));
  repo.commit({ 'test/check.js': `process.exit(require(${path}).small(1, 1) ? 1 : 0);` });
  repo.write(change);
  expect(await isolated(repo, CHECK)).toMatchObject({ result: 'passed', caught: 1, notes: [] });
});
