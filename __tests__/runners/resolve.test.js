import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { splitChain } from '../../src/runners/command/split.ts';
import { resolveSuites } from '../../src/runners/index.ts';
import { quoteWord } from '../../src/system/shell.ts';
import { folder, linkPackages, manifest } from './support.js';

const outline = ({ steps }) => steps.map((s) => `${s.kind}: ${s.command.split('\n').at(-1)}`);
const tuned = (command, files) => resolveSuites(command, folder(files))[0];
const runStep = ({ command, cwd, env }) =>
  execFileSync('bash', ['-ec', command], { cwd, env: { ...process.env, ...env } }).toString();

function setVariable(name, value) {
  vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
}

describe.skipIf(process.platform === 'win32')('under bash', () => {
  test.each([
    ['uv run --with x pytest -q --mypy', 'uv run --with x pytest -x -q'],
    [
      'poetry run python -W error -m pytest --cov',
      'poetry run python -W error -m pytest -x --no-cov --cov',
    ],
    ['coverage run -m unittest discover', 'coverage run -m unittest discover -f'],
    [
      'python -W error src/manage.py test shop',
      'python -W error src/manage.py test --failfast shop',
    ],
    ['coverage run manage.py test', 'coverage run manage.py test --failfast'],
    ['uv run django-admin test', 'uv run django-admin test --failfast'],
    ['python -m django test', 'python -m django test --failfast'],
    ['A="b c" npx jest -u --coverage', 'A="b c" npx jest --coverage=false --bail=1'],
    ['cross-env UPDATE_SNAPSHOTS=1 nyc --lines 100 mocha -w', 'cross-env mocha --bail'],
    ['pnpm exec vitest watch', 'pnpm exec vitest run --bail=1 --coverage.enabled=false'],
    ['node node_modules/mocha/bin/mocha.js', 'node node_modules/mocha/bin/mocha.js --bail'],
    ['node --import tsx --test --test-coverage-lines 90 a.ts', 'node --import tsx --test a.ts'],
    [
      'go test -vet all $(go list ./...) -update',
      'go test -failfast -count=1 -vet=off $(go list ./...)',
    ],
  ])('tunes %s', (command, expected) => {
    expect(outline(tuned(command))).toEqual([`test: ${expected}`]);
  });

  test.each([
    'eslint . || jest',
    'server & jest',
    'for a in b; do jest; done',
    'export A=$(date); jest',
    'cat <<END\njest\nEND',
    'set +e; jest',
    '(cd a && jest)',
    'pytest | tee log',
    'jest "unclosed',
    'npm test --workspaces',
    'yarn workspace a test',
    'pnpm --filter a eslint',
    '. ./test.sh',
    'scripts/black',
  ])('leaves %j as it is', (command) => {
    const suites = resolveSuites(command, folder(manifest({ test: 'jest' })));
    expect(suites).toMatchObject([{ steps: [{ kind: 'opaque', command }] }]);
    expect(suites[0].languages).toBeUndefined();
  });

  test('follows package scripts, keeps builds and leaves checks out', () => {
    const files = manifest({
      pretest: 'run-p build:* && pnpm lint',
      'build:a': 'tsc',
      'build:b': 'node bundle.js',
      lint: 'eslint . && tsc --noEmit',
      test: 'c8 --100 mocha',
      posttest: 'c8 report',
    });
    const [first, second, last] = resolveSuites('npm test -- "a b"', folder(files));
    expect(outline(first)).toEqual([
      'build: tsc --noEmitOnError false || [ $? -eq 2 ]',
      'build: node bundle.js',
      'test: mocha --bail "a b"',
    ]);
    expect(first.languages).toEqual(['javascript']);
    expect(first.notes[0]).toMatch(/Left out `eslint .`, `tsc --noEmit`, and `c8 report`/);
    expect(outline(second).at(-1)).toBe('test: c8 --check-coverage=false mocha "a b"');
    expect(outline(last)).toEqual(['opaque: npm test -- "a b"']);
  });

  test('a step sees the state and variables that it would have seen', () => {
    const { steps } = tuned('export A=1; cd sub\n. ./vars && B=2 yarn show', {
      'sub/vars': 'export C=3',
      'sub/package.json': manifest({ show: 'printenv A B C npm_package_version' })['package.json'],
    });
    expect(steps.map(runStep)).toEqual(['1\n2\n3\n1.2.3\n']);
  });

  test("leaves Plug'n'Play and scripts that call themselves to the package manager", () => {
    const files = { ...manifest({ test: 'jest' }), '.pnp.cjs': '' };
    expect(outline(tuned('yarn test', files))).toEqual(['opaque: yarn test']);
    expect(outline(tuned('npm t', manifest({ test: 'npm test' })))).toEqual(['opaque: npm test']);
  });

  test('follows a script into another package', () => {
    const files = {
      ...manifest({ test: 'cd sub && npm test' }),
      'sub/package.json': manifest({ test: 'mocha' })['package.json'],
    };
    expect(outline(tuned('npm test', files))).toEqual(['test: mocha --bail']);
  });

  test('tsc emits in spite of a type error', () => {
    const root = folder({
      'tsconfig.json': '{"compilerOptions": {"noEmitOnError": true, "lib": ["es5"]}}',
      'a.ts': 'const a: string = 1;',
    });
    const [build] = resolveSuites('npx tsc && node a.js', linkPackages(root))[0].steps;
    expect(runStep(build)).toContain('TS2322');
    expect(existsSync(`${root}/a.js`)).toBe(true);
  });

  test('refuses a command that only checks', () => {
    const files = {
      'tsconfig.json': '{"extends": "./base"}',
      'base.json': '{"compilerOptions": {"noEmit": true}}',
    };
    expect(() => tuned('tsc && ruff check', files)).toThrow(/runs no tests/);
  });

  test.each([
    ['pytest.ini', '[pytest]\r\naddopts = -q\r\n  --snapshot-update --ruff\r\nother = 1'],
    ['pyproject.toml', '[tool.pytest.ini_options]\naddopts = [\n"-q", # a\n"--snapshot-update"]'],
    ['pyproject.toml', '[tool.pytest.ini_options]\naddopts = "--snapshot-update -q"'],
  ])('takes unwanted flags out of the addopts in %s', (name, text) => {
    expect(tuned('pytest', { [name]: text }).steps[0].env.PYTEST_ADDOPTS).toBe('-o addopts=-q');
  });

  test('an opaque step gets no replay and no snapshot updating, and keeps saved Go flags', () => {
    setVariable('UPDATE_SNAPSHOTS', '1');
    setVariable('GOFLAGS', '');
    setVariable('GOENV', `${folder({ env: 'GOFLAGS=-tags=a\n' })}/env`);
    expect(tuned('make test').steps[0].env).toMatchObject({
      UPDATE_SNAPSHOTS: undefined,
      GOFLAGS: '-tags=a -count=1 -vet=off',
      TURBO_FORCE: 'true',
      NX_DAEMON: 'false',
    });
  });
});

test('quoted words survive splitting', () => {
  const property = fc.property(fc.array(fc.string()), (args) => {
    const text = ['run', ...args].map((word) => quoteWord(word, 'linux')).join(' ');
    const commands = splitChain(`${text} && next`, 'linux');
    // Text that looks like `$?` keeps the chain whole, even in quotes.
    fc.pre(commands !== undefined || !text.includes('$'));
    expect(commands.map(({ words }) => words.map(({ value }) => value))).toEqual([
      ['run', ...args],
      ['next'],
    ]);
  });
  fc.assert(property, { seed: 1 });
});

test('on Windows only text that every shell reads alike is split', () => {
  expect(splitChain('eslint . && jest "a b"', 'win32')).toHaveLength(2);
  expect(splitChain('$env:A = 1; .\\test.ps1', 'win32')).toBeUndefined();
});

test('a redirection of errors to a file is kept', () => {
  expect(splitChain('make test >log 2>&1', 'linux')[0].text).toBe('make test >log 2>&1');
});
