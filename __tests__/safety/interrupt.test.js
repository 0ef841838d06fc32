import fs from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isRunning, until } from '../support/processes.js';
import { project, scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';
import { CHECK, NODE, oneMutant } from '../support/shop.js';
import {
  EMPTY,
  gate,
  homeOf,
  IN_PLACE,
  keptTexts,
  liveIn,
  PAUSE,
  pausedRun,
  treeOf,
  UPROOT,
} from './support.js';

const BUILDS = {
  script: `for (const name of ['out.js', 'tracked.out']) fs.copyFileSync('small.js', name);
    fs.writeFileSync('app.zip', require('zlib').gzipSync(fs.readFileSync('small.js')));`,
  files: { '.gitignore': 'out.js\n*.zip\n', 'tracked.out': 'old build\n' },
};

test.each(['SIGINT', 'SIGTERM'])('%s leaves no process, mutant or build of one', async (name) => {
  const { repo, before, env, pid, signal } = await pausedRun(BUILDS);
  const { code, report } = await signal(name);
  expect([code, report.result, report.skipped]).toEqual([3, 'incomplete', 1]);
  expect(report.notes.join()).not.toMatch(/undid/);
  expect(isRunning(pid)).toBe(false);
  expect(treeOf(repo.root)).toEqual(before);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
});

test.each([
  ['restore', ['restore']],
  ['a listing', ['--list']],
])('after a kill, %s clears all away and says so', async (_, args) => {
  const { repo, before, env, pid, signal } = await pausedRun(BUILDS);
  await signal('SIGKILL');
  const built = fs.statSync(repo.path('out.js')).mtimeMs;
  const { code, report } = await repo.check(args);
  expect(code).toBe(0);
  expect(report.notes.join()).toMatch(
    /Restored small\.js.*Put back tracked\.out.*Took out app\.zip, out\.js/,
  );
  expect(isRunning(pid)).toBe(false);
  expect(treeOf(repo.root)).toEqual(before);
  expect(fs.statSync(repo.path('small.js')).mtimeMs).toBeGreaterThan(built);
  expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
  expect((await repo.run(['restore'])).stdout).toBe('Nothing to restore.\n');
});

test('a finished run leaves an archive of the real code', async () => {
  const script = `fs.writeFileSync('app.zip', require('zlib').gzipSync(fs.readFileSync('small.js')));`;
  const repo = project(...oneMutant(script));
  expect((await repo.check(IN_PLACE)).report).toMatchObject({ result: 'missed', notes: [] });
  expect(String(gunzipSync(fs.readFileSync(repo.path('app.zip'))))).toBe(repo.read('small.js'));
});

test.each([
  ['everything in the checkout', EMPTY],
  ['the checkout itself', UPROOT],
  [
    'the planted file, and wrote another',
    `fs.rmSync('small.js'); fs.writeFileSync('small.js', '');`,
  ],
])('after a kill, restore undoes a mutant that deleted %s', async (_, damage) => {
  let refs;
  const prepare = (repo) => (liveIn(repo), (refs = repo.git('show-ref')));
  const { repo, before, signal } = await pausedRun({
    script: `if (mutated) { ${damage} }`,
    prepare,
  });
  await signal('SIGKILL');
  const { code } = await repo.run(['restore', '--working-directory', repo.root], {
    cwd: scratch(),
  });
  expect([code, treeOf(repo.root)]).toEqual([0, before]);
  expect([repo.git('show-ref'), repo.git('fsck')]).toEqual([refs, '']);
});

test('a restore that was cut short is finished by the next', async () => {
  const saved = scratch();
  const prepare = (repo) => (
    liveIn(repo),
    fs.cpSync(repo.path('.git'), saved, { recursive: true })
  );
  const { repo, before, signal } = await pausedRun({
    script: `if (mutated) { ${EMPTY} }`,
    prepare,
  });
  await signal('SIGKILL');
  fs.cpSync(join(saved, 'HEAD'), repo.path('.git/HEAD'));
  await repo.run(['restore']);
  expect(treeOf(repo.root)).toEqual(before);
  expect(repo.git('stash', 'list')).toMatch(/^stash@\{0\}/);
});

test.runIf(process.platform === 'linux')("restore leaves another process's log alone", async () => {
  let log;
  const prepare = (repo) => (log = fs.openSync(repo.path('server.log'), 'a'));
  const { repo, signal } = await pausedRun({ prepare });
  fs.writeSync(log, 'served');
  fs.closeSync(log);
  await signal('SIGKILL');
  const { report } = await repo.check(['restore']);
  expect([repo.read('server.log'), report.notes]).toEqual([
    'served',
    [expect.stringMatching(/^Restored small\.js/)],
  ]);
});

test('a file that is removed by a commit after a kill stays away', async () => {
  const { repo, signal } = await pausedRun({ files: { 'old.txt': 'old' } });
  await signal('SIGKILL');
  repo.git('rm', '-q', 'old.txt');
  repo.git('commit', '-qm', 'Remove it');
  await repo.run(['restore']);
  expect(repo.git('status', '--porcelain')).toBe(' M small.js\n');
  expect(repo.git('log', '-1', '--format=%s')).toBe('Remove it\n');
  expect(repo.read('small.js')).toBe(oneMutant('')[1]['small.js']);
});

test('edits made after a kill stay, and restore exits 2 for the planted file', async () => {
  const { repo, signal } = await pausedRun({ files: { 'notes.txt': 'old\n' } });
  await signal('SIGKILL');
  repo.write({ 'small.js': `${repo.read('small.js')}// mine\n`, 'notes.txt': 'new\n' });
  const edited = treeOf(repo.root);
  const args = ['restore', '--working-directory', repo.root];
  const { code, report } = await repo.check(args, { cwd: scratch() });
  expect(code).toBe(2);
  expect(treeOf(repo.root)).toEqual(edited);
  expect(fs.readFileSync(report.conflicts[0].original, 'utf8')).toBe(oneMutant('')[1]['small.js']);
  expect(keptTexts(repo)).toContain('old\n');
});

test("a second run is refused, and a dead run's lock is not", async () => {
  const { repo, env, signal } = await pausedRun();
  for (const args of [CHECK, ['restore']]) {
    const { code, stderr } = await repo.run(args, { env });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/Another bugbait run/)]);
  }
  await signal('SIGKILL');
  const { report } = await repo.check(IN_PLACE, { env });
  expect(report).toMatchObject({ result: 'missed', notes: [expect.stringMatching(/^Restored/)] });
});

