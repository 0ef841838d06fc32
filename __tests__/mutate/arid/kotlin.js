export const paths = ['A.kt'];

const f = (body) => `fun f() {\n${body}\n}`;
export const wrap = (snippet) => `class A {\n${snippet}\n}\n`;

export const examples = {
  logging: [
    [f('logger.error(e) { "n ${n * 2}" }')],
    [f('Timber.tag(TAG).d("%d", n * 2)')],
    [f('Log.d(TAG, "${n?.size}")')],
    [f('if (log.isDebugEnabled) {\nprintln(n * 2)\n}')],
    [f('if (n > 2) log.info("many") else log.info("few")')],
  ],
  timing: [
    [f('delay(2 * 1000)')],
    ['val v = withTimeout(500) { n * m }', '* → /'],
    ['fun f(timeoutMillis: Long = 500) = g(timeoutMillis)'],
  ],
  capacity: [['val v = StringBuilder(n * 2)']],
  unreachable: [[f('assert(n > 0)')]],
  hash: [['override fun hashCode(): Int = 31 * n']],
  debugging: [['override fun toString(): String = "A(n=${n * 2})"']],
  deprecated: [['@Deprecated("Use g")\nfun f() = n * 2']],
  cosmetic: [
    ['@Preview\n@Composable\nprivate fun CardPreview() {\nCard(count = 3)\n}'],
    ['val v = listOf(16.dp, Color(0xFF00FF00))'],
  ],
  kept: [
    f('writer.println(n * 2)'),
    'val v = ln(n * 2)',
    'override fun toString() = "${n * 2} EUR"',
  ],
};
