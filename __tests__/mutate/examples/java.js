export const paths = ['A.java'];

/** By operator: members of a class, then every mutant that the operator makes of them. */
export const examples = {
  comparison: [
    [
      'Object r = java.util.stream.IntStream.range(a, b);',
      'Object r = java.util.stream.IntStream.rangeClosed(a, b);',
    ],
    ['boolean c = a > b == ok;', 'boolean c = a >= b == ok;', 'boolean c = a > b != ok;'],
    ['A(int n) { this(n < a); } A(boolean c) {}', 'A(int n) { this(n <= a); } A(boolean c) {}'],
    [
      'void f() { int x; if (ok && (x = a) > b) a = x; }',
      'void f() { int x; if (ok && (x = a) >= b) a = x; }',
    ],
  ],
  arithmetic: [
    ['int c = a - b / a;', 'int c = a + b / a;', 'int c = a - b * a;'],
    ['void f() { a += b; s += a; }', 'void f() { a -= b; s += a; }'],
    ['String t = s + a + b, u = o.toString() + a, v = o.getClass() + String.valueOf(a);'],
    ['int c = a * 0;'],
  ],
  logic: [
    ['Object r = Objects.requireNonNullElse(o, s);', 'Object r = o;'],
    ['boolean c = !ok && ok;', 'boolean c = true && ok;', 'boolean c = !ok && true;'],
    [
      'boolean c = o instanceof String t && t.isEmpty();',
      'boolean c = o instanceof String t && true;',
    ],
    ['void f() { if (!(o instanceof String t)) throw new Error(); s = t; }'],
  ],
  constant: [
    ['long c = 1_000L;', 'long c = 1001L;'],
    ['void f() { while (true) ok = true; }', 'void f() { while (true) ok = false; }'],
    ['int c = 2147483647, d = 0xFFFFFFFF, e = a / 1; byte g = 127;'],
    ['@SuppressWarnings("" + 2) int c;'],
    ['void f() { switch (a) { case 2: case 3: } }', 'void f() { switch (a) { case 2: case 4: } }'],
    [
      'static final int X = 2, Y = 3; void f() { switch (a) { case X: case Y: } }',
      'static final int X = 2, Y = 4; void f() { switch (a) { case X: case Y: } }',
    ],
  ],
  return: [
    ['char f() { return s.charAt(a); }', 'char f() { return 0; }'],
    ['String f() { return s; }', 'String f() { return ""; }'],
    ['<T> T f(T t) { return t; }', '<T> T f(T t) { return null; }'],
    [
      'Optional<String> f() { return Optional.of(s); }',
      'Optional<String> f() { return Optional.empty(); }',
    ],
    [
      'int f() { try { return io(); } catch (IOException e) { return 0; } }',
      'int f() { try { return 0; } catch (IOException e) { return 0; } }',
    ],
    ['Object f() { java.util.function.IntSupplier g = () -> { return a; }; return null; }'],
  ],
  swap: [['int c = Math.max(a, b);', 'int c = Math.min(a, b);']],
  loop: [
    ['void f() { while (ok) break; }', 'void f() { while (ok) continue; }'],
    ['void f() { for (;;) { if (ok) break; } a = b; }'],
    ['int f() { while (true) { if (ok) continue; return a; } }'],
    ['void f() { L: while (ok) break L; }'],
  ],
  branch: [
    ['int c = ok ? a : b;', 'int c = true ? a : b;', 'int c = false ? a : b;'],
    ['void f() { while (a < b) a++; }', 'void f() { while (!(a < b)) a++; }'],
    ['void f() { if (o instanceof String t) s = t; }', 'void f() { if (false) s = t; }'],
  ],
  guard: [
    [
      'long f() { return s.chars().filter(c -> ok).count(); }',
      'long f() { return s.chars().count(); }',
    ],
    [
      '@interface Secured {} @Secured @Deprecated void f() {}',
      '@interface Secured {}  @Deprecated void f() {}',
    ],
  ],
  deletion: [
    [
      'void f() { try { io(); } catch (IOException e) { a = b; } }',
      'void f() { try {  } catch (IOException e) { a = b; } }',
      'void f() { try { io(); } catch (IOException e) {  } }',
    ],
    [
      'int f() { if (ok) throw new Error(); throw new Error(); }',
      'int f() { if (ok)  throw new Error(); }',
    ],
    [
      'void f() { switch (a) { case 5: throw new Error(); default: a = b; } }',
      'void f() { switch (a) { case 5:  default: a = b; } }',
      'void f() { switch (a) { case 5: throw new Error(); default:  } }',
    ],
    ['void f() { switch (a) { default -> s.trim(); } }', 'void f() { switch (a) { default ->  } }'],
    ['int f() { return switch (a) { case 5 -> s.length(); default -> throw new Error(); }; }'],
    [
      'void f() { int x; try { x = io(); } catch (IOException e) { throw new Error(); } a = x; }',
      'void f() { int x; try { x = io(); } catch (IOException e) { throw new Error(); }  }',
    ],
    ['Runnable r = () -> s.trim();'],
    ['void f(String t) { s = t; t = s; }', 'void f(String t) {  t = s; }'],
    ['A() { this.s = null; }'],
    ['void f(int a) { a++; }'],
  ],
  regex: [
    [
      String.raw`Object r = s.split("^\\d+");`,
      String.raw`Object r = s.split("\\d+");`,
      String.raw`Object r = s.split("^\\d");`,
      String.raw`Object r = s.split("^\\D+");`,
    ],
    ['Object r = s.replace("^a+", s);'],
  ],
  body: [['void f(int n) { n++; }', 'void f(int n) {}'], ['void f() {}']],
  string: [['String t = "a";', 'String t = "";']],
};

export const wrap = (snippet) => `import java.io.IOException;
import java.util.*;
@SuppressWarnings("unused")
class A {
static int a, b; boolean ok; String s; Object o;
native int io() throws IOException;
${snippet}
}
`;
