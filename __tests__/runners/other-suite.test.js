import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { detectOtherSuite } from '../../src/runners/index.ts';
import { project, scratch } from '../support/project.js';

const LANGUAGES = { js: 'javascript', py: 'python', go: 'go', java: 'java', php: 'php' };
const scripts = (more) => JSON.stringify({ scripts: { test: 'jest', ...more } });
const npm = (more) => ({ 'package.json': scripts(more) });
const pom = (plugin) => ({ 'pom.xml': `<project><artifactId>${plugin}</artifactId></project>` });

function otherSuite(files, file) {
  const root = scratch();
  for (const [path, text] of Object.entries({ [file]: '', ...files })) {
    fs.mkdirSync(dirname(join(root, path)), { recursive: true });
    fs.writeFileSync(join(root, path), text);
  }
  return detectOtherSuite(root, file, LANGUAGES[file.split('.').at(-1)]);
}

// prettier-ignore
test.each([
  ['api/a.js',             npm({ 'test:slow': 'mocha "api/**/*.js"' }), 'npm run test:slow'],
  ['t/a.e2e.js',           npm({ 'test:e2e:ci': 'jest -i', 'test:e2e': 'jest -c e.js' }), 'npm run test:e2e'],
  ['t/a.js',               npm({ 'test:http': 'jest --config ./t/jest.json' }), 'npm run test:http'],
  ['web/e2e/a.js',         { 'web/package.json': scripts({ e2e: 'mocha e2e' }) }, 'cd web && npm run e2e'],
  ['src/a.test.js',        npm({ 'test:e2e': 'jest --config e2e/jest.json' }), undefined],
  ['test/a.js',            npm({ 'test:browser': 'playwright test' }), undefined],
  ['e2e/a.js',             npm({ 'lint:e2e': 'eslint e2e', 'test:style': 'eslint e2e' }), undefined],
  ['e2e/a.js',             npm({ 'test:e2e:prod': 'mocha e2e', e2e: 'mocha e2e --watch' }), undefined],
  ['it/test_a.py',         { 'tox.ini': '[testenv]\n[testenv:integration]\ncommands = pytest it\n' }, 'tox -e integration'],
  ['e2e/test_a.py',        { 'noxfile.py': '@nox.session\ndef e2e(s):\n    s.run("pytest")\n' }, 'nox -s e2e'],
  ['it/test_a.py',         { Makefile: 'test:\n\tpytest unit\ntest-it: x\n\tpytest it/\n' }, 'make test-it'],
  ['tests/Http/ATest.php', { 'composer.json': scripts({ 'test:http': ['phpunit --testsuite Http'] }) }, 'composer run-script test:http'],
  ['a_test.go',            { 'go.mod': 'module a', 'a_test.go': '//go:build integration\n' }, 'go test -tags=integration ./...'],
  ['a_test.go',            { 'go.mod': 'module a', 'a_test.go': '//go:build windows\n' }, undefined],
  ['src/test/AppIT.java',  pom('maven-failsafe-plugin'), expect.stringMatching(/^mvn.* verify$/)],
  ['src/test/AppIT.java',  pom('shop'), undefined],
  ['src/integrationTest/java/ATest.java', { 'build.gradle': 'integrationTest {}' }, expect.stringMatching(/^gradle.* integrationTest$/)],
])('%s with %j belongs to %s', (file, files, command) => {
  expect(otherSuite(files, file)?.command).toEqual(command);
});

test('a Maven command that reaches verify does not leave integration tests out', () => {
  const { isLeftOutBy } = otherSuite(pom('maven-failsafe-plugin'), 'src/test/AppIT.java');
  expect(['mvn -q test', 'mvn verify', 'make'].map(isLeftOutBy)).toEqual([true, false, false]);
});

test('a changed test under another script is run, or named where cmd is given', async () => {
  const call = (args) => `if (require('../lib.js').small(${args})) process.exit(1);\n`;
  const repo = project(
    {
      ...npm({ test: 'node test/a.js', 'test:http': 'node test/b.js' }),
      'test/a.js': call('2, 1'),
    },
    { 'lib.js': 'exports.small = (a, b) => a < b;\n', 'test/b.js': call('1, 1') },
  );
  const check = async (...args) =>
    (await repo.check(['--operators', 'comparison', ...args])).report;
  expect(await check()).toMatchObject({ result: 'passed', missed: 0 });
  const given = await check('--cmd', 'npm test');
  expect(given.missed).toBe(1);
  expect(given.notes[0]).toMatch(/never ran test\/b\.js.*`npm run test:http` would/);
  expect(repo.read('test/b.js')).toBe(call('1, 1'));
});
