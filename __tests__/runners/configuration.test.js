import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { detectCommand, resolveSuites } from '../../src/runners/index.ts';
import { maven } from '../../src/runners/maven/index.ts';
import { readAnything } from '../../src/runners/reading.ts';
import { withoutComments } from '../../src/system/formats/shell.ts';
import { folder, manifest } from './support.js';

function tuned(command, files, ...mutated) {
  const root = folder({ ...Object.fromEntries(mutated.map((name) => [name, ''])), ...files });
  if (files['t.sh']) chmodSync(join(root, 't.sh'), 0o755);
  return resolveSuites(
    command,
    root,
    mutated.map((name) => join(root, name)),
  )[0];
}
const outline = ({ steps }) => steps.map(({ kind, label }) => `${kind}: ${label}`);

describe.skipIf(process.platform === 'win32')('under bash', () => {
  test.each([
    ['{"compilerOptions": {"strict": true /* "noEmit": true */,}}', ['build: tsc', 'test: mocha']],
    ['{"extends": ["./a", "./b"]}', ['test: mocha']],
  ])('tsc under %s', (text, steps) => {
    const files = { 'a.json': '{}', 'b.json': '{"compilerOptions": {"noEmit": true}}' };
    expect(outline(tuned('tsc && mocha', { ...files, 'tsconfig.json': text }))).toEqual(steps);
  });

  test.each([
    ['pyproject.toml', '[tool]\n  pytest.ini_options.addopts = "-q --force-regen" # why'],
    ['tox.ini', '[pytest] # ours\n  addopts = -q # why\n  ; --ruff\n    --force-regen\n  a = b'],
  ])('comments and indentation in %s', (name, text) => {
    expect(tuned('pytest', { [name]: text }).steps[0].env.PYTEST_ADDOPTS).toBe('-o addopts=-q');
  });

  test.each([
    ['rust', { 'Cargo.toml': 'a = """\n[workspace]\n"""' }, 'cargo test'],
    ['rust', { 'Cargo.toml': 'workspace.members = []' }, 'cargo test --workspace'],
    ['c', { Makefile: '# test: all\n  quick check: all # slow\n\t./t' }, 'make check'],
    ['csharp', { 'a.csproj': '<Project><!-- xunit --></Project>' }, undefined],
  ])('detects for %s in %j', (language, files, command) => {
    expect(detectCommand(folder(files), 'a', language)?.command).toBe(command);
  });

  test('a comment in a JavaScript configuration sets nothing', () => {
    const config = 'export default { a: "//", /* update: true */ }';
    expect(tuned('vitest', { 'vitest.config.js': config }).notes).toEqual([]);
  });

  test('the scripts round a lint script are checks too', () => {
    const scripts = {
      test: 'mocha',
      posttest: 'npm run lint',
      lint: 'npm run a',
      a: 'b',
      postlint: 'c',
    };
    expect(outline(tuned('npm test', manifest(scripts)))).toEqual(['test: mocha']);
  });

  test.each([
    ['sh t.sh', 'set -eu\nmypy .\npytest # all\n'],
    ['bash -e t.sh', 'mypy . && pytest'],
    ['./t.sh', '#!/usr/bin/env bash\nset -euo pipefail\nmypy .\npytest\n'],
  ])('%s becomes steps', (command, text) => {
    expect(outline(tuned(command, { 't.sh': text }))).toEqual(['test: pytest']);
  });

  test.each([
    'mypy .\npytest',
    'pytest\nset -e\npytest',
    'set -e\npytest a && pytest b\npytest',
    'set -e\npytest | cat',
    'set -e\npytest $0',
    'set -e\n: "${OUT:=build}"\nls "$OUT"\npytest',
    'set -e\n. ./common.sh\npytest',
    'set -e\npytest {a,b}',
    'set -e\nif true; then pytest; fi',
  ])('the script %j stays whole', (text) => {
    expect(outline(tuned('sh t.sh', { 't.sh': text }))).toEqual(['opaque: sh t.sh']);
  });

  test.each([
    ['t: t.c # no -MMD\n\tcc t.c', 'a.h', '-B', '-B'],
    ['t: t.c\n\tcc -MMD t.c', 'a.h', undefined, '-B'],
    ['t: t.c\n\tcc t.c', 'a.c', undefined, '-B'],
  ])('rebuilding under %j for %s', (Makefile, file, always, onDemand) => {
    const { steps, uncached } = tuned('./run', { Makefile }, file);
    expect([steps[0].env.MAKEFLAGS, uncached?.steps[0].env.MAKEFLAGS]).toEqual([always, onDemand]);
  });

  test("jest's cache is off only for code that a transformer loads", () => {
    const files = {
      'jest.config.js': "module.exports = { transform: { a: '<rootDir>/t' }, setupFiles: ['./b'] }",
      't.js': "require('./lib/a')",
      'node_modules/jest/package.json': '{}',
    };
    expect(tuned('jest', files, 'lib/a.js').steps[0].command).toContain('--no-cache');
    const { steps, uncached } = tuned('jest', files, 'b.js');
    expect(steps[0].command).not.toContain('--no-cache');
    expect(uncached.steps[0].command).toContain('--no-cache');
  });
});

test.each([
  ['-Xmx1g', { MAVEN_OPTS: '-Ddb=test' }, expect.stringMatching(/Level=1 .*=240m -Ddb=test$/)],
  ['-XX:TieredStopAtLevel=4', {}, undefined],
  ['', { JAVA_TOOL_OPTIONS: '-XX:ReservedCodeCacheSize=1g' }, undefined],
])("Maven's JVM keeps the options %j of jvm.config, and %j of a script", (config, env, wanted) => {
  const directory = folder({ '.mvn/jvm.config': config });
  expect(maven.tune({ args: [], directory, env }, true).env?.MAVEN_OPTS).toEqual(wanted);
});

test('summaries are counted, and only a syntax error stops tsc', () => {
  expect(readAnything('1 passed in 0.1s\nRan 1 test in 0.1s\n\nOK\n').summaries).toBe(2);
  expect(readAnything("a.ts(1,1): error TS1005: ';' expected.").uncompilable).toBe(true);
  expect(readAnything('a.ts(1,1): error TS18048: possibly').uncompilable).toBeUndefined();
});

test('a hash in a word starts no comment', () => {
  expect(withoutComments('a "#b" c#d # e\nf')).toBe('a "#b" c#d \nf');
});
