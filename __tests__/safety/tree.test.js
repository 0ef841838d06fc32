import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cleanEnv, project, ROOT, scratch } from '../support/project.js';
import { CHECK, oneMutant } from '../support/shop.js';
import { EMPTY, IN_PLACE, keptTexts, liveIn, pausedRun, treeOf, UPROOT } from './support.js';

const MOCHA = join(ROOT, 'node_modules/.bin/mocha');
const CLI = [process.execPath, join(ROOT, 'dist/cli.js'), ...CHECK, '--json'];

test("what a mutant's run destroys is put back", async () => {
  const outside = scratch();
  const long = 'n'.repeat(250);
  const script = `if (mutated) {
    for (const path of ['data.txt', '.env', 'orders.sqlite', 'node_modules/dep/index.js', '${long}']) fs.writeFileSync(path, 'spoiled');
    fs.chmodSync('mode.txt', 0o700);
    fs.writeFileSync('small.js', 'rewritten');
    fs.writeFileSync('junk.txt', 'junk');
    for (const path of ['deep', 'drafts', 'dangling', 'linked', 'pipe']) fs.rmSync(path, { recursive: true, force: true });
    fs.symlinkSync(${JSON.stringify(outside)}, 'linked');
    require('child_process').execSync('mkfifo pipe; git stash clear; git branch junk');
  }`;
  const files = {
    'data.txt': 'a\r\n',
    'mode.txt': '',
    'deep/er/é b.txt': 'b',
    'linked/c.txt': 'c',
    pipe: 'p',
    [long]: 'l',
  };
  const repo = project(...oneMutant(script, files));
  liveIn(repo);
  fs.symlinkSync('nowhere', repo.path('dangling'));
  const [before, refs] = [treeOf(repo.root), repo.git('show-ref')];
  const { report } = await repo.check(CHECK, { env: { CI: 'true' } });
  expect(report).toMatchObject({
    result: 'missed',
    notes: [
      expect.stringMatching(/changed or deleted \.env, \.git, .* made .*junk\.txt\. bugbait undid/),
    ],
  });
  expect([treeOf(repo.root), repo.git('show-ref')]).toEqual([before, refs]);
  expect(fs.readdirSync(outside)).toEqual([]);
  expect(keptTexts(repo)).toEqual(expect.arrayContaining(['spoiled', 'rewritten', 'junk']));
});

test.each([
  ['everything in the checkout', EMPTY],
  ['the checkout itself', UPROOT],
])('a mutant that deletes %s loses nothing', async (_, damage) => {
  const repo = project(...oneMutant(`if (mutated) { ${damage} process.exit(1); }`));
  liveIn(repo);
  const [before, refs] = [treeOf(repo.root), repo.git('show-ref')];
  const { report } = await repo.check(IN_PLACE);
  expect(report).toMatchObject({ result: 'passed', caught: 1 });
  expect([treeOf(repo.root), repo.git('show-ref'), repo.git('fsck')]).toEqual([before, refs, '']);
});

test.runIf(process.platform === 'linux')(
  'names that are not UTF-8 come back, or are kept',
  async () => {
    const script = `if (mutated) {
    fs.rmSync(Buffer.from('caf\\xe9', 'latin1'), { force: true });
    fs.writeFileSync(Buffer.from('n\\xe9w', 'latin1'), 'new');
  }`;
    const repo = project(...oneMutant(script));
    fs.writeFileSync(Buffer.from(repo.path('caf\xe9'), 'latin1'), 'old');
    const before = treeOf(repo.root);
    await repo.check(IN_PLACE);
    expect(treeOf(repo.root)).toEqual(before);
    expect(new Set(keptTexts(repo))).toEqual(new Set(['new']));
  },
);

test('caches, output and files with a new name on each run get no note', async () => {
  const script = `for (const folder of ['.hypothesis/examples', 'dist']) {
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(folder + (mutated ? '/failing' : '/passing'), '');
  }
  fs.writeFileSync('dist/small.js', fs.readFileSync('small.js'));
  fs.writeFileSync('results-' + process.pid + '.xml', '');
  fs.writeFileSync(mutated ? 'run-beef.json' : 'run-17ab.json', '');`;
  const repo = project(...oneMutant(script, { '.gitignore': 'dist' }));
  repo.write({ 'dist/small.js': 'an older build', '.hypothesis/examples/old': 'found' });
  const { report } = await repo.check(IN_PLACE);
  expect(report).toMatchObject({ result: 'missed', notes: [] });
  expect(['an older build', repo.read('small.js')]).toContain(repo.read('dist/small.js'));
  expect(repo.read('.hypothesis/examples/old')).toBe('found');
});

test('in a tree that is large enough to be watched, each trial finds it whole', async () => {
  const script = `const whole = fs.readFileSync('many/7/7', 'utf8') + fs.readdirSync('many/9').length;
    fs.appendFileSync(process.env.SEEN, whole + '\\n');
    fs.writeFileSync('many/7/7', 'spoiled');
    fs.rmSync('many/9', { recursive: true });`;
  const repo = project(...oneMutant(script));
  const numbers = Array.from({ length: 2100 }, (_, n) => n);
  repo.write(Object.fromEntries(numbers.map((n) => [`many/${n % 21}/${n}`, 'x'])));
  const before = treeOf(repo.root);
  const env = { SEEN: join(scratch(), 'seen') };
  expect((await repo.check(IN_PLACE, { env })).report.result).toBe('missed');
  expect(fs.readFileSync(env.SEEN, 'utf8')).toMatch(/^(x100\n){3,}$/);
  expect(treeOf(repo.root)).toEqual(before);
});

