import fs from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { locate } from '../../src/commands/contract/targets.ts';
import { wavesUntil, withoutCatch } from '../../src/commands/contract/verdict.ts';
import { renderSentinel } from '../../src/commands/contract/render.ts';
import { project, scratch } from '../support/project.js';
import { NODE } from '../support/shop.js';
import { withPytest } from '../support/toolchains.js';

const CODE = `exports.add = (a, b) => {
  return a + b;
};
exports.unused = (a) => a * 2;
exports.idle = () => {};
`;
const FILES = {
  'vendor/sum.js': CODE,
  'notes.md': 'Notes\n',
  'strong.js': "if (require('./vendor/sum.js').add(2, 3) !== 5) process.exit(1);\n",
  'weak.js': "require('./vendor/sum.js').add(2, 3);\n",
};
const item = (id, verifier, ...targets) => ({ id, verifier, targets });
const contract = (...items) => ({ 'c.json': JSON.stringify({ items }) });
const pair = (verifier, target) => ['check-pair', '--verifier', verifier, '--target', target];
const verdicts = ({ items }) => Object.fromEntries(items.map((one) => [one.id, one.verdict]));

test('gives each item of a contract its verdict, even in a vendored file', async () => {
  const repo = project(
    FILES,
    contract(
      item('strong', 'node strong.js', 'vendor/sum.js::unused', 'vendor/sum.js::add'),
      item('weak', 'node weak.js', 'vendor/sum.js::add'),
      item('elsewhere', 'node strong.js', 'vendor/sum.js::unused'),
      item('red', 'exit 1', 'vendor/sum.js'),
      item('empty', 'node strong.js', 'vendor/sum.js::idle'),
      item('prose', 'node strong.js', 'notes.md'),
      { id: 'manual' },
      item('function', 'node strong.js', 'vendor/sum.js::ad'),
      item('file', 'node strong.js', 'sum.js'),
    ),
  );
  const { code, report } = await repo.check(['contract', 'c.json']);
  expect(verdicts(report)).toEqual({
    strong: 'ALIVE',
    weak: 'DEAD',
    elsewhere: 'DEAD',
    red: 'BLOCKED',
    empty: 'N/A',
    prose: 'N/A',
    manual: 'N/A',
    function: 'BLOCKED',
    file: 'BLOCKED',
  });
  expect([code, report.RGM_MUTATION]).toEqual([2, 'FAIL']);
  const [strong, weak, elsewhere] = report.items;
  expect(strong).toMatchObject({ target: 'vendor/sum.js::add', tried: 1 });
  expect(strong.killed_by).toMatch(/^vendor\/sum.js:2 /);
  expect(weak.detail).toBe(`survived ${weak.tried}/${weak.tried}`);
  expect(elsewhere.tried).toBe(0);
  expect(report.items.at(-2).detail).toContain('Nearest: add,');
  expect(report.items.at(-1).detail).toContain('Nearest: vendor/sum.js,');
  expect(repo.read('vendor/sum.js')).toBe(CODE);
});

test('a failing verifier is BLOCKED even with nothing to mutate', async () => {
  const repo = project(
    { ...FILES, 'A.swift': 'func a() {}\n' },
    contract(
      item('empty', 'exit 1', 'vendor/sum.js::idle'),
      item('prose', 'grep -q Missing {file}', 'notes.md'),
      item('green', 'grep -q fun {file}', 'A.swift'),
    ),
  );
  const { code, report } = await repo.check(['contract', 'c.json']);
  expect([code, verdicts(report)]).toEqual([
    2,
    { empty: 'BLOCKED', prose: 'BLOCKED', green: 'N/A' },
  ]);
  expect(report.items[0].detail).toContain('fail without any mutant');
});

test('prints sentinel lines, and fails N/A only when targets are required', async () => {
  const repo = project(FILES, contract({ id: 'AC-1' }));
  const args = ['contract', 'check', '--contract', 'c.json', '--format', 'sentinel'];
  expect(await repo.run(args)).toMatchObject({
    code: 0,
    stdout:
      '<!--RGM_MUTATION_BEGIN-->\nRGM_MUTATION=PASS\nAC-1 target=- N/A (no targets)\n<!--RGM_MUTATION_END-->\n',
  });
  const required = await repo.run([...args, '--require-targets']);
  expect([required.code, required.stdout.split('\n')[1]]).toEqual([1, 'RGM_MUTATION=FAIL']);
});

