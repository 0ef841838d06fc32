import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, withStatus } from '../support/project.js';
import { CHECK, NODE, oneMutant } from '../support/shop.js';
import { withPytest } from '../support/toolchains.js';

/** Script text that defines `run`, the number of this test run, counted outside the project. */
function counting() {
  const file = JSON.stringify(join(scratch(), 'runs'));
  return `fs.appendFileSync(${file}, '.'); const run = fs.statSync(${file}).size;\n`;
}

/** The shop, with three survivors among nine mutants, and `extra` at the end of its tests. */
function shop(extra) {
  const check = `const fs = require('node:fs');
const { total } = require('../shop.js');
if (total(500, true) !== 490 || total(20, true) !== 20 || total(20, false) !== 20) process.exit(1);
${extra}`;
  return project({ 'shop.js': NODE.base['shop.js'], 'test/check.js': check }, NODE.change);
}

test.each([0, 1, 2])(
  'a test that fails on every third run catches nothing (phase %i)',
  async (phase) => {
    const { report } = await shop(`${counting()} if (run % 3 === ${phase}) process.exit(1);`).check(
      CHECK,
    );
    expect(withStatus(report, 'missed')).toEqual(NODE.survivors);
    expect(report.caught).toBe(6);
    expect(report.notes.join()).toContain('flaky');
  },
);

test('a service that dies midway is exit 2, not a run of catches', async () => {
  const { code, report } = await shop(
    `${counting()} if (run > 1) throw new Error('connection refused');`,
  ).check(CHECK);
  expect(code).toBe(2);
  expect(report).toMatchObject({
    caught: 0,
    message: expect.stringContaining('cannot be trusted'),
    output: expect.stringContaining('connection refused'),
  });
});

test('so is a mutant that leaves bad state behind', async () => {
  const state = JSON.stringify(join(scratch(), 'dirty'));
  const script = `if (mutated) fs.writeFileSync(${state}, ''); if (fs.existsSync(${state})) process.exit(1);`;
  expect((await project(...oneMutant(script)).check(CHECK)).code).toBe(2);
});

test('each file under {file} has a baseline with exactly its own command', async () => {
  const repo = project(...oneMutant(''));
  const { code, report } = await repo.check(['--cmd', 'node test/{file}']);
  expect([code, report.message]).toEqual([2, expect.stringContaining('node test/small.js')]);
});

test('a harmless mutant that stalls once is tried again, and missed', async () => {
  const script = `${counting()} if (run === 2) setTimeout(() => {}, 100000);`;
  const { report } = await project(...oneMutant(script)).check([...CHECK, '--timeout', '3']);
  expect(withStatus(report, 'missed')).toEqual(['2: < -> <=']);
});

test('a hang is a timeout: no catch, and no gap', async () => {
  const { code, report } = await project(...oneMutant('while (mutated);')).check([
    ...CHECK,
    '--timeout',
    '2',
  ]);
  expect(report).toMatchObject({ score: null, mutants: [{ status: 'timeout', reason: 'time' }] });
  expect(code).toBe(0);
});

test('the time limit allows for a rebuild that a cached baseline would have skipped', async () => {
  const stamp = join(scratch(), 'built');
  const script = `const text = fs.readFileSync('small.js', 'utf8');
if (text !== fs.readFileSync(${JSON.stringify(stamp)}, 'utf8')) setTimeout(() => {}, 1500);`;
  const repo = project(...oneMutant(script));
  fs.writeFileSync(stamp, repo.read('small.js'));
  const { code, report } = await repo.check([...CHECK, '--timeout', '1']);
  expect([code, report.message]).toEqual([2, expect.stringContaining('more than timeout allows')]);
});

test('a budget that ends before anything is measured is never green', async () => {
  const repo = project(...oneMutant('setTimeout(() => {}, 100000);'));
  const { code, report } = await repo.check([...CHECK, '--budget', '2s', '--allow-partial']);
  expect(report).toMatchObject({ result: 'incomplete', stopped: 'budget', skipped: 1 });
  expect(code).toBe(3);
});

test('a budget that ends among the trials keeps the verdicts so far', async () => {
  const stall = `${counting()} if (run > 2 && fs.readFileSync('shop.js', 'utf8') !== ${JSON.stringify(NODE.change['shop.js'])}) setTimeout(() => {}, 100000);`;
  const repo = shop(stall);
  const { report } = await repo.check([...CHECK, '--budget', '9s', '--timeout', '60']);
  expect(report).toMatchObject({ stopped: 'budget', complete: false, timeout: 0 });
  expect(report.skipped).toBeGreaterThan(0);
  expect(report.caught + report.missed).toBeGreaterThan(0);
  expect(repo.read('shop.js')).toBe(NODE.change['shop.js']);
});

withPytest('a default that an earlier test overwrites by another name is not caught', async () => {
  const tests = (body) =>
    `import unittest\nfrom app import *\nclass T(unittest.TestCase):\n    def test(self):\n        ${body}\n`;
  const app = `settings = dict(retries=3)
def load(into):
    into["retries"] = len("abc")
def attempts():
    return settings["retries"] * len("ab")
`;
  const repo = project(
    { 'test_a.py': tests('load(settings)'), 'test_b.py': tests('assert attempts() == 6') },
    { 'app.py': app },
  );
  const args = ['--cmd', 'python3 -m unittest', '--operators', 'constant,arithmetic'];
  const { report } = await repo.check([...args, '--no-changed-tests']);
  expect(withStatus(report, 'missed')).toEqual(['1: 3 -> 4']);
});

test('tests that fail by themselves are given up after three runs', async () => {
  const runs = join(scratch(), 'runs');
  const red = `require('node:fs').appendFileSync(${JSON.stringify(runs)}, '.');
require('node:test')('red', () => { throw new Error(); });`;
  const manifest = JSON.stringify({ scripts: { test: 'node --test red.test.js' } });
  const repo = project(...oneMutant('', { 'red.test.js': red, 'package.json': manifest }));
  const { code, stderr } = await repo.run(['--no-isolate', '--cmd', 'npm test']);
  expect([code, fs.readFileSync(runs, 'utf8')]).toEqual([2, '...']);
  expect(stderr).toContain('The tests fail without any mutant');
});
