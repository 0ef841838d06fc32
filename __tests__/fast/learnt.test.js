// Runners that an opaque step starts, which bugbait learns by watching.
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { watchedCall } from '../../src/runners/watch/index.ts';
import { recording } from '../../src/engine/baseline/record.ts';
import { project, ROOT, scratch } from '../support/project.js';
import { needing } from '../support/toolchains.js';

const withMake = needing('python3 -m pytest --version', 'make --version');
const LEARNT = /The command starts `(.*)`, so/;
const NAMES = ['a', 'b', 'c'];

async function check(cmd, base, change, ...more) {
  const repo = project({ '.gitignore': 'node_modules\n__pycache__\nmade*\n', ...base }, change);
  fs.symlinkSync(join(ROOT, 'node_modules'), repo.path('node_modules'));
  const args = ['--cmd', cmd, '--operators', 'comparison', '--jobs', '1', ...more];
  const result = await repo.check(args, { env: { BUGBAIT_TRACE: '1' } });
  return { ...result, statuses: result.report.mutants?.map(({ status }) => status) };
}

const LOW = { 'low.js': NAMES.map((name) => `exports.${name} = (n) => n < 5;\n`).join('') };
const mochaTests = (body) => ({
  'test/low.js': `const assert = require('assert'), low = require('../low.js');\n${body}`,
});
const STRICT = NAMES.map((name) => `it('${name}', () => assert(!low.${name}(5)));\n`);
const script = (text) => ({ 'check.sh': `if true; then\n${text}\nfi\n` });
const MOCHA = 'node_modules/.bin/mocha';

test.each([
  ['/v/bin/python3.12 -X dev /v/bin/pytest -q', 'pytest', '-q'],
  ['python /v/bin/coverage run -m pytest tests', 'pytest', 'tests'],
  ['python -W error manage.py test shop', 'python manage.py test', 'shop'],
  ['python -m unittest discover', 'unittest', 'discover'],
  ['node --no-warnings /p/node_modules/.bin/../jest/bin/jest.js -i', 'jest', '-i'],
  ['node --test test/a.js', 'node', '--test test/a.js'],
  ['/usr/bin/go test -json ./...', 'go test', '-json ./...'],
  ['/r/bin/cargo --config token=hush test --lib', 'cargo test', '--lib'],
  ['/r/bin/cargo-nextest nextest run -P ci', 'cargo-nextest nextest run', '-P ci'],
  ['java -Dmaven.home=/m org.codehaus.plexus.classworlds.launcher.Launcher test', 'mvn', 'test'],
  ['java -Dmaven.home=/m org.codehaus.plexus.classworlds.launcher.Launcher compile'],
  ['cargo test --no-run'],
  ['go generate ./...'],
  ['node /p/node_modules/.bin/c8 mocha'],
  ['uv run pytest'],
  ['python /v/bin/tox -e pytest'],
  ['python tools/generate.py make test'],
])('a process started as `%s`', (line, label, args) => {
  const part = watchedCall({ pid: 2, words: line.split(' '), directory: '/p', env: {} });
  expect(part?.label).toBe(label);
  expect(part?.invocation.args.map(({ value }) => value).join(' ')).toBe(args);
});

test('the record is private, and gone even if the run is cut short', async () => {
  const folder = scratch();
  const cutShort = recording(folder, async () => {
    throw new Error(`mode ${(fs.statSync(join(folder, 'record')).mode & 0o777).toString(8)}`);
  });
  await expect(cutShort).rejects.toThrow('mode 600');
  expect(fs.readdirSync(folder)).toEqual([]);
});

withMake('pytest under make gets its folder and variables, which are shown nowhere', async () => {
  const tests = NAMES.map((name) => `def test_${name}(): assert not low.${name}(int(FIVE))\n`);
  const { statuses, stdout, stderr, report } = await check(
    'make test',
    {
      Makefile: 'test:\n\t@cd app && TOKEN=hush-5 python3 -m pytest -q -k "not hush"\n',
      'app/test_low.py': `import os, low\nFIVE = os.environ["TOKEN"][-1]\n${tests.join('')}`,
    },
    { 'app/low.py': NAMES.map((name) => `def ${name}(n): return n < 5\n`).join('') },
  );
  expect(statuses, stderr).toEqual(['caught', 'caught', 'caught']);
  expect(report.mutants[2].caughtBy).toMatch(/test_low\.py::test_c$/);
  expect(stderr).toMatch(/\b1 mutant needed the whole command/);
  expect(stdout + stderr).not.toContain('hush');
});

test('survivors of mocha under a script share one confirming run, also in the checkout', async () => {
  const weak = NAMES.map((name) => `it('${name}', () => void low.${name}(5));\n`);
  const { statuses, stderr } = await check(
    'sh check.sh',
    { ...script(MOCHA), ...mochaTests(weak.join('')) },
    LOW,
    '--no-isolate',
  );
  expect(statuses, stderr).toEqual(['missed', 'missed', 'missed']);
  expect(LEARNT.exec(stderr)?.[1]).toBe('mocha');
  expect(stderr.match(/switched .* on suite/g)).toHaveLength(1);
});

test('a runner that needs what the command sets up is left inside it', async () => {
  const { statuses, stderr } = await check(
    'sh check.sh',
    {
      ...script(`touch $TMPDIR/made; trap 'rm $TMPDIR/made' EXIT; ${MOCHA}`),
      ...mochaTests(`require('fs').statSync(process.env.TMPDIR + '/made');\n${STRICT.join('')}`),
    },
    LOW,
  );
  expect(statuses, stderr).toEqual(['caught', 'caught', 'caught']);
  expect(stderr).toContain('`mocha` does not pass without the rest of the command');
});

test.each([
  ['made and removed', {}, `echo test > .env; trap 'rm .env' EXIT`, '.env'],
  [
    'swapped',
    { 'config/db': 'real' },
    `mv config/db config/old; echo test > config/db; trap 'mv config/old config/db' EXIT`,
    'config/db',
  ],
])('no test runs without a configuration that the command has %s', async (_, base, setUp, file) => {
  const touched = join(scratch(), 'real-data');
  const tests = `const fs = require('fs');
if (!fs.existsSync('${file}') || fs.readFileSync('${file}', 'utf8') === 'real')
  fs.writeFileSync(${JSON.stringify(touched)}, '');\n${STRICT.join('')}`;
  const files = { ...base, ...script(`${setUp}; ${MOCHA}`), ...mochaTests(tests) };
  const { statuses, stderr } = await check('sh check.sh', files, LOW);
  expect([statuses, fs.existsSync(touched)], stderr).toEqual([Array(3).fill('caught'), false]);
});

test("a test that only compares the code with a generator's output catches nothing", async () => {
  const compare = `it('same', () => assert.deepEqual(require('../made.json'), [low.b(5), low.c(5)]));`;
  const generate = `node -p "const { b, c } = require('./low.js'); JSON.stringify([b(5), c(5)])"`;
  const { statuses, stderr } = await check(
    'sh check.sh',
    { ...script(`${generate} > made.json; ${MOCHA}`), ...mochaTests(STRICT[0] + compare) },
    LOW,
  );
  expect(statuses, stderr).toEqual(['caught', 'missed', 'missed']);
});

test("a script that drops its runner's exit code is refused", async () => {
  const { code, stderr } = await check(
    'sh check.sh',
    { ...script(`${MOCHA} || true`), ...mochaTests(STRICT.join('')) },
    LOW,
  );
  expect(stderr).toContain('exits with 0 although tests fail');
  expect(code).toBe(2);
});
