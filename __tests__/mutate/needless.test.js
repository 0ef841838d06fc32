// Each row holds code that has a mutant, and an edit after which that mutant is not asked about.
import { expect, test } from 'vitest';
import { mutantsOf, summary } from './support.js';

const FRAMES = {
  py: (code) => `def f(a):\n  ${code.replaceAll('\n', '\n  ')}\n`,
  rb: (code) => `def f(a)\n${code}\nnil\nend\n`,
  jsx: (code) => `function f(a) { ${code} }\n`,
  go: (code) => `package a\nfunc f() {\n${code}\n}\n`,
  rs: (code) => `fn f() { ${code} g(); }\n`,
  java: (code) => `class A { void f() { ${code} } }\n`,
  kt: (code) => `fun f() {\n${code}\n}\n`,
};

test.each([
  // A guard before a step that would do nothing.
  ['py', 'if a:\n  b.extend(a)', / → True/, 'if a', 'if len(a)'],
  ['py', 'if sizes:\n  for x in sizes:\n    g(x)', / → True/, 'if sizes', 'if len(sizes)'],
  ['jsx', 'if (a.length) b.push(a);', / → true/, '(a);', '(...a);'],
  ['jsx', 'if (a?.length) a.forEach(g);', /length → true/, '?.', '.'],
  ['jsx', 'if (a.length) a.forEach(g); else h();', / → true/, 'else ', ''],
  ['jsx', 'if (a) clearTimeout(b);', / → true/, '(b)', '(a)'],
  ['jsx', 'if (a.has(k)) b.delete(k);', / → true/, 'b.', 'a.'],
  ['go', 'if len(a) > 0 {\nb = append(c, a...)\n}', / → true/, '(c', '(b'],
  ['go', 'if a != nil {\nfor k := range a.all {\ng(k)\n}\n}', / → true/, '.all', ''],
  ['java', 'if (!a.isEmpty()) { b.clear(); b.addAll(a); }', / → true/, 'b.clear();', ''],
  ['rs', 'if !a.is_empty() { for x in b { g(x); } }', / → true/, 'in b', 'in a'],
  ['rb', 'b.concat(a) unless a.nil?', / → false/, 'nil?', 'empty?'],
  ['kt', 'if (a.isNotEmpty()) b.saveAll(a)', / → true/, 'save', 'add'],
  // An operand that another implies.
  ['go', 'if a != nil && len(a.b) > 0 {\ng()\n}', /^a != nil → true/, 'a.b', 'a'],
  ['go', 'if a == nil || len(a) == 3 {\ng()\n}', /^a == nil → false/, '3', '0'],
  ['go', 'if e != nil && !errors.Is(e, X) {\ng()\n}', /^e != nil → true/, '!err', 'err'],
  ['py', 'if a is not None and a.b:\n  g()', /^a is not None → True/, 'a.b', 'a'],
  ['rb', 'g(1) if a && a.paid?', /^a → true/, 'paid', 'present'],
  // A test for emptiness.
  ['jsx', 'if (a.count > 0) g();', /^0 → 1/, 'count', 'length'],
  ['py', 'if sum(a) == 0 and b:\n  g()', /^0 → 1/, 'sum', 'len'],
  // A value that is only logged.
  ['py', 't = time.time() - a\nlog.info(t)\nreturn t', /^- → \+/, 'return t', ''],
  ['py', 'global t\nt = a - b\nlog.info(t)', /^- → \+/, 'global t\n', ''],
  ['jsx', 't = a - b; console.log(t);', /^- → \+/, 't =', 'const t ='],
  ['jsx', 'const t = pay(a - b); console.log(t);', /^- → \+/, 'pay', 'Math.round'],
  ['go', 't := a - b\nsend(t)', /^- → \+/, 'send', 'log.Print'],
  ['kt', 't = a - b\nlog.info(t)', /^- → \+/, 't =', 'val t ='],
  // Wording, sizes and layout.
  ['py', 'raise E(f"{a[:4]}")', /^40? → /, '4', '40'],
  ['py', `raise E(f"{'late' if a else ''}")`, / → True/, 'late', 's'],
  ['jsx', "show(`${a ?? 'none'}`);", /^\?\?/, 'show', 'throw new E'],
  ['jsx', 'g(a instanceof Late ? a.message : String(a));', / → true/, 'Late', 'Error'],
  ['py', 'g(a.read(16))', /^\d+ → /, '16', '8192'],
  ['java', 'int[] b = new int[4096];', /^\d+ → /, /int/g, 'byte'],
  ['go', 'c := make(chan struct{}, 10)', /^10 → /, 'struct{}', 'Job'],
  ['jsx', 'g(a + 1000);', /^1000 → /, '+', '/'],
  ['py', 'g(a * 1500)', /^\d+ → /, '1500', '3600'],
  ['jsx', 'g(<Grid max={6} />);', /^6 → /, 'max', 'md'],
])('%s: %j', async (extension, code, mutant, from, to) => {
  const asked = async (text) =>
    (await mutantsOf(`a.${extension}`, FRAMES[extension](text)))
      .filter(({ excuse }) => excuse?.witnesses.length !== 0)
      .map(summary)
      .filter((one) => mutant.test(one));
  expect(await asked(code)).not.toEqual([]);
  expect(await asked(code.replace(from, to))).toEqual([]);
});
