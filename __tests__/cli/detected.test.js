// A detected command has to work as the project's developers run it.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, ROOT } from '../support/project.js';
import { withPytest } from '../support/toolchains.js';

withPytest("tests find the scripts of the project's virtualenv", async () => {
  const tests = `import subprocess, shop
def test_script(): subprocess.run(["own-script"], check=True)
def test_small(): assert not shop.small(5)
`;
  const repo = project(
    { '.gitignore': '.venv\n__pycache__\n.pytest_cache\n', 'test_shop.py': tests },
    { 'shop.py': 'def small(n): return n < 5\n' },
  );
  const python = execFileSync('python3', ['-c', 'import sys; print(sys.executable, end="")']);
  repo.write({
    '.venv/bin/own-script': '#!/bin/sh\n',
    '.venv/bin/python': `#!/bin/sh\nexec '${python}' "$@"\n`,
  });
  for (const name of ['own-script', 'python']) fs.chmodSync(repo.path(`.venv/bin/${name}`), 0o755);
  const { report, stderr } = await repo.check(['--operators', 'comparison']);
  expect(report, stderr).toMatchObject({ result: 'passed', caught: 1 });
  expect(stderr).not.toContain('needed the whole command');
});

function behindAFormatter(imported, script = 'toolkit test') {
  const source = 'export const small = (n) => n < 5;\n';
  const repo = project(
    {
      '.gitignore': 'node_modules\n',
      'package.json': JSON.stringify({ type: 'module', scripts: { test: script } }),
      'toolkit.cjs': `process.exit(+!require('fs').readFileSync('code.js', 'utf8').endsWith('5;\\n'));`,
      'dist/code.js': source,
      'cases.spec.js': 'export const cases = [];\n',
    },
    {
      'code.js': source,
      'code.test.js': `import { expect, test } from 'vitest'; import { small } from '${imported}';
test('small', () => expect(small(5)).toBe(false));`,
    },
  );
  fs.mkdirSync(repo.path('node_modules/.bin'), { recursive: true });
  fs.symlinkSync(join(ROOT, 'node_modules/vitest'), repo.path('node_modules/vitest'));
  fs.symlinkSync('../vitest/vitest.mjs', repo.path('node_modules/.bin/vitest'));
  fs.writeFileSync(repo.path('node_modules/.bin/toolkit'), '#!/bin/sh\nexec node toolkit.cjs\n', {
    mode: 0o755,
  });
  return repo.check(['--operators', 'comparison']);
}

test('a script that hides a formatter gives way to the runner that is installed', async () => {
  const { report, stderr } = await behindAFormatter('./code.js');
  expect(report, stderr).toMatchObject({
    result: 'passed',
    caught: 1,
    command: expect.stringMatching(/^npx vitest run/),
    newTests: [{ name: expect.stringContaining('small'), onBase: 'does-not-load' }],
  });
  expect(report.notes.join()).toContain('in place of `npm test`');
});

test('but not to one that tests an old build', async () => {
  const { report } = await behindAFormatter('./dist/code.js');
  expect(report).toMatchObject({ result: 'error', message: expect.stringContaining('formatter') });
});

test('nor when the script sets something up for the tests', async () => {
  const { report } = await behindAFormatter('./code.js', 'DATABASE=scratch toolkit test');
  expect(report).toMatchObject({ result: 'error', message: expect.stringContaining('formatter') });
});
