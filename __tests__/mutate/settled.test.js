// Each row holds code in which the marked line has a mutant, and an edit after which it has none.
import { expect, test } from 'vitest';
import { mutantsOf } from './support.js';

const step = (name) => `if err := ${name}(); err != nil { return err }`;
const go = `package a\nfunc pop() error { return nil }\nfunc f() error {\n${step('pop')} // HERE\n${step('pop')}\n${step('push')}\nreturn nil\n}`;

test.each([
  ['a.go', go, 'push', 'pop'],
  ['a.js', "if (typeof limit !== 'undefined') // HERE\n  g();", 'limit', 'window'],
  ['a.py', 'def find(n):\n  g()\n  raise AttributeError(n) # HERE', 'find', '__getattr__'],
  [
    'a.py',
    'def f():\n  try:\n    g()\n  except OSError:\n    raise Http404() # HERE',
    'Http404',
    'Broken',
  ],
  [
    'a.js',
    'function f() { try { g(); } catch (e) {\n  throw new Retry(e); // HERE\n} }',
    'Retry',
    'Error',
  ],
  [
    'A.java',
    'class A { void f() { try { g(); } catch (Late e) {\n  throw new Broken(e); // HERE\n} } }',
    'Late',
    'IOException',
  ],
  ['a.py', 'def _f(a, n=3): # HERE\n  g(a - n)\n_f(1, 2)\n_f(4)', '(4)', '(4, n=5)'],
  [
    'a.ts',
    'class A {\n  private f(\n    n = 3, // HERE\n  ) { g(n); }\n  h() { this.f(); }\n}',
    'f()',
    'f(2)',
  ],
  ['a.py', 'def f(a):\n  assert a.n > 2 # HERE\n  g()', '> 2', 'is not None'],
  [
    'a.js',
    'const b = [\n  ...(all.get(k) ?? []), // HERE\n];',
    /[[\]]/g,
    (bracket) => (bracket === '[' ? '{' : '}'),
  ],
  ['a.py', 'def f(a, _b):\n  if a > 2: # HERE\n    raise ValueError()', 'a > 2', '_b > 2'],
  [
    'a.py',
    'def f(a):\n  n = sum(a)\n  if n == 0:\n    return 1\n  if n > 0: # HERE\n    g()',
    'sum',
    'len',
  ],
  [
    'a.js',
    'function f(a) {\n  if (a === null) return 1;\n  a = g();\n  if (a !== null) // HERE\n    h();\n}',
    'a = g',
    'g',
  ],
])('%s: %j', async (path, text, from, to) => {
  const marked = text.split('\n').findIndex((line) => line.includes('HERE')) + 1;
  const asked = async (code) =>
    (await mutantsOf(path, `${code}\n`)).filter(
      ({ line, operator }) => line === marked && operator !== 'body',
    );
  expect(await asked(text)).not.toEqual([]);
  expect(await asked(text.replace(from, to))).toEqual([]);
});
