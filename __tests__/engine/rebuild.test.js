import { expect, test } from 'vitest';
import { project } from '../support/project.js';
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
