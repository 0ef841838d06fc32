const py = (...lines) => `def f(a, b):\n${lines.map((line) => `    ${line}\n`).join('')}`;
const js = (...lines) => `function f(a, b) {\n${lines.map((line) => `  ${line}\n`).join('')}}\n`;
const TAX =
  'def tax(net, zone):\n    if zone.rate > 7:\n        return net * zone.rate\n    return net + 2\n';
const STEPS = ['if a.size > 7:', '    a.trim(b * 3)'];
const go = (name, body) => `func ${name}(w *W, s string) {\n${body}}\n`;
const SEND = '\tif len(s) > 7 {\n\t\tw.Cut(s, 3)\n\t}\n';

/** Language, name, before, after. */
export const REFACTORINGS = [
  [
    'java',
    'a diamond',
    'class A { B<T> f() { return new B<T>(a * 2); } }',
    'class A { B<T> f() { return new B<>(a * 2); } }',
  ],
  [
    'py',
    'a cast for the type checker',
    py('return a if b else 2'),
    `from typing import cast\n${py('return cast(str, a) if b else 2')}`,
  ],
  [
    'kt',
    'braces, commas and a body that becomes an expression',
    'fun f(a: Int): Int {\n  return when { a>1000 -> g(a, n=2); else -> if (a < 3) 4 else 5 }\n}\n',
    'fun f(\n  a: Int,\n): Int =\n  when {\n    a > 1_000 -> { g(a, n = 2,) }\n    else -> if (a < 3) { 4 } else { 5 }\n  }\n',
  ],
  [
    'kt',
    'renamed parameters and variables',
    'fun f(a: Box) {\n  val n = a.size * 3\n  a.items.forEach { x -> cut(x ?: n, "$n") }\n}\n',
    'fun f(box: Box) {\n  val m = box.size * 3\n  box.items.forEach { item -> cut(item ?: m, "$m") }\n}\n',
  ],
  [
    'py',
    'a reworded error',
    'def f(a):\n    raise ValueError(f"bad size {a}")\n',
    'def f(a):\n    raise ValueError(f"too large: {a}")\n',
  ],
  [
    'go',
    'a reworded error',
    'package a\nfunc f(e error) error {\n\treturn fmt.Errorf("not sent: %w", e)\n}\n',
    'package a\nfunc f(e error) error {\n\treturn fmt.Errorf("mail: %w", e)\n}\n',
  ],
  [
    'py',
    'quotes, brackets, commas, numbers and types',
    "def f(a, n=0XFF):\n  x = g('it\\'s', a>1000, .5, f'{a+2}')\n  return x, n\n",
    'def f(a: int, n: int = 0xff) -> T:\n    x: T = g(\n        "it\'s",  # why\n        (a > 1_000),\n        0.50,\n        f"{a + 2}",\n    )\n    return (x, n)\n',
  ],
  [
    'py',
    'a needless else',
    py('if a > 7:', '    return 3', 'else:', '    return b * 4'),
    py('if a > 7:', '    return 3', 'return b * 4'),
  ],
  [
    'py',
    'a new try',
    py(...STEPS),
    py('try:', ...STEPS.map((line) => `    ${line}`), 'finally:', '    pass'),
  ],
  [
    'py',
    'a variable named like a field',
    py('size = a.size', 'return size > 7'),
    py('count = a.size', 'return count > 7'),
  ],
  [
    'py',
    'a function renamed with its caller',
    { 'a.py': TAX, 'b.py': py('return tax(a, b)') },
    { 'a.py': TAX.replace('tax', 'duty'), 'b.py': py('return duty(a, b)') },
  ],
  [
    'py',
    'a renamed field and constant',
    'MAX = 7\nclass A:\n  def __init__(self):\n    self.n = 3\n  def full(self):\n    return self.n > MAX\n',
    'TOP = 7\nclass A:\n  def __init__(self):\n    self.used = 3\n  def full(self):\n    return self.used > TOP\n',
  ],
  [
    'py',
    'a move out of a deleted file',
    { 'a.py': `LIMIT = 7\n${TAX}` },
    { 'b.py': TAX, 'c.py': 'LIMIT = 7\n' },
  ],
  ['py', 'functions in another order', TAX + py(...STEPS), py(...STEPS) + TAX],
  [
    'js',
    'braces, semicolons, keys and arrows',
    "const f = a => { if (a>7) g({'k': 1.0, a: a}, new T); else h(x => { return x*3 }) }\n",
    'const f = (a) => {\n  if (a > 7) {\n    g({ k: 1, a }, new T());\n  } else {\n    h((x) => x * 3);\n  }\n};\n',
  ],
  [
    'ts',
    'casts and type arguments',
    js('return g(a.n * 3, b);'),
    js('return g<T>((a as A).n! * 3, b);'),
  ],
  [
    'tsx',
    'wrapped markup',
    "const A = (p) => <b id='x'>one two {p.n>7 && <C/>}</b>;\n",
    'const A = (p) => (\n  <b id="x">\n    one two\n    {p.n > 7 && <C />}\n  </b>\n);\n',
  ],
  [
    'go',
    'layout and names',
    'package p\nfunc F(a int) int { n := a*3; if (n > 7) { return n }; return 2 }\n',
    'package p\nfunc F(size int) int {\n\tall := size * 3\n\tif all > 7 {\n\t\treturn all\n\t}\n\treturn 2\n}\n',
  ],
  [
    'rs',
    'layout and names',
    'fn f(a: i32) -> i32 { let n = a*1000; match n { 1 => { g(n+2) } _ => n-3 } }\n',
    'fn f(size: i32) -> i32 {\n    let all = size * 1_000;\n    match all {\n        1 => g(all + 2),\n        _ => all - 3,\n    }\n}\n',
  ],
  [
    'java',
    'layout and names',
    'class A { int f(int a) { for (int i : a.all) if (i>7) g(i); else h(2); return (a*3); } }\n',
    'class A {\n  int f(int size) {\n    for (int one : size.all) {\n      if (one > 7) {\n        g(one);\n      } else {\n        h(2);\n      }\n    }\n    return size * 3;\n  }\n}\n',
  ],
  [
    'cs',
    'layout and names',
    'class A { int F(int a) { var n = a*3; if (n>7) G(n); return n; } }\n',
    'class A\n{\n  int F(int size)\n  {\n    var all = size * 3;\n    if (all > 7)\n    {\n      G(all);\n    }\n    return all;\n  }\n}\n',
  ],
  [
    'c',
    'layout and names',
    'int f(int *a) { int n = *a*3; if (n>7) g(n); else h(2); return (n); }\n',
    'int f(int *size)\n{\n  int all = *size * 3;\n  if (all > 7) {\n    g(all);\n  } else {\n    h(2);\n  }\n  return all;\n}\n',
  ],
  [
    'rb',
    'layout and names',
    "def f(a)\n  a.each { |x| g 'k', :n => x*3 }\n  if (a.n>7) then h(2) end\nend\n",
    'def f(rows)\n  rows.each do |row|\n    g("k", n: row * 3)\n  end\n  if rows.n > 7\n    h(2)\n  end\nend\n',
  ],
  [
    'php',
    'layout and names',
    "<?php\nfunction f($a) { foreach ($a as $x) if ($x>7) g(array('k', 2)); $n = 3; return $n*4; }\n",
    '<?php\nfunction f(array $rows): int\n{\n  foreach ($rows as $row) {\n    if ($row > 7) {\n      g(["k", 2,]);\n    }\n  }\n  $all = 3;\n  return $all * 4;\n}\n',
  ],
];

