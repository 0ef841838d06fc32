export const paths = ['A.kt'];

const f = (...bodies) => bodies.map((body) => `fun f() { ${body} }`);
const v = (...values) => values.map((value) => `val v = ${value}`);

/** By operator: members of a class, then every mutant that the operator makes of them. */
export const examples = {
  comparison: [
    v('a > b == ok', 'a >= b == ok', 'a > b != ok'),
    v('a in 2..b', 'a !in 2..b', 'a in 2..<b'),
    v('a..<b', 'a..b'),
    v('a until b step 2', 'a .. b step 2'),
    v('a downTo b', 'a until b'),
    v('0.5.coerceIn(0.0..1.0)'),
    v('o is String', 'o !is String'),
    v('when (a) { in xs -> a; else -> b }', 'when (a) { !in xs -> a; else -> b }'),
    v('xs.map<Int, Int> { it } + listOf<Int>(a)'),
    v('s != null && s.isEmpty()'),
    ['fun f(n: Boolean = a < b) = n', 'fun f(n: Boolean = a <= b) = n'],
    ['enum class E(val c: Boolean) { X(2 < 3) }', 'enum class E(val c: Boolean) { X(2 <= 3) }'],
    [
      'tailrec fun f(n: Int): Boolean = n < a || f(n - b)',
      'tailrec fun f(n: Int): Boolean = n <= a || f(n - b)',
    ],
    f('if (s!!.length > a) g(); g(s.length)', 'if (s!!.length >= a) g(); g(s.length)'),
  ],
  arithmetic: [
    v('a - b / a', 'a + b / a', 'a - b * a'),
    f('n += b; t += a', 'n -= b; t += a'),
    v('t + a + b + o.toString()'),
    [
      "fun f(c: Char, d: Char) = listOf(c - 'a', c - d, c - a)",
      "fun f(c: Char, d: Char) = listOf(c - 'a', c - d, c + a)",
    ],
    v('mapOf(a to b) + (b to a)'),
    v('"${a * b}"', '"${a / b}"'),
    [
      'suspend inline fun f(k: () -> Int) = k() * a',
      'suspend inline fun f(k: () -> Int) = k() / a',
    ],
    f('s?.let { if (ok) n = a * b }', 's?.let { if (ok) n = a / b }'),
    f('val (c, d) = a * b to a; g(c, d)', 'val (c, d) = a / b to a; g(c, d)'),
  ],
  logic: [
    v('!ok && ok', 'true && ok', '!ok && true'),
    v('!xs.isEmpty()', 'xs.isEmpty()'),
    v('s?.trim()?.length ?: a', 's!!.trim()?.length ?: a', 's?.trim()?.length!!'),
    v('s\n  ?.length', 's\n  !!.length'),
    v('xs.firstOrNull() ?: listOf<Int>().size', 'xs.firstOrNull()!!'),
    v('o as? Int ?: a', '(o as? Int)!!'),
    f('val c = s ?: return; g(c.length, s.length)', 'val c = s!!; g(c.length, s.length)'),
    v('o is String && o.isEmpty()', 'o is String && true'),
    v('s == null || s.isEmpty()', 's == null || false'),
    f('if (!s.isNullOrEmpty()) g(s.length)'),
  ],
  constant: [
    v(
      'listOf(1_000L, 2u, 0.5f)',
      'listOf(1001L, 2u, 0.5f)',
      'listOf(1_000L, 3u, 0.5f)',
      'listOf(1_000L, 2u, 1.5f)',
    ),
    ['val c: Int = 0x7FFFFFFF; val d = a / 1; val e: Byte = 127'],
    ['val c: Long = 2', 'val c: Long = 3'],
    ['companion object { const val C = 2 }', 'companion object { const val C = 3 }'],
    ['@Suppress("" + 2) val c = a'],
    v('when (ok) { true -> a; false -> b }'),
    f('while (true) g(true)', 'while (true) g(false)'),
    ['val c get() = 2', 'val c get() = 3'],
    v('when (a) { 2 -> a; else -> b }', 'when (a) { 3 -> a; else -> b }'),
  ],
  return: [
    ['fun f(): Long { return a.toLong() }', 'fun f(): Long { return 0L }'],
    ['fun f(): List<Int> = xs', 'fun f(): List<Int> = emptyList()'],
    [
      'fun f(): Any? { xs.forEach { return it }; return null }',
      'fun f(): Any? { xs.forEach { return null }; return null }',
    ],
    ['val c: String get() = t', 'val c: String get() = ""'],
    ['fun f(): Any = o; fun h() = a'],
  ],
  swap: [
    v('maxOf(a, b).coerceAtMost(a)', 'minOf(a, b).coerceAtMost(a)', 'maxOf(a, b).coerceAtLeast(a)'),
    v('xs.any { ok } == xs.any()', 'xs.all { ok } == xs.any()'),
    ['fun all() = xs; fun all(c: Int) = c; val v = this.all() to this.all(a)'],
  ],
  loop: [
    f('for (x in xs) when (x) { a -> break }', 'for (x in xs) when (x) { a -> continue }'),
    f('l@ for (x in xs) { continue@l }'),
  ],
  branch: [
    v('if (ok) a else b', 'if (true) a else b', 'if (false) a else b'),
    v(
      'when { ok -> a; else -> b }',
      'when { true -> a; else -> b }',
      'when { false -> a; else -> b }',
    ),
    v(
      'when (o) { is Int if ok -> o; else -> b }',
      'when (o) { is Int if true -> o; else -> b }',
      'when (o) { is Int if false -> o; else -> b }',
    ),
    f('if (s != null) g(s.length)', 'if (false) g(s.length)'),
    f('if (o !is String) return; g(o.length)', 'if (true) return; g(o.length)'),
    f('if (s == null) g()', 'if (true) g()', 'if (false) g()'),
    f('var c: Int; while (a.also { c = it } != b) g(c)'),
    f('while (ok) g()', 'while (!(ok)) g()'),
  ],
  guard: [
    v('xs.filter { it > a }.size', 'xs.size'),
    v('s?.takeIf { ok }', 's'),
    ['fun f(c: Set<Int>): List<Int> = c.filter { it > a }', 'fun f(c: Set<Int>): List<Int> = c'],
    v('xs.filterNot(xs::contains)', 'xs'),
    ['@Secured("x") fun f() {}', ' fun f() {}'],
  ],
  deletion: [
    f('g(); n = a; var c = a; c = b', '; n = a; var c = a; c = b', 'g(); ; var c = a; c = b'),
    f('if (ok) g() else n++', 'if (ok)  else n++', 'if (ok) g() else '),
    f('xs.forEach { g(it) }', '', 'xs.forEach {  }'),
    ['suspend fun f() { if (ok) f() }', 'suspend fun f() { if (ok)  }'],
    v('xs.map { g(it) }'),
    ...[
      'fun h(onTap: () -> Unit) = a; val v = h(onTap = { g() })',
      'fun <T> tx(k: () -> T) = k(); fun close() = tx { g() }',
      'fun on() = when (a) { b -> g(); else -> Unit }',
      'fun f(): Unit = when (a) { b -> g(); else -> Unit }',
    ].map((code) => [code, code.replace('g()', '')]),
    [
      'fun post(k: () -> Unit) {}; fun f() { post { g() } }',
      'fun post(k: () -> Unit) {}; fun f() {  }',
      'fun post(k: () -> Unit) {}; fun f() { post {  } }',
    ],
    f('xs.toMutableList().removeAll { xs.none() }', ''),
    v('runCatching { a }.fold(onSuccess = { it.inc() }, onFailure = { b.inc() })'),
    ['fun <T> tx(k: () -> T) = k(); fun total() = tx { a.inc() }'],
    ['fun f() = when (a) { b -> a.inc(); else -> b }'],
    f('if (ok) throw Error()', 'if (ok) '),
    f('if (s == null) throw Error(); t = s', 'if (s == null) throw Error(); '),
    f('require(s != null); val c: String = s'),
    f('val c: Int; if (ok) c = a else error(t); val d = c'),
    ['fun f(): Int { if (ok) return a else throw Error() }'],
  ],
  regex: [
    v('Regex("^a")', 'Regex("a")'),
    v('"""\\d$""".toRegex()', '"""\\D$""".toRegex()', '"""\\d""".toRegex()'),
  ],
  body: [['fun f() { var c = a; c = b }', 'fun f() {}']],
  string: [v('"x" + "$a"', '"" + "$a"')],
};

export const wrap = (snippet) => `annotation class Secured(val role: String)

class A(val a: Int, val b: Int, val ok: Boolean, val s: String?, val o: Any, val xs: List<Int>) {
var n = a
var t: String = o.toString()
fun g(vararg all: Any) {}
${snippet}
}
`;
