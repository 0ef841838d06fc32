import { beforeEach, expect, test, vi } from 'vitest';
import { project } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { linkPackages, manifest } from './support.js';

beforeEach(() => void vi.stubEnv('PYTEST_DISABLE_PLUGIN_AUTOLOAD', undefined));

const ADULT = 'exports.adult = (age) => age >= 18;\nexports.unused = () => {};\n';
const statuses = ({ mutants }) => mutants.map(({ status }) => status).sort();

function sample(scripts, files, change = { 'a.js': ADULT }) {
  const made = project({ '.gitignore': 'node_modules\n', ...manifest(scripts), ...files }, change);
  linkPackages(made.root);
  return made;
}

test('a linter and a coverage threshold in npm test catch nothing', async () => {
  const { report, stderr } = await sample(
    { pretest: 'eslint a.js', test: 'c8 --100 mocha' },
    {
      'eslint.config.js': `module.exports = [{ rules: { 'no-restricted-syntax': ['error', '[operator=">"]'] } }];`,
      'test/a.js': "it('is adult', () => require('assert')(require('../a').adult(18) !== 0));",
    },
  ).check();
  expect(new Set(statuses(report))).toEqual(new Set(['missed']));
  expect(stderr).toContain('Left out `eslint a.js`');
});

test('jest -u cannot rewrite a snapshot, and tests that read argv still pass', async () => {
  const { report } = await sample(
    { test: 'jest -u' },
    {
      'a.test.js': `test('adult', () => {
        expect(process.argv.slice(2)).toEqual([]);
        expect(require('./a').adult(18)).toMatchInlineSnapshot(\`true\`);
      });`,
    },
  ).check(['--max', '1', '--allow-partial']);
  expect(report.mutants.filter(({ status }) => status === 'caught')).toMatchObject([
    { caughtBy: 'a.test.js::adult' },
  ]);
});

test("ts-jest's type check does not stand in for a test", async () => {
  const { report } = await sample(
    { test: 'jest' },
    {
      'jest.config.js': "module.exports = { preset: 'ts-jest' };",
      'tsconfig.json': '{ "compilerOptions": { "strict": true, "module": "commonjs" } }',
      'a.test.js': "test('runs', () => { require('./a').yes(); });",
    },
    { 'a.ts': 'export const yes = (): true => true;\n' },
  ).check();
  expect(new Set(statuses(report))).toEqual(new Set(['missed']));
});

test('a command that finds no tests is an error', async () => {
  const { code, stderr } = await sample({ test: 'jest --passWithNoTests' }).run();
  expect([code, stderr]).toEqual([2, expect.stringContaining('ran no tests')]);
});

needing('python3 -c "import pytest_cov"')('a threshold in addopts catches nothing', async () => {
  const { report } = await project(
    {
      'pytest.ini': '[pytest]\naddopts = --cov=a --cov-fail-under=100\n',
      'test_a.py': 'import a\ndef test_a(): a.f(True)\n',
    },
    { 'a.py': 'def f(x):\n    if x:\n        x = None\n' },
  ).check();
  expect(new Set(statuses(report))).toEqual(new Set(['missed']));
});