/** The same, then code that must be mutated, and code that must not. */
export const EDITS = [
  [
    'py',
    'a cast that converts',
    py('return a'),
    `from ctypes import cast\n${py('return cast(b, a)')}`,
    ['cast(b, a)'],
  ],
  [
    'kt',
    'an edit in one entry of a reformatted when',
    'fun f(a: Int) = when { a>7 -> true; else -> a*3 in b }\n',
    'fun f(a: Int) = when {\n  a > 7 -> false\n  else -> a * 3 in b\n}\n',
    ['false'],
    ['>', '*'],
  ],
  [
    'kt',
    'swapped branches',
    'fun f() { if (a) cut(7) else shut(3) }\n',
    'fun f() { if (a) shut(3) else cut(7) }\n',
    ['7', '3'],
  ],
  [
    'js',
    'an error with another code',
    'function f() { throw new ApiError("denied"); }',
    'function f() { throw new ApiError("gone"); }',
    ['throw new ApiError("gone");'],
  ],
  [
    'py',
    'an edit in moved code',
    { 'a.py': TAX },
    { 'b.py': TAX.replace('7', '8') },
    ['>', '8'],
    ['*', '+', '2'],
  ],
  ['py', 'a copy', { 'a.py': TAX }, { 'a.py': `${TAX}x = y\n`, 'b.py': TAX }, ['>', '*', '+']],
  [
    'py',
    'the second of two moved copies',
    { 'a.py': TAX },
    { 'b.py': TAX, 'c.py': TAX },
    ['>', '*'],
  ],
  ['py', 'a repeated statement', py('a.push(7)'), py('a.push(7)', 'a.push(7)'), ['7']],
  ['py', 'a swap of names', py('return a - b'), py('return b - a'), ['-']],
  [
    'py',
    'a swap behind a rename',
    py('return a - b'),
    'def f(x, y, z):\n    return y - x\n',
    ['-'],
  ],
  [
    'py',
    'a rename of two names to one',
    py('x = a.p', 'y = a.q', 'return x - y'),
    py('z = a.p', 'z = a.q', 'return z - z'),
    ['-'],
  ],
  ['py', 'a call of another function', py('save(a)'), py('drop(a)'), ['drop(a)']],
  ['py', 'another field', py('return a.net > 7'), py('return a.gross > 7'), ['>'], ['7']],
  [
    'py',
    'another global',
    py('global x', 'x = a + b'),
    py('global y', 'y = a + b', 'show(y)'),
    ['show(y)'],
  ],
  ['py', 'a new argument', py('g(a, n=7)'), py('g(a, n=7, m=8)'), ['8', 'g(a, n=7, m=8)'], ['7']],
  ['py', 'a constant under another keyword', py('g(a, limit=7)'), py('g(a, offset=7)'), ['7']],
  ['py', 'an integer that becomes a float', py('return a * 3'), py('return a * 3.0'), ['*']],
  [
    'py',
    'a step out of a loop',
    py('for x in a:', '    b.add(x)', '    b.flush()'),
    py('for x in a:', '    b.add(x)', 'b.flush()'),
    ['b.flush()'],
  ],
  [
    'py',
    'a step into a branch',
    py('if a:', '    b.add(a)', 'b.flush()'),
    py('if a:', '    b.add(a)', '    b.flush()'),
    ['b.flush()'],
  ],
  ['py', 'code that loses its guard', py('if a:', '    b.flush()'), py('b.flush()'), ['b.flush()']],
  [
    'py',
    'a new guard',
    py(...STEPS),
    py('if b:', ...STEPS.map((line) => `    ${line}`)),
    ['b'],
    ['>', '7', '*'],
  ],
  [
    'py',
    'a rewritten guard',
    py('if a:', '  b.cut(7)'),
    py('if c.ok:', '    b.cut(7)'),
    ['c.ok'],
    ['7'],
  ],
  [
    'py',
    'a new operand',
    py('if a > 7:', '    g()'),
    py('if a > 7 and b < 3:', '    g()'),
    ['<', '3'],
    ['>', '7'],
  ],
  [
    'py',
    'a condition that loses an operand',
    py('while a != 7 and b:', '    g()'),
    py('while a != 7:', '    g()'),
    ['!='],
    ['7'],
  ],
  [
    'py',
    'a condition edited on a later line',
    py('if (a and', '    b):', '    g()'),
    py('if (a and', '    c):', '    g()'),
    ['(a and\n        c)'],
  ],
  ['py', 'a value that is now returned', py('g(a)'), py('return g(a)'), ['g(a)']],
  [
    'py',
    'a short statement that was removed elsewhere',
    { 'a.py': py('a.go()', 'return b + 1') },
    { 'a.py': py('a.go()'), 'b.py': 'def g(b):\n    b.stop()\n    return b + 1\n' },
    ['+'],
  ],
  [
    'py',
    'only the call of an extracted helper that is given other values',
    py('a.open()', ...STEPS),
    {
      'a.py': py('a.open()', 'fit(b, a)'),
      'b.py': 'def fit(box, n):\n    if box.size > 7:\n        box.trim(n * 3)\n',
    },
    ['fit(b, a)'],
    ['box.size > 7', '>', '7', '*', 'box.trim(n * 3)'],
  ],
  [
    'py',
    'only the call of an extracted condition that is given other values',
    py('if a.size > 7 and b < 3:', '    g()'),
    `${py('if big(b, a):', '    g()')}def big(x, y):\n    return x.size > 7 and y < 3\n`,
    ['big(b, a)'],
    ['>', '7', '<', '3'],
  ],
  [
    'go',
    'only the call that differs where copies become one helper',
    `package p\n${go('A', SEND)}${go('B', SEND)}`,
    {
      'a.go': `package p\n${go('A', '\tsend(w, s)\n')}${go('B', '\tsend(w, t)\n')}`,
      'b.go': `package p\n${go('send', SEND)}`,
    },
    ['send(w, t)'],
    ['send(w, s)', '>', '7', '3'],
  ],
  [
    'js',
    'a step into the other branch',
    js('if (a) {', '  g();', '  h();', '}'),
    js('if (a) {', '  g();', '} else { h(); }'),
    ['h()'],
  ],
  [
    'js',
    'a swap of two arms',
    js('const x = a ? b + 7 : b * 3;'),
    js('const x = a ? b * 3 : b + 7;'),
    ['a', '+', '*'],
  ],
  ['js', 'brackets that matter', js('return a + b * 3;'), js('return (a + b) * 3;'), ['+', '*']],
  [
    'js',
    'a shorthand key that is renamed',
    js('g({ a });'),
    'function f(c, b) {\n  g({ c });\n}\n',
    ['g({ c })'],
  ],
  [
    'rb',
    'quotes that matter',
    "def f\n  g('a\\n')\nend\n",
    'def f\n  g("a\\n")\nend\n',
    ['g("a\\n")'],
  ],
];

for (const order of ['bac', 'acb', 'cab', 'bca']) {
  const calls = (names) => js(...[...names].map((name) => `${name}.run();`));
  const moved = { bac: 'a', acb: 'b', cab: 'c', bca: 'a' }[order];
  const after = calls(order).replace(`${moved}.run()`, `${moved}.run( )`);
  EDITS.push(['js', `the order ${order}`, calls('abc'), after, [`${moved}.run( )`]]);
}
