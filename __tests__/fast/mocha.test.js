import { expect, test } from 'vitest';
import { keepsTheContract, projectFor } from './contract.js';

const runner = {
  language: 'javascript',
  // On a busy machine, starting a subprocess can take longer than mocha's two seconds.
  cmd: 'npx mocha --timeout 60000',
  testFile: (name, tests) => ({
    [`test/${name}.js`]: `const assert = require('node:assert');
const { execFileSync } = require('node:child_process');
const code = require('../code.js');
${tests.map(([title, body]) => `it('${title}', () => { ${body}; });`).join('\n')}
`,
  }),
};

test('keeps the contract of fast paths', () => keepsTheContract(runner));

const SOURCE = 'exports.checked = (n) => n < 5;\nexports.unchecked = (n) => n < 5;\n';
const TESTS = { checks: 'assert(!code.checked(five))', calls: 'code.unchecked(five)' };
const ROOT_HOOK = 'exports.mochaHooks = { beforeEach() { globalThis.five = 5; } };\n';

test.each([
  {
    shape: 'root hooks, a filter and parallel workers in .mocharc',
    warm: true,
    files: {
      '.mocharc.json':
        '{ "require": "./hooks.js", "parallel": true, "jobs": 2, "grep": "broken", "invert": true }',
      'hooks.js': ROOT_HOOK,
    },
    more: { broken: 'code.unchecked(5); assert(false)' },
  },
  {
    shape: 'root hooks in a file of their own',
    warm: true,
    files: { 'test/setup.js': 'before(() => { globalThis.five = 5; });\n' },
  },
  {
    shape: 'code that `--require` has loaded',
    warm: false,
    files: {
      '.mocharc.json': '{ "require": "./hooks.js" }',
      'hooks.js': `require('./code.js');\n${ROOT_HOOK}`,
    },
  },
  {
    shape: 'ES modules',
    warm: false,
    files: { 'test/setup.mjs': "import '../code.js';\nbefore(() => { globalThis.five = 5; });\n" },
  },
])('selects tests in a project with $shape', async ({ files, more, warm }) => {
  const repo = projectFor({ ...runner, files }, SOURCE, { main: { ...TESTS, ...more } });
  const { report, stderr } = await repo.check(['--cmd', runner.cmd, '--operators', 'comparison']);
  expect(report.mutants, stderr).toMatchObject([
    { status: 'caught', caughtBy: expect.stringContaining('checks') },
    { status: 'missed', reachedBy: ['test/main.js::calls'] },
  ]);
  expect(stderr).not.toMatch(/needed the whole command|\d because /);
  expect(stderr.includes('cannot be kept warm'), stderr).toBe(!warm);
});
