import { spawnSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { stripVTControlCharacters } from 'node:util';
import { resolveSuites } from '../../src/runners/index.ts';
import { readAnything } from '../../src/runners/reading.ts';
import { shellCall } from '../../src/system/shell.ts';
import { cleanEnv } from '../support/project.js';
import { withGo, withPytest } from '../support/toolchains.js';
import { folder, linkPackages, manifest } from './support.js';

/** Really runs the tuned command. A step that hid it must read the same. */
function reading(command, files) {
  const root = linkPackages(folder({ ...manifest({}), ...files }));
  const [step] = resolveSuites(command, root)[0].steps;
  const [shell, ...args] = shellCall(step.command, '1');
  const { stdout, stderr } = spawnSync(shell, args, {
    cwd: root,
    env: cleanEnv({ CI: 'true', ...step.env }),
  });
  const output = stripVTControlCharacters(`${stdout}${stderr}`);
  expect(readAnything(output), output).toEqual(step.read(output));
  return step.read(output);
}

const script = (head) => (body) =>
  body ? `${head}describe('sums', () => { it('adds', () => { ${body} }); });` : '';
const JS = { pass: ';', fail: 'throw new Error("a.ts(1,1): error TS1: printed")' };
const PY = { pass: 'pass', fail: 'assert False' };
const nodeTest = script("const { describe, it } = require('node:test');");
const python = (body) =>
  `import unittest\nclass T(unittest.TestCase):\n    def test_a(self): ${body}\n`;
const go = (body) => `package a\nimport "testing"\nfunc TestA(t *testing.T) { ${body} }\n`;
const GO_MOD = { 'go.mod': 'module a\ngo 1.18\n', 'a.go': 'package a\n' };

describe.each(
  [
    [test, 'npx jest', 'a.test.js', script(''), JS, 'sums › adds'],
    [test, 'npx mocha', 'test/a.js', script(''), JS, 'sums adds'],
    [test, 'npx vitest --globals', 'a.test.js', script(''), JS, 'a.test.js > sums > adds'],
    [test, 'node --test --test-reporter=tap', 'a.test.js', nodeTest, JS, 'adds'],
    [test, 'node --test --test-reporter=spec', 'a.test.js', nodeTest, JS, 'adds'],
    [withPytest, 'python3 -m pytest', 'test_a.py', python, PY, 'test_a.py::T::test_a'],
    [withPytest, 'python3 -m unittest', 'test_a.py', python, PY, expect.stringMatching(/^test_a /)],
    [withGo, 'go test -json', 'a_test.go', go, { pass: '', fail: 't.Fail()' }, 'TestA'],
  ].map(([it, command, ...rest]) => [command, it, ...rest]),
)('%s', (command, it, file, source, bodies, failedTest) => {
  it('tells a pass, a failure and no tests apart', () => {
    const run = (body) => reading(command, { ...GO_MOD, [file]: source(body) });
    expect(run(bodies.pass)).toEqual({ summaries: 1, tests: 'passed' });
    expect(run(bodies.fail)).toEqual({ summaries: 1, tests: 'failed', failedTest });
    expect(reading(command, GO_MOD).tests).toBe('none');
  });
});

withGo('a Go build failure is a rejection', () => {
  const { rejection } = reading('go test', { ...GO_MOD, 'a_test.go': go('x := 1') });
  expect(rejection).toMatch(/declared (and|but) not used/);
});

test('a syntax error is a rejection, and a crash while loading is not', () => {
  expect(reading('npx jest', { 'a.test.js': 'let let;' }).rejection).toMatch(/SyntaxError/);
  expect(reading('npx jest', { 'a.test.js': 'JSON.parse("{")' })).toEqual({
    summaries: 1,
    tests: 'failed',
  });
});

test('a file without test() calls is a test to node:test', () => {
  expect(reading('node --test', { 'a.test.js': '' })).toEqual({ summaries: 1, tests: 'passed' });
});

test.each([
  'a.py:3: error: Missing return statement  [return]',
  '  3:10  error  Empty block statement  no-empty',
  'a.py:1:8: F401 os imported but unused',
  'src/a.ts(3,1): error TS7027: Unreachable code detected.',
  './a.go:4:2: unreachable code',
])('an opaque step that prints %j was rejected', (line) => {
  expect(readAnything(`${line}\r\n`)).toEqual({ rejection: line.trim() });
});

test.each([
  ['sh: 1: jest: not found', 'jest'],
  ['bash: line 1: py-test3.9: command not found', 'py-test3.9'],
  ['/usr/bin/python: No module named pytest', 'pytest'],
  ['user.json: not found in cache', undefined],
])('after %j, what is not installed is %s', (line, missing) => {
  expect(readAnything(`${line}\n`).missing).toBe(missing);
});

test('one failing summary outweighs a passing one, and a threshold', () => {
  const passed = '  2 passing (3ms)\nERROR: Coverage for lines (50%) does not meet threshold\n';
  expect(readAnything(passed)).toEqual({
    summaries: 1,
    tests: 'passed',
    coverageShort: true,
    speaksOfCoverage: true,
  });
  expect(readAnything(`${passed}1 failed in 0.1s\n`)).toEqual({ summaries: 2, tests: 'failed' });
});

test('a flood says nothing', () => {
  for (const unit of [' ', '\n', 'a', '1 ', '=', 'a.py:1'])
    expect(readAnything(unit.repeat(1e6 / unit.length))).toEqual({});
});
