import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { NODE } from '../support/shop.js';

const BUDGET_SECONDS = 7;

test('build output is rebuilt after the budget has ended the fast engine, even past it', async () => {
  const pastDeadline = Date.now() + (BUDGET_SECONDS + 2) * 1000;
  const repo = project(
    {
      '.gitignore': 'built.js\nhung\n',
      'package.json': '{ "scripts": { "build": "node build.js" } }\n',
      'build.js': `const fs = require('node:fs');
setTimeout(() => fs.copyFileSync('shop.js', 'built.js'), fs.existsSync('hung') ? ${pastDeadline} - Date.now() : 0);\n`,
      'shop.js': NODE.base['shop.js'],
      'shop.test.js': `require('node:test').test('boundary', async () => {
  // The mutant survives its trial, and hangs in the confirming run of the real command.
  if (require('./built.js').total(100, true) === 90 || !process.env.NODE_TEST_CONTEXT) return;
  require('node:fs').writeFileSync('hung', '');
  await new Promise((done) => setTimeout(done, 60_000));
});\n`,
    },
    NODE.change,
  );
  const { report, stderr } = await repo.check([
    ...['--cmd', 'npm run build && node --test', '--operators', 'comparison'],
    ...['--budget', `${BUDGET_SECONDS}s`, '--timeout', '60', '--no-isolate'],
  ]);
  expect(stderr).not.toMatch(/\d because /);
  expect(report.stopped).toBe('budget');
  expect(repo.read('built.js')).toBe(NODE.change['shop.js']);
});

test('one rebuild does for the change and its tests, after their run on the base', async () => {
  const log = `${scratch()}/log`;
  const source = (rate) => `exports.fee = (w) => w * ${rate};\n`;
  const repo = project(
    {
      '.gitignore': 'built.js\n',
      'package.json': '{ "scripts": { "build": "node build.js" } }\n',
      'build.js': `const fs = require('node:fs');
fs.copyFileSync('fee.js', 'built.js');
fs.appendFileSync(${JSON.stringify(log)}, fs.readFileSync('fee.js') + '\\0');\n`,
      'fee.js': 'exports.fee = () => 0;\n',
    },
    {
      'fee.js': source(3),
      'fee.test.js': `const { test } = require('node:test');\ntest('fee', () => require('node:assert').equal(require('./built.js').fee(2), 6));\n`,
    },
  );
  const { report } = await repo.check([
    ...['--cmd', 'npm run build && node --test', '--operators', 'arithmetic', '--no-isolate'],
  ]);
  expect([report.caught, report.newTests[0].onBase]).toEqual([1, 'fails']);
  const builds = readFileSync(log, 'utf8').split('\0').slice(0, -1);
  expect(builds.slice(-2)).toEqual(['exports.fee = () => 0;\n', source(3)]);
  expect(builds.filter((text) => text === source(3))).toHaveLength(1);
  expect(repo.read('built.js')).toBe(source(3));
});

test('build output that git does not ignore is no source for the changed tests', async () => {
  const tests = (check) => `const assert = require('node:assert');
require('node:test').test('fee', () => assert.${check});\n`;
  const fee = 'exports.fee = (w) => w * 3;\n';
  const repo = project(
    {
      'package.json': '{ "scripts": { "build": "cp fee.js built.js" } }\n',
      'fee.js': fee,
      'fee.test.js': tests("equal(require('./built.js').fee(2), 6)"),
    },
    {
      'fee.js': `${fee}exports.tax = (w) => w / 2;\n`,
      'fee.test.js': tests("ok(require('./built.js').fee(2))"),
    },
  );
  const { report } = await repo.check([
    ...['--cmd', 'npm run build && node --test', '--operators', 'arithmetic', '--no-isolate'],
  ]);
  const lost = report.mutants.filter(({ reason }) => reason === 'test-weakened');
  expect(lost.map(({ file, line }) => [file, line])).toEqual([['fee.js', 1]]);
  expect(repo.read('built.js')).toBe(repo.read('fee.js'));
});
