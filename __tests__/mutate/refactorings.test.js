import { describe, expect, test } from 'vitest';
import { changedLines } from '../../src/changes/line-map.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf } from './support.js';

async function asked(path, before, after) {
  const plan = await planMutants([fileOf(path, after, changedLines(before, after))], {
    bases: [{ from: path, to: path, text: before }],
  });
  expect(plan.notAssessed).toEqual([]);
  return [...plan.mutants.map(({ original }) => original), ...plan.standIns.map(() => 'stand-in')];
}

const braces = (head) => (name, p, lines) => `${head(name, p)} {\n${lines.join(';\n')};\n}\n`;
const typed = braces((name, p) => `int ${name}(T ${p})`);
const inClass = (text) => `class A {\n${text}}\n`;
/** How to write a function, a variable and a file. */
const LANGUAGES = {
  py: [(name, p, lines) => `def ${name}(${p}):\n  ${lines.join('\n  ')}\n`, 'v ='],
  rb: [(name, p, lines) => `def ${name}(${p})\n${lines.join('\n')}\nend\n`, 'v ='],
  js: [braces((name, p) => `function ${name}(${p})`), 'const v ='],
  ts: [braces((name, p) => `function ${name}(${p}: T)`), 'const v ='],
  go: [braces((name, p) => `func ${name}(${p} T) int`), 'v :=', (text) => `package a\n${text}`],
  rs: [braces((name, p) => `fn ${name}(${p}: T) -> i32`), 'let v ='],
  c: [typed, 'int v ='],
  cpp: [typed, 'int v ='],
  java: [typed, 'int v =', inClass],
  kt: [braces((name, p) => `fun ${name}(${p}: T): Int`), 'val v ='],
  cs: [typed, 'int v =', inClass],
  php: [
    braces((name, p) => `function ${name}(${p})`),
    'v =',
    (text) => `<?php\n${text.replace(/\b[abv]\b/g, '$$$&').replaceAll('.', '->')}`,
  ],
};

describe.each(Object.entries(LANGUAGES))('%s', (extension, [define, declare, file = String]) => {
  const f = (...lines) => define('f', 'a', lines);
  const g = (...lines) => define('g', 'b', lines);
  const change = (before, after) => asked(`a.${extension}`, file(before), file(after));
  const plain = f('return tell(a.box.size * 7)');
  const steps = f('cut(a.box, 7)', 'shut(a.box)', 'return a.n');

  test.each([
    ['an expression', plain, f('return tell(g(a.box))') + g('return b.size * 7')],
    ['statements', steps, f('g(a.box)', 'return a.n') + g('cut(b, 7)', 'shut(b)')],
    ['a variable', plain, f(`${declare} a.box.size`, 'return tell(v * 7)')],
  ])('extracting or inlining %s is left alone, but not with another value', async (_, one, two) => {
    expect(await change(one, two)).toEqual([]);
    expect(await change(two, one)).toEqual([]);
    expect(await change(one, two.replace('a.box', 'a.lid'))).not.toEqual([]);
    expect(await change(two, one.replace('a.box', 'a.lid'))).not.toEqual([]);
  });

  test('a mirrored comparison is left alone, but not a reversed one', async () => {
    expect(await change(f('return a.n > 7'), f('return 7 < a.n'))).toEqual([]);
    expect(await change(f('return a.n > 7'), f('return 7 > a.n'))).toContain('>');
  });
});

const py = (name, ...lines) => `def ${name}:\n${lines.map((line) => `  ${line}\n`).join('')}`;
const f = (...lines) => py('f(a)', ...lines);

