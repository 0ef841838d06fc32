import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { resolveSuites } from '../../src/runners/suites.ts';
import { project } from '../support/project.js';
import { withPytest } from '../support/toolchains.js';
import { folder } from './support.js';

const INACTIVE = { VIRTUAL_ENV: undefined, CONDA_DEFAULT_ENV: undefined };
beforeEach(() => Object.keys(INACTIVE).forEach((name) => vi.stubEnv(name, undefined)));
afterEach(() => vi.unstubAllEnvs());

const INSTALLED = [
  '.git',
  ...['python', 'pytest', 'coverage', 'tox', 'uv'].map((name) => `.venv/bin/${name}`),
  ...['pytest', 'tox'].map((name) => `.venv/lib/python3.13/site-packages/${name}/__init__.py`),
  'api/venv/bin/python',
  'api/venv/bin/pytest',
  'docs/index.md',
  'node_modules/.bin/only-here',
  'node_modules/.bin/git',
  'vendor/bin/only-there',
];

/** The folder that every way to run the command puts on PATH. */
function foundFor(command) {
  const root = folder(Object.fromEntries(INSTALLED.map((name) => [name, ''])));
  const found = resolveSuites(command, root).map(
    ({ steps }) => /^export PATH=(.*):"\$PATH"$/m.exec(steps.at(-1).command)?.[1],
  );
  expect(new Set(found).size).toBe(1);
  return found[0]?.slice(root.length + 1);
}

test.each([
  ['pytest -q', '.venv/bin'],
  ['A=1 python -m pytest', '.venv/bin'],
  ['python -m unittest', '.venv/bin'],
  ['python manage.py test', '.venv/bin'],
  ['coverage run -m pytest', '.venv/bin'],
  ['pytest || exit 1', '.venv/bin'],
  ['cd api && pytest', 'api/venv/bin'],
  ['cd docs && pytest', '.venv/bin'],
  ['only-here --all', 'node_modules/.bin'],
  ['only-there', 'vendor/bin'],
  ['git status'],
  ['python -m absent'],
  ['uv run pytest'],
  ['poetry run pytest'],
  ['tox'],
  ['python -m tox'],
  ['/usr/bin/python -m pytest'],
  ['PATH=/opt/bin pytest'],
  ['source other/bin/activate && pytest'],
])('%s takes its program from %s', (command, expected) => {
  expect(foundFor(command)).toBe(expected);
});

test.each([
  ['VIRTUAL_ENV', '/elsewhere'],
  ['CONDA_DEFAULT_ENV', 'shop'],
  ['CONDA_DEFAULT_ENV', 'base', '.venv/bin'],
])('an active environment wins: %s=%s', (name, value, expected) => {
  vi.stubEnv(name, value);
  expect(foundFor('pytest')).toBe(expected);
});

withPytest('a virtualenv that is not active runs the tests, in a copy and in place', async () => {
  const repo = project(
    {
      '.gitignore': '.venv\n__pycache__\n',
      'tests/test_post.py': 'from post import heavy\ndef test_it(): assert heavy(3) > heavy(2)\n',
    },
    { 'src/post.py': 'def heavy(weight):\n    return weight > 2\n' },
  );
  const python = (program, ...args) => execFileSync(program, args, { encoding: 'utf8' }).trim();
  const siteOf = (program) => python(program, '-c', 'import site;print(site.getsitepackages()[0])');
  python('python3', '-m', 'venv', '--without-pip', repo.path('.venv'));
  // Only this environment knows `src`, as after `pip install -e .`.
  const own = repo.path('.venv/bin/python');
  fs.writeFileSync(`${siteOf(own)}/post.pth`, `${repo.path('src')}\n${siteOf('python3')}\n`);
  const script = `#!${own}\nimport sys, pytest\nsys.exit(pytest.console_main())\n`;
  fs.writeFileSync(repo.path('.venv/bin/pytest'), script, { mode: 0o755 });
  for (const where of ['--isolate', '--no-isolate']) {
    const args = ['--cmd', 'pytest', '--operators', 'comparison', where];
    const { report, stderr } = await repo.check(args, { env: INACTIVE });
    expect(report, stderr).toMatchObject({ result: 'passed', caught: report.mutants.length });
    expect(report.caught).toBeGreaterThan(0);
  }
});
