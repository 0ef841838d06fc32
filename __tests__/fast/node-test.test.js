import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { expect, test } from 'vitest';
import { project } from '../support/project.js';
import { keepsTheContract } from './contract.js';

const runner = {
  language: 'javascript',
  cmd: 'node --test',
  testFile: (name, tests) => ({
    [`${name}.test.js`]: `const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const { test } = require('node:test');
const code = require('./code.js');
${tests.map(([title, body]) => `test('${title}', () => { ${body}; });`).join('\n')}
`,
  }),
};

test('keeps the contract of fast paths', () => keepsTheContract(runner));

test("names concurrent tests and subtests in ES modules, and keeps the call's flags", async () => {
  const repo = project(
    {
      'setup.mjs': 'globalThis.five = 5;\n',
      'odd name.test.mjs': `import assert from 'node:assert';
import { describe, it, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import * as code from './code.mjs';
assert(!process.env.NODE_OPTIONS?.includes('hook.cjs'));
describe('both', { concurrency: true }, () => {
  it('waits', async () => { await setTimeout(5); code.unchecked(five); });
  it('outlasts', () => setTimeout(20));
});
test('unfinished', { todo: true }, () => assert(code.checked(9)));
test('outer', (t) => t.test('inner', () => assert(!code.checked(five))));
`,
    },
    {
      'code.mjs':
        'export function unchecked(n) { return n < 5; }\nexport function checked(n) { return n < 5; }\n',
    },
  );
  const cmd = 'node --import ./setup.mjs --test --test-reporter spec *.test.mjs';
  const { report, stderr } = await repo.check(['--cmd', cmd, '--operators', 'comparison']);
  expect(report.mutants, stderr).toMatchObject([
    { status: 'missed', reachedBy: ['odd name.test.mjs::both > waits'] },
    { status: 'caught' },
  ]);
  expect(stderr).not.toMatch(/needed the whole command|\d because /);
});

const others = (process.env.BUGBAIT_TEST_NODES ?? '').split(delimiter).filter(Boolean);
const caching = [process.execPath, ...others].find(
  (node) => spawnSync(node, ['--eval', "require('node:module').getCompileCacheDir()"]).status === 0,
);

test.runIf(caching)(
  "keeps Node's compile cache out of the project, and sees each mutant through it",
  async () => {
    const cached = "require('node:module').getCompileCacheDir()";
    const checks = `assert(!process.env.BUGBAIT_TEST || !${cached}.startsWith(process.cwd()));
    assert.deepEqual([code.low(4), code.low(5)], [true, false])`;
    const repo = project(runner.testFile('a', [['edge', checks]]), {
      'code.js': 'exports.low = (n) => n < 5;\n',
    });
    const cmd = `${caching} --test`;
    const { report, stderr } = await repo.check(['--cmd', cmd, '--operators', 'comparison']);
    expect(report.mutants, stderr).toMatchObject([
      { status: 'caught', caughtBy: 'a.test.js::edge' },
    ]);
    expect(stderr).not.toMatch(/needed the whole command|\d because /);
  },
);

test('chooses among the tests of every step that starts it, each with its own flags', async () => {
  const repo = project(
    {
      ...runner.testFile('a', [['runs', 'code.double(1)']]),
      ...runner.testFile('b', [['checks', 'assert.equal(code.double(five), 10)']]),
      'setup.js': 'globalThis.five = 5;\n',
    },
    { 'code.js': 'exports.double = (n) => n * 2;\n' },
  );
  const cmd = 'node --test a.test.js && node --test -r ./setup.js b.test.js';
  const { report, cost } = await repo.check(['--cmd', cmd, '--no-changed-tests']);
  expect(new Set(report.mutants.map(({ caughtBy }) => caughtBy))).toEqual(
    new Set(['b.test.js::checks']),
  );
  expect(cost).not.toMatch(/whole command/);
});
