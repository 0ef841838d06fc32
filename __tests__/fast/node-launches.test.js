// What the engine asks of mocha and node:test beside the warm selections.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { failedIn } from '../../src/runners/node/failed-in.ts';

function suite(text) {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'bugbait-launches-')));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  const file = join(cwd, 'a.test.cjs');
  writeFileSync(file, text);
  function run(runner, args, more) {
    const hook = resolve(`src/runners/${runner}/hook.cjs`);
    const env = { ...process.env, NODE_OPTIONS: `--require ${JSON.stringify(hook)}`, ...more };
    const done = spawnSync(process.execPath, [...args, file], { cwd, env, encoding: 'utf8' });
    return { status: done.status, output: done.stdout + done.stderr };
  }
  return { cwd, file, run };
}
const MOCHA = [resolve('node_modules/mocha/bin/mocha.js'), '--bail', '--timeout=60000'];

test("mocha replays a test between its hooks, in the suite's order and unreported", () => {
  const { cwd, file, run } = suite(`const assert = require('node:assert');
    const on = (key) => process[Symbol.for('bugbait')].only === key && process.env.BUGBAIT_ONLY == key;
    let depth = 0, primed = false;
    beforeEach(() => { depth++; assert(!on(2)); });
    afterEach(() => { depth--; });
    it('primes', () => { primed = true; });
    it('checks', (done) => setImmediate(() => {
      assert(depth === 1 && !on(1) && (primed || !on(3)));
      done();
    }));
    it('is not needed', () => assert(false));`);
  const [name, results, plan] = [`${file}::checks`, join(cwd, 'results'), join(cwd, 'plan')];
  writeFileSync(plan, JSON.stringify({ tests: { [name]: [1, 2, 3] }, stopsEarly: true, results }));
  const { status, output } = run('mocha', MOCHA, { BUGBAIT_REPLAY: plan });
  expect([status, failedIn(output)], output).toEqual([0, undefined]);
  expect(output).toContain('2 passing');
  expect(readFileSync(results, 'utf8')).toBe(
    ['failed 1', 'failed 2', 'passed 3', 'passed 0'].map((end) => `${end} ${name}\n`).join(''),
  );
});

test.each([
  ['mocha', MOCHA, '', 'é #1 fails'],
  ['node-test', ['--test'], "const { describe, it } = require('node:test');", 'é #1 > fails'],
])('%s names the first failed test as a selection does', (runner, args, head, title) => {
  const { file, run } = suite(`${head}
    describe('é #1', () => { it('passes', () => {}); it('fails', () => { throw Error(); }); });`);
  expect(failedIn(run(runner, args).output)).toBe(`${file}::${title}`);
});