test.each(['SIGINT', 'SIGKILL'])('the action and its post step restore after %s', async (name) => {
  const [base, change] = oneMutant(PAUSE);
  const { env, reached, pid } = gate();
  const onStart = (child) => reached().then(() => child.kill(name));
  const job = await (await pullRequest(base, change)).run({ cmd: CHECK[1] }, { env, onStart });
  const isRestored = () =>
    fs.readFileSync(join(job.workspace, 'small.js'), 'utf8') === change['small.js'];
  const killed = name === 'SIGKILL';
  expect([isRestored(), job.outputs.result]).toEqual(
    killed ? [false, undefined] : [true, 'incomplete'],
  );
  const { status, stdout } = job.post();
  expect([status, stdout.includes('Restored small.js')]).toEqual([0, killed]);
  expect([isRestored(), isRunning(pid())]).toEqual([true, false]);
  fs.rmSync(job.workspace, { recursive: true });
  fs.mkdirSync(job.workspace);
  expect(job.post().status).toBe(0);
});

const KILLS = Number(process.env.BUGBAIT_KILLS ?? 4);

test(
  `killed at ${KILLS} random moments, the tree is byte-identical after restore`,
  { timeout: 180_000 + KILLS * 20_000 },
  async () => {
    const check = `require('node:fs').copyFileSync('shop.js', 'out.js');
process.exitCode = require('../shop.js').total(500, true) === 490 ? 0 : 1;`;
    const base = {
      'shop.js': NODE.base['shop.js'],
      'test/check.js': check,
      '.gitignore': 'out.js',
    };
    const repo = project(base, { 'shop.js': NODE.change['shop.js'].replaceAll('\n', '\r\n') });
    const before = treeOf(repo.root);
    const env = { TMPDIR: scratch() };

    /** Starts a run, and returns once it has taken the lock. */
    async function begin() {
      const run = repo.start(IN_PLACE, { env });
      const state = homeOf(repo);
      const locked = () => fs.existsSync(state) && /\.lock/.test(fs.readdirSync(state).join());
      await until(() => locked() || run.child.exitCode !== null);
      return { ...run, began: performance.now() };
    }

    const whole = await begin();
    expect((await whole.done).code).toBe(1);
    const duration = performance.now() - whole.began;
    let restores = 0;
    const moments = fc.sample(fc.noBias(fc.nat(1000)), { seed: 3, numRuns: KILLS });
    for (const moment of moments) {
      const { child, done } = await begin();
      await sleep((duration * moment) / 1000);
      child.kill('SIGKILL');
      await done;
      const { code, report } = await repo.check(['restore']);
      restores += report.restored.length;
      // A build of the user's own code may stay, even one that the kill cut short.
      if (fs.existsSync(repo.path('out.js'))) {
        expect(['', repo.read('shop.js')]).toContain(repo.read('out.js'));
        fs.rmSync(repo.path('out.js'));
      }
      expect([moment, code, treeOf(repo.root)]).toEqual([moment, 0, before]);
      expect(fs.readdirSync(env.TMPDIR)).toEqual([]);
    }
    if (KILLS >= 20) expect(restores).toBeGreaterThan(0);
    if (process.env.BUGBAIT_KILLS)
      console.log(`${restores} of ${KILLS} kills left a planted file.`);
  },
);