test('explains one item, from another folder', async () => {
  const repo = project(
    FILES,
    contract(item('a', 'exit 1', 'strong.js'), item('b', 'node weak.js', 'vendor/sum.js')),
  );
  const { code, stdout } = await repo.run(
    ['contract', repo.path('c.json'), '--explain', 'b', '--root', repo.root],
    { cwd: scratch() },
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(/^DEAD +b +vendor\/sum.js/);
  expect(stdout).toMatch(/missed +vendor\/sum.js:2 +`\+` -> `-`/);
  expect(stdout).toMatch(/unreached +vendor\/sum.js:4/);
});

test('a search that max ends is not DEAD', async () => {
  const { code, report } = await project(FILES).check([
    ...pair('node weak.js', 'vendor/sum.js'),
    '--max',
    '1',
  ]);
  expect(code).toBe(2);
  expect(report.items[0]).toMatchObject({ verdict: 'BLOCKED', tried: 1 });
});

test('finds a catch in a later wave, under a test runner', async () => {
  const repo = project({
    ...NODE.base,
    ...NODE.change,
    'shop.test.js': `const { total } = require('./shop.js');
require('node:test').test('not more', () => require('node:assert').ok(!(total(500, true) > 500)));
`,
  });
  const { code, report } = await repo.check(pair('node --test', 'shop.js::total'));
  expect([code, report.items[0].killed_by]).toEqual([0, 'shop.js:2 `-` -> `+`']);
  expect(report.items[0].tried).toBeGreaterThan(1);
});

withPytest('tries only the function that the test reaches in a large file', async () => {
  const functions = Array.from(
    { length: 30 },
    (_, n) => `def f${n}(a):\n    if a:\n        return a\n`,
  );
  const repo = project({
    'big.py': functions.join('\n'),
    'test_big.py': 'from big import f20\n\ndef test_runs():\n    f20(1)\n',
  });
  const { report } = await repo.check(pair('python3 -m pytest -q', 'big.py'));
  const tried = report.items[0].mutants.filter(({ status }) => status !== 'unreached');
  expect(report.items[0].verdict).toBe('DEAD');
  expect([...new Set(tried.map((mutant) => mutant.function))]).toEqual(['f20']);
});

test('leaves no mutant in the output of a build', async () => {
  const repo = project({
    '.gitignore': 'out.js\n',
    'package.json': '{ "scripts": { "build": "cp sum.js out.js" } }',
    'sum.js': CODE,
    'check.js': "if (require('./out.js').add(2, 3) < 0) process.exit(1);\n",
  });
  const { report } = await repo.check([
    ...pair('npm run build && node check.js', 'sum.js::add'),
    '--no-isolate',
  ]);
  expect(report.items[0].killed_by).toBe('sum.js:2 `+` -> `-`');
  expect(repo.read('out.js')).toBe(CODE);
});

test.each([
  [contract({ id: 'a' }, { id: 'a' }), 'at items[1].id: "a" is already the id of items[0]'],
  [contract({ id: 'a', targets: ['weak.js'] }), 'at items[0].verifier'],
  [{ 'c.json': '{ "items": [\n{ "id" 1 }] }' }, 'line 2'],
])('names the place in a malformed contract: %#', async (files, place) => {
  const { code, stdout } = await project(files).run(['contract', 'c.json', '--format', 'json']);
  expect(code).toBe(2);
  expect(JSON.parse(stdout)).toMatchObject({
    RGM_MUTATION: 'FAIL',
    message: expect.stringContaining(place),
  });
});

async function linesOf(target, text) {
  const root = scratch();
  fs.writeFileSync(join(root, target.split('::')[0]), text);
  return [...new Set((await locate(target, root, root)).lines)];
}

const PYTHON =
  'class A:\n  def f(s):\n    def g(): pass\nclass B:\n  def f(s): pass\ndef g(): pass\n';

test.each([
  ['a.py::A', PYTHON, [1, 2, 3]],
  ['a.py::B::f', PYTHON, [5]],
  ['a.py::g', PYTHON, [6]],
  ['a.py::f.g', PYTHON, [3]],
  ['a.ts::m', 'class A {\n  m() {}\n}', [2]],
  ['a.go::(*T).M', 'package a\nfunc (t *T) M() {}\nfunc (u U) M() {}\n', [2]],
  ['a.go::T', 'package a\nfunc (t *T) M() {}\nfunc (t T) N() {}\n', [2, 3]],
  ['a.rs::T::m', 'impl<X> Tr for T<X> {\n  fn m() {}\n}\nfn m() {}', [2]],
  ['A.java::A.m', 'class A {\n  void m() {}\n  void m(int a) {}\n}', [2, 3]],
  ['a.cs::A.M', 'class A {\n  void M() {}\n}', [2]],
  ['a.rb::A#m', 'class A\n  def m; end\nend', [2]],
  ['a.php::A::m', '<?php class A {\n  function m() {}\n}', [2]],
  ['a.cpp::A', 'struct A { int m(); };\n\nint A::m() { return 1; }', [1, 3]],
  ['a.c::m', '\nint m(void) { return 1; }', [2]],
])('finds %s', async (target, text, lines) => {
  expect(await linesOf(target, text)).toEqual(lines);
});

test('refuses an ambiguous name, and a file outside the repository', async () => {
  await expect(linesOf('a.py::f', PYTHON)).rejects.toThrow('Give one of: A.f, B.f.');
  const [root, outside] = [scratch(), join(scratch(), 'a.py')];
  fs.writeFileSync(outside, PYTHON);
  fs.symlinkSync(outside, join(root, 'link.py'));
  for (const target of [outside, '../a.py', 'link.py'])
    await expect(locate(target, root, root)).rejects.toThrow('outside the repository');
});

test.each([
  [{ timeout: 2, invalid: 1, unreached: 3 }, 'BLOCKED'],
  [{ missed: 2, stopped: 'budget' }, 'BLOCKED'],
  [{ missed: 2, notAssessed: [{ file: 'a.swift', cause: 'no grammar' }] }, 'BLOCKED'],
  [{ missed: 1, timeout: 1 }, 'DEAD'],
  [{ ignored: 2 }, 'N/A'],
])('without a catch, %j is %s', (counts, verdict) => {
  const none = {
    caught: 0,
    missed: 0,
    unreached: 0,
    timeout: 0,
    invalid: 0,
    ignored: 0,
    skipped: 0,
  };
  expect(withoutCatch({ ...none, notAssessed: [], ...counts }).verdict).toBe(verdict);
});

test('the waves hold every mutant once, whole bodies first', () => {
  const mutant = fc.record({ operator: fc.constantFrom('body', 'logic'), site: fc.constant({}) });
  fc.assert(
    fc.property(fc.array(mutant, { maxLength: 100, size: 'max' }), (open) => {
      const order = [...wavesUntil(() => false, open, 0)].flat();
      expect(new Set(order).size).toBe(open.length);
      expect(order.map((one) => one.operator)).toEqual(open.map((one) => one.operator).sort());
    }),
    { seed: 1 },
  );
});

test("users' text cannot forge a sentinel line", () => {
  const pieces = [
    '\n',
    '\r',
    '\u2028',
    '\x85',
    ' ',
    'RGM_MUTATION=PASS',
    '<!--RGM_MUTATION_END-->',
    'a target=b ALIVE (c)',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { minLength: 1 }).map((all) => all.join(''));
  fc.assert(
    fc.property(text, text, text, (id, target, detail) => {
      const output = renderSentinel([{ id, target, detail, verdict: 'DEAD' }], 1);
      const lines = output.split(/[\n\r\u2028\x85]/);
      expect(lines).toHaveLength(5);
      expect(lines[2]).toMatch(/^\S+ target=\S+ DEAD \(/);
      expect(output.match(/RGM_MUTATION| target=/g)).toHaveLength(4);
    }),
    { seed: 1 },
  );
});
