export const paths = ['a.py'];

/** By operator: a snippet, then every mutant that the operator makes of it. */
export const examples = {
  comparison: [
    ['a < b <= c', 'a <= b <= c', 'a < b < c'],
    ['a > b, a >= b', 'a >= b, a >= b', 'a > b, a > b'],
    ['a == b != c', 'a != b != c', 'a == b == c'],
    ['a in b, a not  in b', 'a not in b, a not  in b', 'a in b, a in b'],
    ['a is b, a is not b', 'a is not b, a is not b', 'a is b, a is b'],
    ['for x in a: "a < b"  # a < b'],
    ['f"{a < b}"', 'f"{a <= b}"'],
  ],
  arithmetic: [
    ['a + b * c', 'a - b * c', 'a + b / c'],
    ['a / b - c', 'a * b - c', 'a / b + c'],
    ['a += b; a -= b', 'a -= b; a -= b', 'a += b; a += b'],
    ['g(*a, **b), -a, a ** b, a // b'],
    ['a + b + "c" + a, "-" * a, a + [b], str(a) + b, a / "name"'],
    ['def g(s: str): s += a'],
    ['"%d" % (a + b)', '"%d" % (a - b)'],
    ['a * 1, a / -1, a + 0'],
  ],
  logic: [
    ['a and b or c', 'a or b or c', 'a and b and c'],
    ['not a', 'a'],
    ['not not a', 'not a'],
    ['return not(a)', 'return (a)'],
  ],
  constant: [
    ['g(a, stacklevel=2)'],

    ['True, False', 'False, False', 'True, True'],
    ['0, 1, 2', '1, 1, 2', '0, 0, 2', '0, 1, 3'],
    ['0xFF', '0x100'],
    ['0b11', '0b100'],
    ['0o17', '0o20'],
    ['9_007_199_254_740_993', '9007199254740994'],
    ['0.14', '1.14'],
    ['1.', '0.0'],
    ['1e3', '1001.0'],
    ['2j', '3j'],
    ['1e300'],
    ['"""Returns 1 or True."""'],
    ['x: Literal[1] | None = 2', 'x: Literal[1] | None = 3'],
    ['Mode = typing.Literal[1, True]'],
  ],
  return: [
    ['g(lambda x: x.y, lambda: None)', 'g(lambda x: None, lambda: None)'],

    ['return a', 'return None'],
    ['return *a, b', 'return None'],
    ['return(a)', 'return None'],
    ['return (\n  a\n)', 'return None'],
    ['return; return None; return True'],
  ],
  swap: [['max(a, min(b)), a.max()', 'min(a, min(b)), a.max()', 'max(a, max(b)), a.max()']],
  loop: [
    ['for x in a: break', 'for x in a: continue'],
    ['while a: continue', 'while a: break'],
  ],
  branch: [
    ['x = a if b else c', 'x = a if True else c', 'x = a if False else c'],
    ['[x for x in a if x]', '[x for x in a if True]', '[x for x in a if False]'],

    ['if a or b: pass', 'if True: pass', 'if False: pass'],
    [
      'if 0: pass\nelif x := a: pass',
      'if 0: pass\nelif True: pass',
      'if 0: pass\nelif False: pass',
    ],
    ['while a < b: pass', 'while not (a < b): pass'],
    ['while True: pass\nwhile not a: pass\nwhile a is None: pass'],
  ],
  deletion: [
    ['g(a)', ''],
    ['await g(a)', ''],
    ['if a: g(\n  b\n); x = 1', 'if a: ; x = 1'],
    ['raise E(a) from b', ''],
    ['x = g(a)'],
  ],
  regex: [
    [
      're.sub(r"^[/\\\\]+", "/", a)',
      're.sub(r"[/\\\\]+", "/", a)',
      're.sub(r"^[/\\\\]", "/", a)',
      're.sub(r"^[/]+", "/", a)',
    ],
    ['re.match("^a\\\\d$", a)', 're.match("^a\\\\D$", a)', 're.match("^a\\\\d", a)'],
    ['re.fullmatch(r"^a$", a), re.search(r"^.*a.*?", f"a+")'],
    ['re.compile("""a # b+\nc?""", re.X)', 're.compile("""a # b+\nc""", re.X)'],
    ['if re.search("a+", a): g("a+"), re.compile(f"{a}+")'],
  ],
  body: [
    ['a.x = b\na.y = c', 'return'],
    ['"""Sets x."""\na.x = b', '"""Sets x."""\nreturn'],
    ['for x in a:\n  yield x', 'return'],
    ['a.x = b + c'],
    ['logger.info(a)'],
    ['"""Nothing."""'],
    ['...'],
    ['raise NotImplementedError'],
  ],
  string: [
    ['x = "a", b"b", "", f"{a}"', 'x = "", b"b", "", f"{a}"', 'x = "a", b"", "", f"{a}"'],
    ['"""Doc."""\nx: "T" = re.compile("a")'],
  ],
};

export const wrap = (snippet) => `async def f(a, b, c):\n${snippet.replace(/^/gm, '    ')}\n`;
