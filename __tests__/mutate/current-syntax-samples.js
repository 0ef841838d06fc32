// Valid code that a grammar lacks, or once lacked. Each sample holds one `n > 2`.
const before = (tail, ...forms) => forms.map((form) => `${form}\n${tail}\n`);
const within = (open, close, ...forms) => forms.map((form) => `${open}${form}${close}\n`);

const SCRIPT = before(
  'export const big = (n) => n > 2;',
  'function f() { using a = g(); await using b = g(); for (using c of d) {} }',
  'import defer * as a from "a"; import source b from "b"; import.defer("c");',
  'import a from "a" with { type: "json" }; export * from "a" with { type: "json" };',
  'export { a } from "a" with { type: "json" };',
  'class A { accessor a = b; static accessor b; @d accessor #e = b }',
  'const letters = /[[a-z]&&[^aeiou]]/v;',
);
const JSX = [
  'const a = <a href="?a=1&b=2&&c">Fish & chips &amp; R&D {n > 2 && b & c}</a>;',
  'const a = <p>&{n > 2}<code>a && b</code></p>;',
];

export const CURRENT = {
  'a.js': [...SCRIPT, ...JSX],
  'a.tsx': JSX,
  'a.ts': [
    ...SCRIPT,
    ...before(
      'export const big = (n: number) => n > 2;',
      'const a = b satisfies C; function f<const T>(a: T) {}',
      'interface A<in T, out U, in out V> {}',
      'interface A<\n  /** Why. */\n  out T extends B = B,\n> {}',
      'export type * from "a"; export type * as b from "b";',
      'abstract class A { abstract accessor a: B; abstract override b: B }',
      'type A = import("a").B<C>[]; f<typeof import("a")>();',
      'interface A {\n  <T>(a: T): B\n  // Why.\n  <T, U>(a: T): B<T>\n  <\n    T\n  >(): void\n}',
      'interface A {\n  a: B\n  in: C\n  in_stock: D\n}',
      `interface A<in T> {}\nconst a = b\n${'/'.repeat(120)}\n`,
    ),
  ],
  'a.go': within(
    'package a\n',
    '',
    'func f(n int) *bool { return new(n > 2) }',
    'func f(n int) bool { g(new("a"), new(T{}), new([]int), new(h(new(-n)))); return n > 2 }',
    'type A[T any] = B[T]\nfunc (a A) M[T any](n int) bool { return n > 2 }',
  ),
  'A.java': [
    'import module java.base;\nint n = size();\nvoid main() { IO.println(n > 2); }',
    ...within(
      'class A { ',
      ' }',
      'A(int n) { if (n > 2) throw new E(); super(n); }',
      'A(int n) { boolean big = n > 2; this(big); }',
      'boolean f(Object o) { return o instanceof a.Box<T>(Geo.P(final int n, _)) && n > 2; }',
      'void f() { switch (o) { case Geo.Box(int n) when n > 2 -> f(); default -> {} } }',
      'void f() { switch (o) { case A _, B(_) when n > 2 -> f(); case final C c -> {} } }',
      'boolean f(Object @Nullable ... all) { var _ = g(_ -> a); return n > 2; }',
    ),
  ],
  'A.cs': [
    '#!/usr/bin/env dotnet\n#:package A@1\nf(n > 2);',
    ...within(
      'static class A {\n',
      '\n}',
      'extension(int n) { public bool Big => n > 2; }',
      'extension<T>(List<T>) where T : class {\n#if A\nstatic bool F(int n) => n > 2;\n#endif\n}',
      'bool P { get; set => field = n > 2; }',
      'void F() { a?.b = n > 2; }',
      'bool F<T>() where T : B, allows ref struct => n > 2;',
      'bool F() => G(nameof(List<>), [], [..a], (text, out result) => n > 2);',
      'partial A(int a);\npublic void operator +=(int n) { big = n > 2; }',
      '#if A\n[B("c")]\n#endif\nbool F(\n#if A\n[D]\n#endif\nint n) => n > 2;',
      '#if A\npublic bool F(Span<int> a)\n#else\npublic bool F(int[] a)\n#endif\n{ return n > 2; }',
    ),
  ],
  'a.py': [
    'def f[T = int](n): return n > 2',
    'class A[\n    T: int = bool,\n    *Ts = *tuple[int],\n    **P = [int],\n]:\n    big = n > 2',
    'type A[T = int] = list[T]\nbig = t"{n > 2}"',
    'try: a\nexcept A, B: big = n > 2',
    'if n > 2:\n    lazy import a\n    lazy from b import c\nd = {**e for e in f}',
  ],
  'a.php': within(
    '<?php\n',
    '',
    'class A { public bool $big { get => $n > 2; } }',
    'class A { function __construct(public private(set) int $a, final int $b, readonly int $c) { f($n > 2); } }',
    'new Foo()->bar($n > 2);',
    '$a = ($n > 2) |> f(...);',
    '$a = clone($b, ["big" => $n > 2]);',
    '(void) f(new: $n > 2);',
  ),
  'a.rs': before(
    'fn big(n: u8) -> bool { n > 2 }',
    'fn f() { if let Some(a) = b && a.c() && let C(d) = e {} }',
    'unsafe extern "C" { pub safe fn a(); safe static B: u8; unsafe static C: u8; }',
    '#[unsafe(no_mangle)] fn f<T>() -> impl A + use<T> { g(&raw const a, async |b| b) }',
    'fn f() { let A { #[cfg(a)] b, .. } = c; }',
  ),
  'a.rb': [
    'a.map { it && n > 2 }',
    'if a\n  && b # why\n  || n > 2\n  d\nend',
    'def f(n, &)\n  g n > 2, &\nend',
  ],
};