test.each([
  ['in place', '--no-isolate'],
  ['in a copy', '--isolate'],
])('a warm worker keeps the database that it has opened, %s', async (_, flag) => {
  const [base, change] = oneMutant('');
  const tests = `const fs = require('node:fs');
    const assert = require('node:assert');
    process.database ??= fs.openSync('live.sqlite', 'w');
    it('compares', () => {
      assert.equal(fs.fstatSync(process.database).ino, fs.statSync('live.sqlite').ino);
      assert.ok(require('./small.js').small(1, 2));
      assert.ok(require('./large.js').large(9));
    });`;
  const large = 'exports.large = (n) => n > 5 && n < 100;\n';
  const repo = project(
    { 'small.js': base['small.js'], 'a.test.js': tests },
    { ...change, 'large.js': large },
  );
  const before = treeOf(repo.root);
  const { report } = await repo.check(['--cmd', `${MOCHA} a.test.js`, flag]);
  const boundaries = report.mutants.filter(({ mutated }) => /[<>]=/.test(mutated));
  expect(boundaries.map(({ status }) => status)).toEqual(['missed', 'missed', 'missed']);
  expect([report.notes, treeOf(repo.root)]).toEqual([[], before]);
});

test("the run's own log, in the tree, is whole and gets no note", () => {
  const repo = project(...oneMutant(''));
  const command = ['-c', '"$@" --no-isolate > report.json 2> run.log', 'sh', ...CLI];
  spawnSync('sh', command, { cwd: repo.root, env: cleanEnv() });
  expect(JSON.parse(repo.read('report.json'))).toMatchObject({ result: 'missed', notes: [] });
  expect(repo.read('run.log')).toMatch(/^[^\0]*node test\/check\.js[^\0]*$/);
});

test.runIf(process.platform === 'linux')(
  'a database that a server has open stays, and its earlier version is kept',
  async () => {
    const repo = project(
      ...oneMutant(`if (mutated) fs.writeFileSync('orders.sqlite', 'spoiled');`),
    );
    liveIn(repo);
    const server = fs.openSync(repo.path('orders.sqlite'), 'a');
    await repo.check(IN_PLACE).finally(() => fs.closeSync(server));
    expect([repo.read('orders.sqlite'), keptTexts(repo)]).toEqual(['spoiled', ['rows']]);
  },
);

test("a person's edit during a run in place is undone, named and kept", async () => {
  const { repo, before, resume } = await pausedRun({ files: { 'notes.txt': 'old' } });
  repo.write({ 'notes.txt': 'mine' });
  const { report } = await resume();
  expect(report.notes).toEqual([expect.stringMatching(/changed or deleted notes\.txt.*kept/)]);
  expect([treeOf(repo.root), keptTexts(repo)]).toEqual([before, ['mine']]);
});

test('a run ends with a build of the real code, and keeps nothing in the tree', async () => {
  const script = `fs.copyFileSync('small.js', 'out.js');
    fs.appendFileSync(process.env.SEEN, fs.readdirSync('.').join() + '\\n');
    fs.mkdirSync(fs.mkdtempSync(require('os').tmpdir() + '/left') + '/locked', 0o500);`;
  const repo = project(...oneMutant(script, { '.gitignore': 'out.js' }));
  const env = { TMPDIR: scratch(), SEEN: join(scratch(), 'seen') };
  const { report } = await repo.check(IN_PLACE, { env });
  expect(report).toMatchObject({ result: 'missed', notes: [] });
  expect(repo.read('out.js')).toBe(repo.read('small.js'));
  expect(new Set(fs.readFileSync(env.SEEN, 'utf8').trim().split('\n'))).toEqual(
    new Set(['.git,.gitignore,out.js,small.js,test']),
  );
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});

const unshares = (flags) => spawnSync('unshare', [...flags, 'true']).status === 0;

test('a read-only file is tested, and a read-only folder refused, with nothing lost', (context) => {
  // Root may write anywhere, but not from inside a user namespace that maps no one.
  const asUser = process.getuid() === 0 ? ['unshare', '-U'] : [];
  if (asUser.length > 0 && !unshares(['-U'])) context.skip('root ignores permissions');
  const repo = project(...oneMutant(''));
  const [file, ...args] = [...asUser, ...CLI, '--no-isolate'];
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

test('a disk that fills up under a mutant keeps no planted code, and loses nothing', (context) => {
  const [disk, full, after] = [scratch(), scratch(), scratch()];
  const mount = ['mount', '-t', 'tmpfs', '-o', 'size=2m', 'tmpfs', disk];
  if (!unshares(['-Urm', 'sh', '-c', mount.join(' ')])) context.skip('cannot mount a small disk');
  const script = `if (mutated) {
    fs.writeFileSync('data.txt', '');
    try { fs.writeFileSync('../filler', Buffer.alloc(4e6)); } catch {}
  }`;
  const repo = project(...oneMutant(script, { 'data.txt': 'precious' }));
  const steps = `${mount.join(' ')}; cp -a ${repo.root} ${disk}/r; cd ${disk}/r; "$@"
    cp small.js ${full}; rm ../filler; "$1" "$2" restore >&2; cp -a . ${after}`;
  const env = cleanEnv({ CI: 'true' });
  const { stdout } = spawnSync('unshare', ['-Urm', 'sh', '-c', steps, 'sh', ...CLI], { env });
  expect(JSON.parse(stdout).message).toMatch(/free some disk space/i);
  expect(fs.readFileSync(join(full, 'small.js'), 'utf8')).toBe(repo.read('small.js'));
  expect(treeOf(after)).toEqual(treeOf(repo.root));
});