test.each([
  ['not (a.x and a.n == 7)', 'not a.x or 7 != a.n', true],
  ['a.x and (a.y and a.z)', 'a.x and a.y and a.z', true],
  ['not a.x in a.y', 'a.x not in a.y', true],
  ['not (a.x and a.y)', 'not a.x and not a.y', false],
  ['a.x and (a.y or a.z)', 'a.x and a.y or a.z', false],
  ['a.x and a.y', 'a.y and a.x', false],
  ['not a.n < 7', 'a.n >= 7', false],
  ['a.x in a.y', 'a.y in a.x', false],
  ['a.x is not None', 'a.x', false],
])('%s is the same as %s: %s', async (before, after, isSame) => {
  const found = await asked('a.py', f(`if ${before}:`, '  go()'), f(`if ${after}:`, '  go()'));
  expect(found.length === 0).toBe(isSame);
});

test.each([
  ['a call in another place', f('cut(a)', 'a.end()'), f('a.end()', 'g(a)') + py('g(b)', 'cut(b)')],
  ['a call that lost its guard', f('if a:', '  cut(a)'), f('g(a)') + py('g(b)', 'cut(b)')],
  ['a namesake', f('cut(a)'), f('db.g(a)') + py('g(b)', 'cut(b)')],
  ['a decorated helper', f('cut(a)'), `${f('g(a)')}@once\n${py('g(b)', 'cut(b)')}`],
  [
    'a return that now leaves only the helper',
    f('if a.x:', '  return', 'a.end()'),
    f('g(a)', 'a.end()') + py('g(b)', 'if b.x:', '  return'),
  ],
  [
    'a write that stays in the helper',
    f('a += 2', 'tell(a)'),
    f('g(a)', 'tell(a)') + py('g(a)', 'a += 2'),
  ],
  ['two calls that become one', f('tell(a.pop(), a.pop())'), f('v = a.pop()', 'tell(v, v)')],
  ['a value read before its guard', f('tell(a and a.x)'), f('v = a.x', 'tell(a and v)')],
  ['a value read too early', f('a.cut()', 'tell(a.x)'), f('v = a.x', 'a.cut()', 'tell(v)')],
  ['a value read once for a loop', f('while a.x:', '  go()'), f('v = a.x', 'while v:', '  go()')],
])('%s is mutated', async (_, before, after) => {
  expect(await asked('a.py', before, after)).not.toEqual([]);
});

test('only the edit is mutated in a helper, also in a nested one', async () => {
  const before = f('cut(a.box.n * 3)', 'shut(a.box.n > 7)');
  const helper = py('g(b)', 'cut(b.n * 3)', 'shut(b.n > 8)');
  const nested = (value) => f(...helper.trimEnd().split('\n'), `g(${value})`);
  for (const after of [f('g(a.box)') + helper, nested('a.box')]) {
    const found = await asked('a.py', before, after);
    expect(found).toContain('8');
    expect(found).not.toContain('*');
  }
  expect(await asked('a.py', before, nested('a.lid'))).toContain('*');
});

test('a function that hands its old values to a new helper gets no stand-in', async () => {
  const before = f('raw = json.dumps(a.card)', 'reply = http.post(a.url, raw)', 'return reply');
  const after = (value, body) =>
    f(`reply = send(a.url, ${value})`, 'return reply') + py('send(to, data)', `return ${body}`);
  const post = 'http.post(to, json.dumps(data), retries=3)';
  expect(await asked('a.py', before, after('a.card', post))).not.toContain('stand-in');
  expect(await asked('a.py', before, after('a.user', post))).toContain('stand-in');
  expect(await asked('a.py', before, after('a.card', 'mail(to, data, 3)'))).toContain('stand-in');
});

test('a new check in a helper does not pass for the one that moved there', async () => {
  const before = f('n = a.n', 'cut(n > 7, a)');
  const after =
    f('n = a.n', 'g(n, a)') + py('g(b, a)', 'cut(b > 7, a)', 'c = a.m', 'cut(c > 7, a)');
  const found = await asked('a.py', before, after);
  expect(found).toContain('cut(c > 7, a)');
  expect(found).not.toContain('cut(b > 7, a)');
});
