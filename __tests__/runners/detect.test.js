import { expect, test } from 'vitest';
import { detectCommand, findOtherCopy } from '../../src/runners/index.ts';
import { folder, manifest } from './support.js';

const PLACEHOLDER = manifest({ test: 'echo "Error: no test specified" && exit 1' });
const DJANGO = { 'manage.py': 'import django', 'tests/test_a.py': 'class A(TestCase): pass' };

test.each([
  ['javascript', { ...manifest({ test: 'jest' }), 'yarn.lock': '' }, /^yarn test$/],
  ['javascript', manifest({ test: 'jest' }, { packageManager: 'pnpm@9.0.0' }), /^pnpm test$/],
  ['javascript', { ...PLACEHOLDER, Makefile: 'check: all\n' }, /^make check$/],
  ['python', { 'tests/unit/test_a.py': 'def test_a(): pass' }, /python.* -m pytest$/],
  ['python', DJANGO, /python.* manage\.py test$/],
  ['python', { ...DJANGO, 'pytest.ini': '[pytest]' }, /-m pytest$/],
  ['python', { ...DJANGO, 'requirements/dev.txt': 'pytest-django' }, /-m pytest$/],
  ['python', { ...DJANGO, 'manage.py': 'import flask' }, /-m pytest$/],
  ['go', { ...manifest({ test: 'jest' }), 'sub/go.mod': '' }, /^cd sub && go test \.\/\.\.\.$/],
  [
    'python',
    { 'manage.py': 'import django', 'tests/test_a.py': 'def test_a(): pass' },
    /-m pytest$/,
  ],
  ['python', { 'go.mod': '' }, /^go test/],
])('detects the command for %s in %j', (language, files, command) => {
  expect(detectCommand(folder(files), 'sub/deep/file', language).command).toMatch(command);
});

test.each(['package.json', 'sub/package.json'])('a broken %s is named as the cause', (name) => {
  const root = folder({ [name]: '{\n<<<<<<< ours\n}', 'pytest.ini': '[pytest]' });
  expect(() => detectCommand(root, 'sub/a.js', 'javascript')).toThrow('package.json is not valid');
  expect(detectCommand(root, 'sub/a.py', 'python').command).toMatch(/pytest$/);
});

test("npm's placeholder is no test command", () => {
  expect(detectCommand(folder(PLACEHOLDER), 'a.js', 'javascript')).toBeUndefined();
});

test.each([
  ['src/shop/a.py', '.venv/lib/python3.12/site-packages/shop/a.py', /pip install -e/],
  ['src/a.ts', 'dist/a.js', /build at dist\/a\.js/],
  ['src/a.js', 'node_modules/sample/index.js', /node_modules\/sample/],
])('names the copy of %s at %s', async (path, copy, sentence) => {
  const files = { ...manifest({}), 'src/shop/__init__.py': '', [path]: '' };
  expect(await findOtherCopy(folder(files), path)).toBeUndefined();
  expect(await findOtherCopy(folder({ ...files, [copy]: '' }), path)).toMatch(sentence);
});
