// Real runners, started as a step would start them.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { resolveSuites } from '../../src/runners/index.ts';
import { shellCall } from '../../src/system/shell.ts';
import { cleanEnv } from '../support/project.js';
import { needing, withPytest } from '../support/toolchains.js';
import { folder, linkPackages, manifest } from './support.js';

beforeEach(() => void vi.stubEnv('PYTEST_DISABLE_PLUGIN_AUTOLOAD', undefined));

function stepOf(command, files, mutated) {
  const root = linkPackages(folder({ ...manifest({}), ...files }));
  return resolveSuites(command, root, [join(root, mutated)])[0].steps[0];
}

function run({ command, cwd, env }) {
  const [shell, ...args] = shellCall(command, '1');
  const options = { cwd, env: cleanEnv({ CI: 'true', NO_COLOR: '1', ...env }) };
  const { status, output } = spawnSync(shell, args, options);
  return { status, output: output.join('') };
}

test.each([
  ['c8', 'c8 --100 node a.js'],
  ['jest', `jest --coverage --coverageThreshold='{"global":{"functions":100}}'`],
])('the threshold of %s does not stop a script', (_, line) => {
  const files = {
    'a.js': 'exports.unused = () => {\n  return 1;\n};',
    'a.test.js': "test('loads', () => { require('./a'); })",
    't.sh': `node_modules/.bin/${line} && echo later`,
  };
  expect(run(stepOf('sh t.sh', files, 'a.js')).output).toMatch(/^later$/m);
});

const JS = "describe('a (b)', () => { it('c', () => { throw 1; }); it('c d', () => {}); });";
const PY = `import unittest
class T(unittest.TestCase):
    def test_a(self): assert False
    def test_ab(self): pass`;
const RB = "describe('a') { it('c') { raise }; it('c d') {} }";

for (const [it, command, file, text] of [
  [test, 'npx mocha', 'test/a.js', JS],
  [withPytest, 'PYTHONPATH=. python3 -m pytest', 'test_a.py', PY],
  [withPytest, 'python3 -m unittest', 'test_a.py', PY],
  [needing('rspec --version'), 'rspec', 'spec/a_spec.rb', RB],
]) {
  it(`${command} leaves out a failed test, and not one with a longer name`, () => {
    const step = stepOf(command, { [file]: text }, file);
    const { failedTest } = step.read(run(step).output);
    const fewer = step.without([failedTest]);
    // The fast path's whole files must do without it too.
    const [launch = fewer] =
      fewer.fast?.once({
        tests: [command.includes('mocha') ? join(step.cwd, file) : file],
        whole: true,
      }) ?? [];
    const { status, output } = run(launch);
    expect([status, step.read(output)], output).toEqual([0, { tests: 'passed', summaries: 1 }]);
  });
}

test('a `toString` that a package saved as it loaded still tells the switch runtime', () => {
  const script = `const saved = Function.prototype.toString;
    process[Symbol.for('bugbait')].noticeText = console.log;
    saved.call(() => 1);`;
  const preload = join(import.meta.dirname, '../../src/runners/node/shared.cjs');
  const { stdout } = spawnSync(process.execPath, ['-r', preload, '-e', script]);
  expect(String(stdout)).toBe('() => 1\n');
});

for (const runner of ['pytest', 'unittest']) {
  withPytest(`under ${runner}, a test that clears its environment keeps its name`, () => {
    const runtime = join(import.meta.dirname, '../../src/languages/python/switch.py');
    const text = `import os, unittest.mock
scope = {}
exec(open(${JSON.stringify(runtime)}).read(), scope)
scope["install"](globals(), "site", os.getcwdb())
class T(unittest.TestCase):
    @unittest.mock.patch.dict(os.environ, clear=True)
    def test_a(self): site(1)`;
    const files = { 'test_a.py': text, '0/active': '', '0/log': '' };
    const step = stepOf(`python3 -m ${runner}`, files, 'a.py');
    const { output } = run(step.fast.once({ tests: ['test_a.py'], whole: true })[0]);
    expect(readFileSync(join(step.cwd, '0/log'), 'utf8'), output).toBe(
      'r 1 test_a.py::T::test_a\n',
    );
  });
}
