// Which edits are searched for a loss. One that only adds pays nothing.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  affectedBy,
  editsOf,
  freshTests,
  mayWeaken,
} from '../../src/commands/check/changed-tests/edits.ts';
import { sidesOf } from '../../src/commands/check/changed-tests/sides.ts';
import { decodeSource } from '../../src/model/source.ts';
import { testFinder } from '../../src/mutate/outline/names.ts';

const editOf = async (path, ...texts) => {
  const [before, now] = texts.map((text) => decodeSource(path, Buffer.from(text)));
  return (await editsOf([{ before, now }]))[0];
};

const FILES = {
  'test_a.py': `import pytest\nfrom a import f\n\nCASES = [1, 2]\n\ndef make():\n    return 1\n\nclass TestA:\n    def test_one(self):\n        got = f(make())\n        assert got in [1, 2], "why"\n`,
  'a.test.ts': `import { f } from './a';\ndescribe('f', () => {\n  it.each([1, 2])('takes %d', (n) => {\n    expect(f(n)).toBe(n);\n  });\n});\n`,
  'b.test.js': `const assert = require('node:assert/strict');\nconst KNOWN_BAD = [3];\n[[1, 2]].forEach(([n, want]) => {\n  it('works', () => {\n    if ([4].includes(n)) return;\n    const got = f([n]);\n    assert.equal(got, want);\n  });\n});\n`,
  'a_test.go': `package a\n\nimport "testing"\n\nfunc TestF(t *testing.T) {\n\tfor _, n := range []int{1, 2} {\n\t\tcheck(t, n)\n\t}\n}\n\nfunc ExampleF() {\n\tF()\n\t// Output: 1\n}\n`,
  'tests/a.rs': `use a::f;\n\n#[test]\nfn one() {\n    assert_eq!(f(1), 1);\n}\n`,
  'ATest.java': `import a.A;\nclass ATest {\n  @Test\n  void one() {\n    assertEquals(1, A.f());\n  }\n}\n`,
  'a_spec.rb': `require 'a'\ndescribe A do\n  it 'is one' do\n    expect(f).to eq(1)\n  end\nend\n`,
  'ATest.php': `<?php\nclass ATest extends TestCase {\n  public function testOne() {\n    $this->assertSame(1, f());\n  }\n}\n`,
  'ATests.cs': `class ATests {\n  [Fact]\n  public void One() {\n    Assert.Equal(1, F());\n  }\n}\n`,
};

test.each([
  ['test_a.py', '"why"\n', '"why"\n\n    def test_two(self):\n        assert f(2)\n'],
  [
    'test_a.py',
    '"why"\n',
    '"why"\n\n@pytest.mark.skip\nclass TestB:\n    def test_one(self):\n        pass\n',
  ],
  ['test_a.py', '"why"\n', "'why'  # a comment\n        more = f(3)\n        assert more\n"],
  [
    'test_a.py',
    'import f\n',
    'import f, g\nimport os\n\n@pytest.fixture\ndef thing():\n    return g()\n',
  ],
  ['test_a.py', 'CASES = [1, 2]', 'CASES = [\n    1,\n    2,\n    3,\n]'],
  ['test_a.py', 'import pytest\n', ''],
  ['a.test.ts', '[1, 2]', '[0, 1, 2]'],
  ['a.test.ts', '    expect', '    expect(n).toBeDefined();\n    expect'],
  [
    'a.test.ts',
    "describe('f'",
    "describe('g', () => { beforeEach(reset); it('x', () => {}); });\ndescribe('f'",
  ],
  ['b.test.js', '[[1, 2]]', '[[1, 2], [2, 4]]'],
  ['b.test.js', 'const KNOWN', "const { g } = require('./g');\nconst KNOWN"],
  ['a_test.go', 'import "testing"', 'import (\n\t"os"\n\t"testing"\n)'],
  ['tests/a.rs', 'a::f', 'a::{f, g}'],
  ['a_test.go', '{1, 2}', '{1, 2, 3}'],
  ['a_test.go', 'func TestF', 'func helper() {}\n\nfunc TestG(t *testing.T) {}\n\nfunc TestF'],
  ['tests/a.rs', '#[test]', '#[test]\nfn two() {}\n\n#[test]'],
  ['ATest.java', '  @Test', '  @Test\n  void two() {}\n  @Test'],
  ['a_spec.rb', "  it 'is", "  it 'is two' do\n  end\n  it 'is"],
  ['ATest.php', '  public', '  public function testTwo() {}\n  public'],
  ['ATests.cs', '  [Fact]', '  [Fact]\n  public void Two() {}\n  [Fact]'],
])('%s only grows when %j becomes %j', async (path, from, to) => {
  expect(FILES[path]).toContain(from);
  expect(mayWeaken(await editOf(path, FILES[path], FILES[path].replace(from, to)))).toBe(false);
});

