import { describe, expect, test } from 'vitest';
import { planMutants } from '../../src/mutate/plan.ts';
import { switched } from '../languages/switched.js';
import { CURRENT } from './current-syntax-samples.js';
import { fileOf, mutantsOf, summary, written } from './support.js';

describe.each(Object.entries(CURRENT))('%s', (path, samples) => {
  test.each(samples)('reads and mutates %j', async (sample) => {
    for (const text of [sample, sample.replaceAll('\n', '\r\n')]) {
      const file = fileOf(path, text);
      const { mutants, notAssessed } = await planMutants([file], { operators: ['comparison'] });
      expect(notAssessed).toEqual([]);
      const { text: read } = file.source;
      expect(mutants.map((one) => written(read, one))).toContain(read.replace('n > 2', 'n >= 2'));
    }
  });
});

test.each([
  ['a.ts', 'const A = styled.div<Props>`a`;', 'comparison', []],
  ['a.ts', 'const a = await load<typeof import("a")>("a");', 'comparison', []],
  ['a.go', 'package a\nfunc f() { g(new(true)) }', 'constant', ['true → false']],
  ['A.java', 'class A { A() { f(); super(a); } }', 'deletion', ['f(); →']],
  ['a.rb', 'ok = a\n  and b\n', 'logic', ['b → true']],
  ['a.rb', 'text = "a\n  and b"\n', 'logic', []],
  ['a.php', '<?php (void) f();', 'deletion', ['(void) f() →']],
  ['a.php', '<?php class A { public int $a { get => $b; } }', 'return', ['$b → 0']],
  ['A.cs', 'class A { void F() { a?.b = c; } }', 'deletion', ['a?.b = c →']],
])('%s: %j has its own %s mutants', async (path, text, operator, expected) => {
  const mutants = await mutantsOf(path, text, 'all', { operators: [operator] });
  expect(mutants.map(summary)).toEqual(expected);
});

test('no probe goes round a `using` declaration', async () => {
  const text = 'async function f(n) { g(); await using a = h(b ?? c); }';
  const sites = (await mutantsOf('a.ts', text)).flatMap(({ site }) => site ?? []);
  expect(sites.map(({ start, end }) => text.slice(start, end))).toContain('b ?? c');
  expect(sites.filter(({ start, end }) => text.slice(start, end).includes('using'))).toEqual([]);
});

test('only in a compact Java file is the helper a static class', async () => {
  const method = 'boolean big(int n) { return n > 2; }';
  expect((await switched('A.java', method)).text).toMatch(/^static final class Bugbait/m);
  expect((await switched('A.java', `class A { ${method} }`)).text).toMatch(/^final class Bugbait/m);
});

test('what is broken beside new syntax is still not assessed', async () => {
  const text = 'def f[T = int](n): return n > 2\nx = = 1\n';
  const { notAssessed } = await planMutants([fileOf('a.py', text)]);
  expect(notAssessed).toMatchObject([{ line: 2 }]);
});
