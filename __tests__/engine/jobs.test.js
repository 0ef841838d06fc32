import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, withStatus } from '../support/project.js';
import { NODE } from '../support/shop.js';

const SECOND = 'exports.small = (n) => {\n  const answer = n < 5;\n  return answer;\n};\n';

/** The shop and a second function, so that the fast engine has work for two. `extra` is a test's body. */
function shop(extra = '') {
  const tests = `${NODE.base['shop.test.js']}const fs = require('node:fs');
test('small', async () => { require('./shop.js').small(5); ${extra} });\n`;
  return project(
    { ...NODE.base, 'shop.test.js': tests },
    { 'shop.js': NODE.change['shop.js'] + SECOND },
  );
}

test.each(['auto', 'plain'])(
  'three workers give the report of one, and each has its number (%s)',
  async (engine) => {
    const seen = scratch();
    const repo = shop(
      `fs.writeFileSync(${JSON.stringify(seen)} + '/' + process.env.BUGBAIT_WORKER, process.cwd());`,
    );
    const args = ['--engine', engine, '--operators', 'comparison,constant,arithmetic'];
    const one = await repo.check([...args, '--jobs', '1']);
    expect(fs.readdirSync(seen)).toEqual(['0']);
    const three = await repo.check([...args, '--jobs', '3']);
    expect(three.report).toEqual(one.report);
    const trees = fs.readdirSync(seen).map((name) => fs.readFileSync(join(seen, name), 'utf8'));
    expect([trees.length, new Set(trees).size]).toEqual(engine === 'plain' ? [3, 3] : [2, 1]);
    expect(repo.git('status', '--porcelain')).toBe(' M shop.js\n');
  },
);

test.each(['auto', 'plain'])(
  'tests that collide drop to one worker, and catch nothing by it (%s)',
  async (engine) => {
    const folder = JSON.stringify(scratch());
    // Each holds the lock until another has tried it, or for long enough that one would have.
    const repo = shop(`const lock = ${folder} + '/lock', once = ${folder} + '/collided';
try { fs.mkdirSync(lock); } catch (error) { fs.writeFileSync(once, ''); throw error; }
for (let turn = 0; turn < 150 && !fs.existsSync(once); turn++) await new Promise((done) => setTimeout(done, 20));
fs.rmdirSync(lock);`);
    const { report } = await repo.check([
      '--engine',
      engine,
      '--jobs',
      '2',
      '--operators',
      'comparison,constant',
    ]);
    expect(report.notes.join()).toContain('Using one worker');
    expect(withStatus(report, 'caught')).toEqual(['2: 10 -> 11']);
  },
);

const TWO_WORKERS = ['--jobs', '2', '--operators', 'comparison,constant'];

test('a trial that timed out beside other workers is repeated alone', async () => {
  const starved = scratch();
  // One mutant stalls in its trial and in the repeat that every timeout gets at once.
  const repo = shop(`const { small } = require('./shop.js'), folder = ${JSON.stringify(starved)};
const stalls = fs.readdirSync(folder).length;
if (small(5) && !small(5.5) && stalls < 2) {
  fs.writeFileSync(folder + '/' + stalls, '');
  await new Promise((done) => setTimeout(done, 60_000));
}`);
  const { report } = await repo.check([...TWO_WORKERS, '--engine', 'plain', '--timeout', '2']);
  expect(fs.readdirSync(starved)).toHaveLength(2);
  expect(withStatus(report, 'timeout')).toEqual([]);
  expect(withStatus(report, 'missed')).toContain('6: < -> <=');
});

test('tests that load the checkout from a copy drop to one worker', async () => {
  const repo = shop();
  // A copy would turn the checkout's own path to itself, but not a link outside.
  const link = join(scratch(), 'shop.js');
  fs.symlinkSync(repo.path('shop.js'), link);
  const absolute = JSON.stringify(link);
  repo.write({ 'shop.test.js': repo.read('shop.test.js').replaceAll("'./shop.js'", absolute) });
  const { report } = await repo.check([...TWO_WORKERS, '--engine', 'plain', '--no-isolate']);
  expect(report.notes.join()).toContain('not seen to run the code in a copy');
  expect(withStatus(report, 'caught')).toEqual(['2: 10 -> 11']);
});

test('a catch that cannot be repeated once the other workers have stopped is dropped', async () => {
  const failed = join(scratch(), 'failed');
  // The second worker takes one of the two functions, and never runs alone.
  const repo = shop(`const mutated = require('./shop.js').small(5) || total(100, true) === 100;
if (mutated && process.env.BUGBAIT_WORKER === '1') {
  fs.writeFileSync(${JSON.stringify(failed)}, '');
  throw new Error('disturbed');
}`);
  const { report } = await repo.check(TWO_WORKERS);
  expect(fs.existsSync(failed)).toBe(true);
  expect(withStatus(report, 'caught')).toEqual(['2: 10 -> 11']);
  expect(withStatus(report, 'missed')).toContain('6: < -> <=');
});

/** Two survivors at one site, which can share no run. Each run of the suite notes its worker. */
function twoSurvivors(extra = '') {
  const seen = scratch();
  const tests = `const test = require('node:test'), fs = require('node:fs');
test('runs', () => void [1, 9].map(require('./small.js').small));
test('other', () => {
  fs.writeFileSync(${JSON.stringify(seen)} + '/' + process.env.BUGBAIT_WORKER, '');
  ${extra}
});\n`;
  const small = 'exports.small = (n) => {\n  if (n < 5) return "yes";\n  return "no";\n};\n';
  return { seen, repo: project({ 'small.test.js': tests }, { 'small.js': small }) };
}

const PAIRED = ['--cmd', 'node --test', '--operators', 'branch'];

test('survivors are confirmed two at a time, unless jobs is 1', async () => {
  const { seen, repo } = twoSurvivors();
  const one = await repo.check([...PAIRED, '--jobs', '1']);
  expect(fs.readdirSync(seen)).toEqual(['0']);
  const two = await repo.check([...PAIRED, '--jobs', '2']);
  expect(fs.readdirSync(seen)).toEqual(['0', '1']);
  expect([two.report, one.report.missed]).toEqual([one.report, 2]);
  expect(two.cost).toMatch(/^Took [\d.]+ s: .* for confirming/);
});

test('a confirming run that fails beside another catches nothing', async () => {
  const { repo } = twoSurvivors("if (process.env.BUGBAIT_WORKER === '1') throw new Error('busy');");
  const { report } = await repo.check([...PAIRED, '--jobs', '2']);
  expect(report).toMatchObject({ caught: 0, missed: 2, notes: [] });
});