test.each([
  ['test_a.py', 'in [1, 2]', 'in [1, 2, 3]'],
  ['test_a.py', 'assert got in [1, 2], "why"', 'assert (got in [1, 2], "why")'],
  ['test_a.py', '        assert', '        got = 1\n        assert'],
  ['test_a.py', '        assert', '        return\n        assert'],
  ['test_a.py', '        assert', '        # assert'],
  ['test_a.py', '    def test_one', '    @pytest.mark.xfail\n    def test_one'],
  ['test_a.py', 'class TestA', '@pytest.mark.skip\nclass TestA'],
  ['test_a.py', 'class TestA', 'class A'],
  ['test_a.py', 'CASES', 'pytestmark = pytest.mark.skip\nCASES'],
  ['test_a.py', 'CASES', '@pytest.fixture(autouse=True)\ndef fake(): pass\nCASES'],
  ['test_a.py', '"why"\n', '"why"\n    def test_one(self):\n        pass\n'],
  ['test_a.py', '"why"\n', '"why"\nclass TestA:\n    def test_two(self):\n        pass\n'],
  ['test_a.py', 'return 1', 'return 0'],
  ['test_a.py', 'from a import', 'from fakes import'],
  ['test_a.py', 'CASES = [1, 2]', 'CASES = [1]'],
  ['test_a.py', 'import f\n', 'import f\nfrom fakes import f\n'],
  ['test_a.py', '        assert', '        expected, got = 1, 1\n        assert'],
  ['test_a.py', 'CASES', 'f.__code__ = fake\nCASES'],
  ['b.test.js', 'assert/strict', 'assert'],
  ['b.test.js', '[3]', '[1, 3]'],
  ['b.test.js', '[4]', '[1, 4]'],
  ['b.test.js', '[1, 2]', '[0, 1, 2]'],
  ['b.test.js', 'f([n])', 'f([n, 0])'],
  [
    'a.test.ts',
    'describe(',
    "describe('g', () => { vi.mock('./a'); it('x', () => {}); });\ndescribe(",
  ],
  ['ATest.java', 'a.A;', 'a.fake.A;'],
  ['a.test.ts', 'describe(', 'describe.skip('],
  ['a.test.ts', 'describe(', "vi.mock('./a');\ndescribe("],
  ['a.test.ts', 'describe(', "it.only('x', () => {});\ndescribe("],
  ['a.test.ts', '  it.each', '  return;\n  it.each'],
  ['a.test.ts', '  it.each', '  if (process.env.SLOW) it.each'],
  ['a.test.ts', '.toBe(n)', '.toBeDefined()'],
  ['a_test.go', '\tfor', '\tt.Skip()\n\tfor'],
  ['a_test.go', 'check(t, n)', 'check(t, n)\n\t\tbreak'],
  ['a_test.go', 'package a', '//go:build slow\n\npackage a'],
  ['a_test.go', '\t// Output: 1\n', ''],
  ['tests/a.rs', '#[test]', '#[test]\n#[ignore]'],
  ['ATest.java', '@Test', '@Disabled @Test'],
  ['ATest.java', 'class ATest', '@Disabled class ATest'],
  ['a_spec.rb', "it 'is", "xit 'is"],
  ['ATest.php', '    $this', '    $this->markTestSkipped();\n    $this'],
  ['ATests.cs', '[Fact]', '[Fact(Skip = "later")]'],
])('%s may check less when %j becomes %j', async (path, from, to) => {
  expect(FILES[path]).toContain(from);
  expect(mayWeaken(await editOf(path, FILES[path], FILES[path].replace(from, to)))).toBe(true);
});

