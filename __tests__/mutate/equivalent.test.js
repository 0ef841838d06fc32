import { describe, expect, test } from 'vitest';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf, summary } from './support.js';

const FRAMES = {
  py: (code) => `def f():\n    ${code.replaceAll('\n', '\n    ')}\n`,
  js: (code) => `function f() { ${code} }\n`,
  go: (code) => `package a\nfunc f() int {\n${code}\n}\n`,
  rs: (code) => `fn f() -> i32 { ${code} }\n`,
  java: (code) => `class A { int f() { ${code} } }\n`,
  c: (code) => `int f() { ${code} }\n`,
};

async function skipped(extension, code, wanted = 'equivalent') {
  const file = fileOf(`a.${extension}`, FRAMES[extension](code));
  const { filtered, notAssessed } = await planMutants([file], { explain: true });
  expect(notAssessed).toEqual([]);
  return filtered.filter(({ reason }) => reason === wanted).map(summary);
}

describe('a mutant that no test could catch is skipped', () => {
  test.each([
    ['py', 'if n > most:\n    n = most', '> → >='],
    ['py', 'if len(a) > most:\n    most = len(a)', '> → >='],
    ['py', 'return a if a >= b else b', '>= → >'],
    ['py', 'if a < b:\n    return a\nelse:\n    return b', '< → <='],
    ['js', 'if (n < 0) n = 0;', '< → <=', '0 → 1'],
    ['js', 'if (n > 1) { n = 1; }', '> → >='],
    ['js', 'return (n < 0) ? -n : n;', '< → <=', '0 → 1'],
    ['js', 'if (a > b) c = a; else c = b;', '> → >='],
    ['go', 'if a < b {\nreturn a\n}\nreturn b', '< → <='],
    ['rs', 'if a > b { a } else { b }', '> → >='],
    ['rs', 'if a > b { return a; } return b;', '> → >='],
    ['java', 'if (this.n >= most) { this.n = most; } return n;', '>= → >'],
    ['c', 'if (n > most) n = most; return n;', '> → >='],
    ['py', 'if len(a) > 0:\n    for x in a:\n        g(x)', 'len(a) > 0 → True'],
    ['js', 'if (a.length > 0) { for (const x of a) g(x); }', 'a.length > 0 → true'],
    ['go', 'if len(a) != 0 {\nfor _, x := range a {\ng(x)\n}\n}\nreturn b', 'len(a) != 0 → true'],
  ])('%s: %j', async (extension, code, ...expected) => {
    expect(await skipped(extension, code)).toEqual(expected);
  });
});

describe('but not its lookalike', () => {
  test.each([
    ['py', 'if n > most:\n    n = least'],
    ['py', 'if n > most:\n    most = n\n    best = x'],
    ['py', 'if n > most:\n    n = most\nelse:\n    n = 5'],
    ['py', 'if a > b:\n    return a\nelif c:\n    return b'],
    ['py', 'if c:\n    g()\nelif a > b:\n    a = b\nelse:\n    g()'],
    ['py', 'if a > b and c:\n    a = b'],
    ['py', 'if not a > b:\n    c = a'],
    ['py', 'while a > b:\n    a = b'],
    ['py', 'if a > b:\n    return a\nreturn ab'],
    ['py', 'if len(a) > 0:\n    while x not in a:\n        g()'],
    ['js', 'return next() > b ? next() : b;'],
    ['js', 'return n < 5 ? -n : n;'],
    ['js', 'if (a > b) c = a; else d = b;'],
    ['js', 'if (a > b) c += a; else c += d;'],
    ['js', 'if (a.length > 0) { g(); for (const x of a) g(x); }'],
    ['js', 'if (a.length > 0) { for (const x of b) g(x); }'],
    ['js', 'if (a.length > 0) { for (const x of a) g(x); } else g();'],
    ['py', 'if len(a) > 0:\n    for x in a:\n        g(x)\n    else:\n        g()'],
  ])('%s: %j', async (extension, code) => {
    expect(await skipped(extension, code)).toEqual([]);
  });
});

test.each([
  ['return a / b > 0.7;'],
  ['return Math.random() > 0.7;', '> → >='],
  ['return 1e-9 <= abs(a);', '<= → <'],
  ['return a > 0.7;'],
  ['return a / b > 0.5;'],
  ['return a / b === 0.7;'],
])('a boundary is not moved where it is a chance or a tolerance: %s', async (code, ...expected) => {
  expect(await skipped('js', code, 'inexact boundary')).toEqual(expected);
});
