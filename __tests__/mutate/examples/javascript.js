export const paths = ['a.js', 'a.ts', 'a.tsx'];

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [
    ['a < b || a >= c', 'a <= b || a >= c', 'a < b || a > c'],
    ['a === b, a != c', 'a !== b, a != c', 'a === b, a == c'],
    ['a in b, a instanceof b, /a<b/, "a < b" /* a < b */'],
  ],
  arithmetic: [
    ['a + b * c', 'a - b * c', 'a + b / c'],
    ['a -= b', 'a += b'],
    ['a+-b', 'a- -b'],
    ['a*/b/.lastIndex', 'a/ /b/.lastIndex'],
    ['a + "b" + c, `a` + b, String(a) + b'],
    ['let s = ""; s += a'],
    ['(a || "b") + c, (a ? b : "") + c'],
    ['"n" + (a + b)', '"n" + (a - b)'],
  ],
  logic: [
    ['a?.b?.[c]?.()', 'a.b?.[c]?.()', 'a?.b[c]?.()', 'a?.b?.[c]()'],
    ['a = b\n  ?.c', 'a = b\n  .c'],
    ['a = b ?? c, b ?? null', 'a = b, b ?? null'],

    ['a && b || c', 'a && true || c', 'a && b && c'],
    ['(a || b) ?? c', '(a && b) ?? c'],
    ['a = !!b', 'a = !b'],
    ['return!a', 'return a'],
    ['!function () {}()'],
    [
      'if (a.active && a.id === b) return',
      'if (true && a.id === b) return',
      'if (a.active && true) return',
    ],
    ['return a && { b }', 'return true && { b }'],
    ['return a || {}', 'return a && {}'],
    ['if (a === null || a === undefined) return', 'if (a === null && a === undefined) return'],
    ['a && b ? c() : a()', 'a && true ? c() : a()'],
  ],
  constant: [
    ['a = parseInt(b, 10)'],

    ['a = true', 'a = false'],
    ['a = 1n', 'a = 0n'],
    ['a = 0xfen', 'a = 0xffn'],
    ['a = .5', 'a = 1.5'],
    ['a = 1_000', 'a = 1001'],
    ['a = 2..toFixed()', 'a = 3.0.toFixed()'],
    ['a = { 1: void 0 }'],
  ],
  return: [
    ['a = (x) => x.y, () => {}, () => null', 'a = (x) => undefined, () => {}, () => null'],

    ['return a ?? b', 'return undefined'],
    ['return (\n  a\n)', 'return undefined'],
    ['return /* why */ a, b', 'return /* why */ undefined'],
    ['return; return null; return undefined; return void 0; return false'],
  ],
  swap: [['Math.max(a, b.min(c))', 'Math.min(a, b.min(c))']],
  loop: [
    ['for (a of b) break', 'for (a of b) continue'],
    ['while (a) continue', 'while (a) break'],
    ['while (a) switch (b) { case c: break }'],
    ['x: while (a) { y: { break y } continue x }'],
  ],
  branch: [
    ['a = b ? c : a', 'a = true ? c : a', 'a = false ? c : a'],

    ['if (a ?? b /* why */);', 'if (true /* why */);', 'if (false /* why */);'],
    ['while (a < b);', 'while (!(a < b));'],
    ['do {} while (a)', 'do {} while (!(a))'],
    ['while (true); while (!a); while (a !== b);'],
  ],
  guard: [
    ['return a.filter((x) => x.open).sort()', 'return a.sort()'],
    ['return a\n  .where({ b })\n  .first()', 'return a\n  \n  .first()'],
    ['return a?.filter(b).at(c)', 'return a.at(c)'],
    ['return a.filter(Boolean), _.filter(a, b)'],
  ],
  deletion: [
    ['if (a) b(); else c?.()', 'if (a) ; else c?.()', 'if (a) b(); else '],
    ['await a()', ''],
    ['a = b\nc()\n;[a] = b', 'a = b\n\n;[a] = b'],
    ['throw new Error(\n  a\n);', ''],
    ['"use strict"; class A extends a { constructor() { super() } }'],
    ['a.x = b; a[b]++', '; a[b]++', 'a.x = b; '],
    ['a.style.color = b; a.x ??= b'],
    ['class A { constructor() { this.x = a } }'],
  ],
  regex: [
    [
      'a = /^[a-z_]{2,8}x*$/',
      'a = /^[a-z_]{2,7}x*$/',
      'a = /^[a-z]{2,8}x*$/',
      'a = /^[a-z_]{2,8}x*/',
    ],
    [
      'a = new RegExp("a\\\\b\\\\+b?")',
      'a = new RegExp("a\\\\+b?")',
      'a = new RegExp("a\\\\b\\\\+b")',
    ],
    ['a = /(?:a)(?<n>b)[\\w_]/', 'a = /(?:a)(?<n>b)[_]/'],
    ['a = /a+b/', 'a = /ab/'],
    ['a = /a+/.test(b), /^/, /[^]/, /[\\s\\S]/, RegExp(`${a}+`)'],
  ],
  body: [
    ['// Why.\na.x ??= b; a.y ??= b', '// Why.\nreturn;'],
    ['a.x = b + c'],
    ['return null'],
    [''],
  ],
  string: [
    ['a = { "k": "v" }', 'a = { "k": "" }'],
    ['"use strict"; a = require("b"), import("c"), ""'],
  ],
};

export const wrap = (snippet) => `async function f(a, b, c) {\n${snippet}\n}\n`;