test.each([
  ['a.test.ts', '/** @see http://a.test */', '/** @see https://a.test */', false],
  ['a.test.ts', '// by a@a.test', '// by b@a.test', false],
  ['a.test.ts', '/** Old.\n * @jest-environment node */', '/** @jest-environment node */', false],
  ['a.test.ts', '/** @jest-environment node */', '/** @jest-environment jsdom */', true],
  ['a.test.ts', '/** @testWith [1]\n * [2] */', '/** @testWith [1] */', true],
  ['a_test.go', '// a', '// +build slow', true],
  ['tests/a.rs', '// @group fast', '// @group slow', true],
])('in %s, the comment %j as %j may check less: %j', async (path, from, to, wanted) => {
  const [before, now] = [from, to].map((comment) => `${comment}\n${FILES[path]}`);
  expect(mayWeaken(await editOf(path, before, now))).toBe(wanted);
});

const group = (name, hook = '') => `describe('${name}', () => { ${hook} it('x', () => {}); });\n`;

test.each([
  [group('b') + group('c') + group('a'), false],
  [group('b', 'beforeEach(fake);') + group('a'), true],
  [group('b'), true],
])('two groups of tests as %j may check less: %j', async (now, wanted) => {
  expect(mayWeaken(await editOf('a.test.js', group('a') + group('b'), now))).toBe(wanted);
});

test.each([
  ['beforeEach(real);', 'beforeEach(fake);', ['b']],
  ['const n = 1;', 'const n = 1; afterAll(fake);', ['b']],
  [`beforeEach(real); ${group('c')}`, `beforeEach(fake); ${group('c')}`, ['b,c', 'b']],
  [group('c', 'beforeEach(real);'), group('c', 'beforeEach(fake);'), ['b,c']],
  ['beforeEach(real); behavesWell();', 'beforeEach(fake); behavesWell();', ['a', 'b']],
  ['const n = real();', 'const n = fake();', ['a', 'b']],
])('in one group, %j as %j may weaken the tests of %j', async (from, to, wanted) => {
  const [before, now] = [from, to].map((hook) => group('a') + group('b', hook));
  const tests = affectedBy(await editOf('a.test.js', before, now));
  expect(tests.map(({ scope }) => scope.join())).toEqual(wanted);
});

test.each([
  ['const FILES', "f(FILES['a'])", "'new.yml'", false],
  ['const FILES', "f(FILES['a'], FILES)", "'new.yml'", true],
  ['const FILES', "f(FILES['new.yml'])", "'new.yml'", true],
  ['const FILES', "f(FILES['a'])", "'other.yml'", true],
  ['export const FILES', "f(FILES['a'])", "'new.yml'", true],
])('a new key in `%s` beside %s, with a test of %s, may check less: %j', async (...row) => {
  const [head, use, key, wanted] = row;
  const file = (more) => `${head} = { 'a': 1${more} };\nit('old', () => ${use});\n`;
  const now = `${file(", 'new.yml': 2")}it('new', () => f(FILES[${key}]));\n`;
  expect(mayWeaken(await editOf('a.test.js', file(''), now))).toBe(wanted);
});

test('a row that is appended to a fixture weakens nothing', async () => {
  expect(mayWeaken(await editOf('test/a.json', '[\n1\n]', '[\n1,\n2\n]'))).toBe(false);
});

test("a brace in a string does not end Rust's module of tests", async () => {
  const path = 'src/lib.rs';
  const file = (more) =>
    `pub fn f() {}\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn one() {}\n${more}}\n`;
  const added = '    #[test]\n    fn two() { assert_eq!(c(), "int a[] = {\n};\n"); }\n';
  const [before, now] = ['', added].map((more) => decodeSource(path, Buffer.from(file(more))));
  const { tests, program } = await sidesOf(
    { paths: [path], revisions: () => [{ before, now }] },
    '',
  );
  expect([program, (await editsOf(tests)).map(mayWeaken)]).toEqual([[], [false]]);
});

