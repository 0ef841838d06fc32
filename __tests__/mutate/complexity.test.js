import { describe, expect, test } from 'vitest';
import { measureFunctions } from '../../src/mutate/complexity.ts';

const BRACES = [
  ['a();', 1],
  ['if (a) b(); else if (c) d(); else e();', 3],
  ['for (;;) {} while (a) {} do {} while (a);', 4],
  ['switch (a) { case 1: case 2: b(); break; default: c(); }', 3],
  ['x = a ? b : c;', 2],
  ['x = a && b || !c & d;', 3],
];

/** For each file: how a body becomes a function, and bodies with their complexity. */
const TABLES = {
  'a.go': [
    (body) => `package a\nfunc f() {\n${body}\n}\n`,
    [
      ['if a { } else if b { } else { }', 3],
      ['for { }\nfor range a { }', 3],
      ['switch a {\ncase 1, 2:\ncase 3:\ndefault:\n}', 3],
      ['switch a.(type) {\ncase int:\ndefault:\n}\nselect {\ncase <-c:\ndefault:\n}', 3],
      ['x = a && b || c&d > 0', 3],
      ['g := func() { if a { } }', 2],
    ],
  ],
  'a.py': [
    (body) => `def f():\n    ${body.replaceAll('\n', '\n    ')}\n`,
    [
      ['if a: pass\nelif b: pass\nelse: pass', 3],
      ['for a in b: pass\nwhile a: pass', 3],
      ['try: a()\nexcept A: pass\nexcept B: pass\nfinally: pass', 3],
      ['match a:\n  case 1: pass\n  case 2 if b: pass\n  case _: pass', 4],
      ['return [a for a in b if a] if c and d or e else 0', 6],
      ['def g():\n  return lambda: a or b', 2],
    ],
  ],
  ...Object.fromEntries(
    ['a.js', 'a.ts', 'a.tsx'].map((path) => [
      path,
      [
        (body) => `function f() { ${body} }`,
        [
          ...BRACES,
          ['for (const a of b) try {} catch {} finally {}', 3],
          ['a ??= b ?? c?.d; a += 1;', 3],
          ['const g = () => a || b; function h() { if (a) b(); }', 3],
        ],
      ],
    ]),
  ),
  'a.rs': [
    (body) => `fn f() { ${body} }`,
    [
      ['if a {} else if let Some(b) = c {} else {}', 3],
      ['for a in b {} while a {} loop {}', 4],
      ['match a { 1 | 2 => b, 3 if c => d, _ => e, /* end */ }', 4],
      ['let Some(a) = b else { return }; let c = d?;', 2],
      ['let g = || a && b || c;', 3],
    ],
  ],
  'A.java': [
    (body) => `class A { void f() { ${body} } abstract void g(); }`,
    [
      ...BRACES,
      ['for (int a : b) try {} catch (A | B e) {} finally {}', 3],
      ['x = switch (a) { case 1, 2 -> b; case B c when d -> e; default -> g; };', 4],
      ['run(() -> a || b);', 2],
    ],
  ],
  'a.rb': [
    (body) => `def f\n${body}\nend\n`,
    [
      ['if a then b elsif c then d else e end\nunless a then b end', 4],
      ['a if b\na unless b\na while b\na until b', 5],
      ['for a in b do c end\nwhile a do b end\nuntil a do b end', 4],
      ['case a\nwhen 1, 2 then b\nelse c\nend\ncase a\nin 1 if b then c\nend', 4],
      ['a rescue b\nrescue A\nc', 3],
      ['a.each { |b| c ||= (b && d or e) ? 1 : 2 }', 5],
    ],
  ],
  'a.php': [
    (body) => `<?php function f() { ${body} }`,
    [
      ...BRACES.map(([body, count]) => [body.replace(/\b([a-ex])\b/g, '$$$1'), count]),
      ['if ($a) {} elseif ($b) {} foreach ($a as $b) try {} catch (A $e) {}', 5],
      ['$x = match ($a) { 1, 2 => 3, default => 4 };', 2],
      ['$g = fn() => ($a ?? $b) and $c; $a ??= 1;', 4],
    ],
  ],
  'a.cpp': [
    (body) => `void f() { ${body} }\nvoid g();`,
    [
      ...BRACES,
      ['for (auto a : b) try {} catch (...) {}', 3],
      ['auto g = [](int &&a) { return a or b; };', 2],
      ['\n#if defined(A) && (B || C)\na();\n#endif\n', 1],
    ],
  ],
  'A.cs': [
    (body) => `class A { void f() { ${body} } int P { get; set; } }`,
    [
      ...BRACES,
      ['foreach (var a in b) try {} catch (A e) when (c) {}', 4],
      ['x = a switch { 1 => b, 2 when c => d, _ => e };', 4],
      ['Run(() => a ?? b); a ??= b;', 3],
    ],
  ],
};

async function measure(path, text) {
  const functions = await measureFunctions({ path, text });
  return functions.map((one) => `${one.function} ${one.complexity}`);
}

describe.each(Object.entries(TABLES))('%s', (path, [wrap, rows]) => {
  test.each(rows)('%j has complexity %i', async (body, complexity) => {
    const name = path.startsWith('A') ? 'A.f' : 'f';
    expect(await measure(path, wrap(body))).toEqual([`${name} ${complexity}`]);
  });
});

test.each([
  [
    'a.js',
    '(function () { if (a) b(); function f() { return a || b || c; } })();',
    ['(anonymous) 2', 'f 3'],
  ],
  ['a.js', 'exports.f = function g() { return a || b; };', ['g 2']],
  ['a.go', 'package a\nfunc (s *S[T]) F() {}\n', ['S.F 1']],
  ['a.rs', 'fn f() {}\n#[cfg(test)]\nmod tests { fn g() {} }', ['f 1']],
  ['A.cs', 'class A { int P => a ? 1 : 2; }', ['A.P 2']],
])('finds the functions of %s: %j', async (path, text, expected) => {
  expect(await measure(path, text)).toEqual(expected);
});
