// Source files that are long in one way each. `n` is the number of entries, one to a line.
const times = (n, entry, between = '\n') =>
  Array.from({ length: n }, (_, index) => entry(index + 2)).join(between);

/** The shapes that differ between the languages of C's family only in what stands round them. */
function braced({
  file = (code) => code,
  func,
  list,
  table,
  choice,
  arm,
  local,
  v = 'x',
  dot = '.',
}) {
  const body = (code) => file(func('f', code));
  return {
    list: (n) => body(list(times(n, (i) => `${i},`))),
    strings: (n) => body(list(times(n, (i) => `"s${i}",`))),
    commentedList: (n) => body(list(times(n, (i) => `${i}, // entry`))),
    table: (n) => body(table(n)),
    arguments: (n) => body(`g(${times(n, (i) => `${i}`, ',\n')});`),
    statements: (n) => body(times(n, (i) => `g(${v} + ${i});`)),
    locals: (n) => body(times(n, local)),
    guards: (n) => body(times(n, (i) => `if (${v} > ${i}) { return ${i}; }`)),
    comments: (n) => body(`${times(n, (i) => `// line ${i}`)}\nreturn ${v} + 2;`),
    functions: (n) => file(times(n, (i) => func(`f${i}`, `return ${v} + ${i};`))),
    sum: (n) => body(`return ${times(n, (i) => `${v} * ${i}`, ' +\n')};`),
    literalSum: (n) => body(`return ${times(n, (i) => `${i}`, ' +\n')};`),
    conjunction: (n) => body(`return ${times(n, (i) => `${v} > ${i}`, ' &&\n')};`),
    calls: (n) => body(`${v}${dot}${times(n / 2, (i) => `g(${i})`, `${dot}\n`)};`),
    elseIfs: (n) => body(times(n / 2, (i) => `if (${v} > ${i}) { g(${i}); }`, ' else\n')),
    cases: (n) => body(`${choice} {\n${times(n, arm)}\n}`),
  };
}

const cases = { choice: 'switch (x)', arm: (i) => `case ${2 * i}: return ${i};` };

/** These nest, so they must stay within the limit on depth. */
export const CHAINS = ['sum', 'literalSum', 'conjunction', 'calls', 'elseIfs'];

export const SHAPES = {
  py: {
    list: (n) => `RATES = [\n${times(n, (i) => `    ${i},`)}\n]\n`,
    strings: (n) => `RATES = [\n${times(n, (i) => `    "s${i}",`)}\n]\n`,
    commentedList: (n) => `RATES = [\n${times(n, (i) => `    ${i},  # entry`)}\n]\n`,
    table: (n) => `RATES = {\n${times(n, (i) => `    "k${i}": ${i},`)}\n}\n`,
    arguments: (n) => `g(\n${times(n, (i) => `    "s${i}", k${i}=${i},`)}\n)\n`,
    statements: (n) => `def f(x):\n${times(n, (i) => `    g(x + ${i})`)}\n`,
    locals: (n) => `def f(x):\n${times(n, (i) => `    v${i} = x + ${i}`)}\n`,
    guards: (n) => `def f(x):\n${times(n, (i) => `    if x > ${i}: return ${i}`)}\n`,
    comments: (n) => `def f(x):\n${times(n, (i) => `    # line ${i}`)}\n    return x + 2\n`,
    functions: (n) => times(n, (i) => `def f${i}(x):\n    return x + ${i}\n`),
    cases: (n) => `def f(x):\n  match x:\n${times(n, (i) => `    case ${i}: return ${i}`)}\n`,
    sum: (n) => `y = (${times(n, (i) => `x * ${i}`, ' +\n')})\n`,
    conjunction: (n) => `y = (${times(n, (i) => `x > ${i}`, ' and\n')})\n`,
    calls: (n) => `(x.${times(n / 2, (i) => `g(${i})`, '.\n')})\n`,
    patterns: (n) => times(n, (i) => `P${i} = re.compile("^a+${i}")\n\nP${i}.search(x)`),
    elifs: (n) => `def f(x):\n  if x: g()\n${times(n, (i) => `  elif x > ${i}: g(${i})`)}\n`,
    loops: (n) => `def f(x):\n${times(n, (i) => `    while x > ${i}: x -= 2`)}\n`,
  },
  ts: {
    ...braced({
      func: (name, code) => `function ${name}(x) {\n${code}\n}\n`,
      list: (entries) => `const rates = [\n${entries}\n];`,
      table: (n) => `const rates = {\n${times(n, (i) => `k${i}: ${i},`)}\n};`,
      local: (i) => `const v${i} = x + ${i};`,
      ...cases,
    }),
    exports: (n) => `module.exports = {\n${times(n, (i) => `k${i}: true,`)}\n};\n`,
    loops: (n) => `function f(x) {\n${times(n, (i) => `while (x > ${i}) x -= 2;`)}\n}\n`,
    patterns: (n) => times(n, (i) => `const p${i} = /^a+${i}/;\n\np${i}.test(x);`),
  },
  go: braced({
    file: (code) => `package p\n\n${code}`,
    func: (name, code) => `func ${name}(x int) int {\n${code}\n}\n`,
    list: (entries) => `rates := []any{\n${entries}\n}`,
    table: (n) => `rates := map[int]int{\n${times(n, (i) => `${2 * i}: ${i},`)}\n}`,
    local: (i) => `v${i} := x + ${i}`,
    ...cases,
  }),
  rs: {
    ...braced({
      func: (name, code) => `fn ${name}(x: i32) -> i32 {\n${code}\n}\n`,
      list: (entries) => `let rates = [\n${entries}\n];`,
      table: (n) => `let rates = Rates {\n${times(n, (i) => `k${i}: ${i},`)}\n};`,
      local: (i) => `let v${i} = x + ${i};`,
      choice: 'match x',
      arm: (i) => `${2 * i} => ${i},`,
    }),
    attributes: (n) => times(n, (i) => `#[inline]\nfn f${i}(x: i32) -> i32 { x + ${i} }`),
  },
  java: braced({
    file: (code) => `class A {\n${code}\n}\n`,
    func: (name, code) => `int ${name}(int x) {\n${code}\n}\n`,
    list: (entries) => `Object[] rates = {\n${entries}\n};`,
    table: (n) => `int[][] rates = {\n${times(n, (i) => `{${i}, x},`)}\n};`,
    local: (i) => `int v${i} = x; if ((v${i} = x + ${i}) > 2) throw e;`,
    ...cases,
  }),
  kt: braced({
    func: (name, code) => `fun ${name}(x: Int): Int {\n${code}\n}\n`,
    list: (entries) => `val rates = listOf(\n${entries}\n)`,
    table: (n) => `val rates = mapOf(\n${times(n, (i) => `${i} to x,`)}\n)`,
    local: (i) => `val v${i} = x + ${i}; if (v${i} == null) throw e`,
    choice: 'when',
    arm: (i) => `x > ${i} -> return ${i}`,
  }),
  cs: braced({
    file: (code) => `class A {\n${code}\n}\n`,
    func: (name, code) => `int ${name}(int x) {\n${code}\n}\n`,
    list: (entries) => `object[] rates = {\n${entries}\n};`,
    table: (n) => `var rates = new Rates {\n${times(n, (i) => `["k${i}"] = ${i},`)}\n};`,
    local: (i) => `if (!g(${i}, out var v${i})) return x;`,
    ...cases,
  }),
  c: braced({
    func: (name, code) => `int ${name}(int x) {\n${code}\n}\n`,
    list: (entries) => `int rates[] = {\n${entries}\n};`,
    table: (n) => `struct rate rates[] = {\n${times(n, (i) => `{"k${i}", ${i}},`)}\n};`,
    local: (i) => `int v${i} = x + ${i};`,
    ...cases,
  }),
  php: braced({
    file: (code) => `<?php\n${code}`,
    func: (name, code) => `function ${name}($x) {\n${code}\n}\n`,
    list: (entries) => `$rates = [\n${entries}\n];`,
    table: (n) => `$rates = [\n${times(n, (i) => `'k${i}' => ${i},`)}\n];`,
    local: (i) => `$v${i} = $x + ${i};`,
    v: '$x',
    dot: '->',
    ...cases,
  }),
  rb: {
    list: (n) => `RATES = [\n${times(n, (i) => `  ${i},`)}\n]\n`,
    strings: (n) => `RATES = [\n${times(n, (i) => `  "s${i}",`)}\n]\n`,
    commentedList: (n) => `RATES = [\n${times(n, (i) => `  ${i}, # entry`)}\n]\n`,
    table: (n) => `RATES = {\n${times(n, (i) => `  "k${i}" => ${i},`)}\n}\n`,
    arguments: (n) => `g(\n${times(n, (i) => `  ${i},`)}\n)\n`,
    statements: (n) => `def f(x)\n${times(n, (i) => `  g(x + ${i})`)}\nend\n`,
    locals: (n) => `def f(x)\n${times(n, (i) => `  v${i} = x + ${i}`)}\nend\n`,
    guards: (n) => `def f(x)\n${times(n, (i) => `  return ${i} if x > ${i}`)}\nend\n`,
    comments: (n) => `def f(x)\n${times(n, (i) => `  # line ${i}`)}\n  x + 2\nend\n`,
    functions: (n) => times(n, (i) => `def f${i}(x)\n  x + ${i}\nend\n`),
    sum: (n) => `def f(x)\n${times(n, (i) => `x * ${i}`, ' +\n')}\nend\n`,
    calls: (n) => `x.${times(n / 2, (i) => `g(${i})`, '.\n')}\n`,
    cases: (n) =>
      `def f(x)\n  case x\n${times(n, (i) => `  when ${i} then x + ${i}`)}\n  end\nend\n`,
  },
};