test('a file that was blank is as good as new', async () => {
  expect(mayWeaken(await editOf('b.test.js', '\n', FILES['b.test.js']))).toBe(false);
});

test('line endings, a byte-order mark and blank lines make no test new', async () => {
  const saving = fc.record({
    path: fc.constantFrom(...Object.keys(FILES)),
    end: fc.constantFrom('\r\n', '\n\n', ' \n'),
    mark: fc.constantFrom('', '\ufeff'),
  });
  const property = fc.asyncProperty(saving, async ({ path, end, mark }) => {
    const text = FILES[path].replace('// Output: 1\n', '');
    const edit = await editOf(path, text, mark + text.replaceAll('\n', end));
    expect([edit.tests.length > 0, mayWeaken(edit), freshTests([edit])]).toEqual([true, false, []]);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ['test_a.py', 'test_a.py::TestA::test_one[1-2]', 'test_one'],
  ['test_a.py', 'test_one (test_a.TestA.test_one)', 'test_one'],
  ['test_a.py', 'test_b.py::TestA::test_one', undefined],
  ['test_a.py', 'test_a.py::TestA::test_one_more', undefined],
  ['a.test.ts', '/somewhere/a.test.ts::f › takes 2', 'takes %d'],
  ['a.test.ts', 'a.test.ts', undefined],
  ['a_test.go', 'example.test/a.TestF', 'TestF'],
  ['tests/a.rs', 'a::one', 'one'],
  ['ATest.java', 'ATest.one', 'one'],
])('in %s, a runner means by %j the test %j', async (path, name, wanted) => {
  const { tests } = await editOf(path, FILES[path], FILES[path]);
  expect(testFinder(tests)(name)?.name).toBe(wanted);
});

const sidesOfEdit = (path, ...texts) => {
  const [before, now] = texts.map((text) => decodeSource(path, Buffer.from(text)));
  return sidesOf({ paths: [path], revisions: () => [{ before, now }] }, '');
};

test.each([
  ['pyproject.toml', (v, own) => `[project]\nv = ${v}\n\n[tool.pytest]\nx = ${own}\n\n[b]\n`],
  ['setup.cfg', (v, own) => `[tool:pytest]\nx = ${own}\n\n[metadata]\nv = ${v}\n`],
  ['package.json', (v, own) => `{"v": ${v}, "jest": {"x":${own}}}`],
])("only the runner's settings in %s go back", async (path, text) => {
  expect(await sidesOfEdit(path, text(1, 1), text(2, 1))).toBeUndefined();
  const { tests, program } = await sidesOfEdit(path, text(1, 1), text(2, 2));
  expect([tests[0].before.text, program]).toEqual([text(2, 1), []]);
  expect((await editsOf(tests)).map(mayWeaken)).toEqual([true]);
});

test('a version bump reads no other file, however many change with it', async () => {
  const paths = ['package.json', ...Array.from({ length: 301 }, (_, at) => `src/${at}.js`)];
  const [before, now] = [1, 2].map((v) => decodeSource(paths[0], Buffer.from(`{"v": ${v}}`)));
  const read = [];
  function revisions(wanted) {
    read.push(...paths.filter(wanted));
    return [{ before, now }];
  }
  expect([await sidesOf({ paths, revisions }, ''), read]).toEqual([undefined, ['package.json']]);
});

test('a fixture may check less once a row is marked to be skipped, but not for a new row', async () => {
  const rows = (more) => `[{\n"w": 1${more}\n}]\n`;
  const weakens = async (more) =>
    (await editsOf((await sidesOfEdit('fixtures/a.json', rows(''), rows(more))).tests)).some(
      mayWeaken,
    );
  expect(await weakens(',\n"skip": true')).toBe(true);
  expect(await weakens('\n}, {\n"w": 2')).toBe(false);
});
