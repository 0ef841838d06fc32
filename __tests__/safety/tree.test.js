import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, project, ROOT, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';
import { keptTexts, pausedRun, treeOf } from './support.js';

test.each([
  ['locally', {}],
  ['in CI', { CI: 'true' }],
])("what a mutant's run destroys is put back, %s", async (_, env) => {
  const outside = scratch();
  const script = `if (mutated) {
    fs.writeFileSync('data.txt', 'spoiled');
    fs.chmodSync('mode.txt', 0o700);
    fs.writeFileSync('small.js', 'rewritten');
    fs.writeFileSync('junk.txt', '');
    for (const path of ['deep', 'draft.txt', 'dangling', 'linked']) fs.rmSync(path, { recursive: true, force: true });
    fs.symlinkSync(${JSON.stringify(outside)}, 'linked');
  }`;
  const files = {
    'data.txt': 'a\r\n',
    'mode.txt': '',
    'deep/er/é b.txt': 'b',
    'linked/c.txt': 'c',
  };
  const repo = project(...oneMutant(script, files));
  repo.write({ 'draft.txt': 'untracked' });
  fs.symlinkSync('nowhere', repo.path('dangling'));
  const before = treeOf(repo.root);
  const { report } = await repo.check(CHECK, { env });
  expect(report.result).toBe('missed');
  expect(report.notes.join()).toMatch(/The tests changed or deleted.*New files.*junk\.txt/);
  fs.rmSync(repo.path('junk.txt'));
  expect(treeOf(repo.root)).toEqual(before);
  expect(fs.readdirSync(outside)).toEqual([]);
  expect(keptTexts(repo)).toEqual(expect.arrayContaining(['spoiled', 'rewritten']));
});

const NOTES = { files: { 'notes.txt': 'old', 'gone.txt': 'gone' } };

test("a person's edit and deletion during a run stay", async () => {
  const { repo, resume } = await pausedRun(NOTES);
  repo.write({ 'notes.txt': 'mine', 'gone.txt': null });
  const { report } = await resume();
  expect(report).toMatchObject({ result: 'missed', notes: [expect.stringMatching(/your edit/)] });
  expect([repo.read('notes.txt'), fs.existsSync(repo.path('gone.txt'))]).toEqual(['mine', false]);
});

test("a person's edit stays when the run is cancelled", async () => {
  const { repo, signal } = await pausedRun(NOTES);
  repo.write({ 'notes.txt': 'mine' });
  await signal('SIGINT');
  expect([repo.read('notes.txt'), keptTexts(repo)]).toEqual(['mine', ['old']]);
});

test("a person's edit of the planted file stays, and stops the run", async () => {
  const { repo, resume } = await pausedRun();
  const edited = `${repo.read('small.js')}// mine\n`;
  repo.write({ 'small.js': edited });
  const { code, report } = await resume();
  expect([code, report.message]).toEqual([2, expect.stringMatching(/small\.js was edited/)]);
  expect(repo.read('small.js')).toBe(edited);
});

test('a run ends with a build of the real code, and keeps nothing in the tree', async () => {
  const script = `fs.copyFileSync('small.js', 'out.js');
    fs.appendFileSync(process.env.SEEN, fs.readdirSync('.').join() + '\\n');
    fs.mkdirSync(fs.mkdtempSync(require('os').tmpdir() + '/left') + '/locked', 0o500);`;
  const repo = project(...oneMutant(script, { '.gitignore': 'out.js' }));
  const env = { TMPDIR: scratch(), SEEN: join(scratch(), 'seen') };
  const { report } = await repo.check(CHECK, { env });
  expect(report).toMatchObject({ result: 'missed', notes: [] });
  expect(repo.read('out.js')).toBe(repo.read('small.js'));
  expect(new Set(fs.readFileSync(env.SEEN, 'utf8').trim().split('\n'))).toEqual(
    new Set(['.git,.gitignore,out.js,small.js,test']),
  );
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});

const unshares = (flags) => spawnSync('unshare', [...flags, 'true']).status === 0;
const CLI = [process.execPath, join(ROOT, 'dist/cli.js'), ...CHECK, '--json'];

test('a read-only file is tested, and a read-only folder refused, with nothing lost', (context) => {
  // Root may write anywhere, but not from inside a user namespace that maps no one.
  const asUser = process.getuid() === 0 ? ['unshare', '-U'] : [];
  if (asUser.length > 0 && !unshares(['-U'])) context.skip('root ignores permissions');
  const repo = project(...oneMutant(''));
  const [file, ...args] = [...asUser, ...CLI];
  const env = cleanEnv({ TMPDIR: scratch() });
  for (const [path, mode, expected] of [
    ['small.js', 0o444, { result: 'missed' }],
    ['.', 0o555, { result: 'error', message: expect.stringMatching(/small\.js.*writable/) }],
  ]) {
    fs.chmodSync(repo.path(path), mode);
    const before = treeOf(repo.root);
    const { stdout } = spawnSync(file, args, { cwd: repo.root, env });
    fs.chmodSync(repo.root, 0o755);
    expect(JSON.parse(stdout)).toMatchObject(expected);
    expect(treeOf(repo.root)).toEqual(before);
  }
});

test('a disk that fills up under a mutant loses nothing', (context) => {
  const [disk, after] = [scratch(), scratch()];
  const mount = ['mount', '-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk];
  if (!unshares(['-Urm', 'sh', '-c', mount.join(' ')])) context.skip('cannot mount a small disk');
  const script = `if (mutated) {
    fs.writeFileSync('data.txt', '');
    try { fs.writeFileSync('../filler', Buffer.alloc(4e6)); } catch {}
  }`;
  const repo = project(...oneMutant(script, { 'data.txt': 'precious' }));
  const steps = `${mount.join(' ')}; cp -a ${repo.root} ${disk}/r; cd ${disk}/r; "$@"; cp -a . ${after}`;
  const env = cleanEnv({ CI: 'true' });
  const { stdout } = spawnSync('unshare', ['-Urm', 'sh', '-c', steps, 'sh', ...CLI], { env });
  expect(JSON.parse(stdout).message).toMatch(/free some disk space/i);
  expect(treeOf(after)).toEqual(treeOf(repo.root));
});
