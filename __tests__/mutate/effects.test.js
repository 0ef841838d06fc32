import { expect, test } from 'vitest';
import { planMutants } from '../../src/mutate/plan.ts';

/** The effects of the mutant that turns the sample's first `+` into `-`. */
async function effectsOf(path, text) {
  const source = { path, text, encoding: 'utf8', bom: false };
  const { mutants } = await planMutants([{ source, lines: 'all' }], { operators: ['arithmetic'] });
  const { effects } = mutants.find(({ original }) => original.startsWith('+'));
  return effects ? `${effects.globals}|${effects.others}` : '';
}

const POOL = 'class Pool { take(c) { this.n -= c; } give() { this.n = 1 * this.n; } }';

test.each([
  ['a.py', 'def f():\n  seats["taken"] += 1\n', 'seats|'],
  ['a.py', 'def f(a):\n  global n\n  b = a + 2\n  n = b\n', 'n|'],
  ['a.py', 'def f(a):\n  seen.add(a)\n  return a + 2\n', ''],
  ['a.py', 'def f(a):\n  for x in a:\n    seen.add(x)\n    b = x + 2\n', 'seen|'],
  ['a.py', 'def f(a):\n  out = []\n  out.append(a + 2)\n  logger.info(a)\n  return out\n', ''],
  ['a.py', 'def f(self, a):\n  if a + 2 > 3:\n    self.depth = 0\n    take()\n', '|depth,()'],
  ['a.py', 'def f(pool, a):\n  pool.take(a + 2)\n', '|pool'],
  ['a.py', 'def f(self, a):\n  b = a + 2\n  dict.__delitem__(self, b)\n', ''],
  ['a.py', 'def f(a):\n  dict.__setitem__(seen, a + 2, 1)\n', 'seen|'],
  ['a.py', 'LIMIT = size + 2\n', ''],
  ['a.py', 'register(size + 2)\n', '()|'],
  ['a.js', 'function f() { let n = 0; return () => { n += 2; }; }', 'n|'],
  ['a.js', 'function f(a) { let n = 0; a.forEach((x) => { n += x; }); return n; }', ''],
  ['a.py', 'def cost(a):\n  return a + 2\ndef take(a):\n  pool.used += cost(a)\n', 'pool|'],
  ['a.py', 'def cost(a):\n  return a + 2\ndef take(a):\n  pool.last = cost(a)\n', ''],
  ['a.py', 'def cost(a):\n  return a + 2\ndef take(self, a):\n  self.n += cost(a)\n', ''],
  ['a.js', 'const cost = (a) => a + 2; function f(a) { const c = cost(a); n = n - c; }', 'n|'],
  ['a.js', `${POOL} function cost(a) { return a + 2; } function f(a) { p.take(cost(a)); }`, 'n|'],
  ['a.go', 'package a\nfunc cost(a int) int { return a + 2 }\nfunc f() { n -= cost(1) }\n', 'n|'],
  ['a.c', 'int cost(int a) { return a + 2; } void f(void) { int c = cost(1); n -= c; }', 'n|'],
  ['a.ts', 'class A { f(a: number) { this.depth += a; } }', '|depth'],
  ['a.go', 'package a\nfunc (s *S) f(a int) { b := 0; s.n += a; b = 1; total = b }\n', 'total|n'],
  ['a.rs', 'fn f(&mut self, a: u32) { self.n += a; let mut b = 1; b = 2; N.store(b, O); }', 'N|n'],
  [
    'A.java',
    'class A { static int all; int n; void f(int a) { n += a; all++; int b; b = 1; } }',
    'all|n',
  ],
  [
    'A.cs',
    'class A { static int all; int n; void F(int a) { n += a; all++; int b; b = 1; } }',
    'all|n',
  ],
  ['a.c', 'void f(struct s *p, int a) { static int k; int b; p->n += a; b = 1; k++; }', 'k|n'],
  ['a.rb', 'def f(a)\n  @n += a\n  b = 1\n  $all = b\n  b\nend\n', '$all|n'],
  ['a.php', '<?php class A { function f($a) { $this->n += $a; $b = 1; self::$all = $b; } }', 'A|n'],
])('%s: %j has the effects %j', async (path, text, expected) => {
  expect(await effectsOf(path, text)).toBe(expected);
});
