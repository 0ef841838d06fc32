import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rowOf } from '../../src/commands/check/findings.ts';
import { withFindings } from '../../src/findings/group.ts';
import { findingsIn } from '../../src/findings/index.ts';
import { tellingFirst } from '../../src/findings/kinds.ts';
import { testToWrite, waiverFor } from '../../src/report/advice.ts';
import { mutantsOf, summary } from '../mutate/support.js';

/** The rows of a file in which `missed` names the survivors, and the lines `unreached` never run. */
async function rowsOf(path, text, { missed = [], unreached = [] }) {
  const isNamed = (name, mutant) =>
    name === mutant.line || (name.test?.(summary(mutant)) ?? name === summary(mutant));
  return (await mutantsOf(path, text)).map((mutant) => {
    if (unreached.includes(mutant.line))
      return rowOf(mutant, { status: 'unreached', reason: 'line-not-run' });
    const survives = missed.some((name) => isNamed(name, mutant));
    return rowOf(mutant, { status: survives ? 'missed' : 'caught' });
  });
}

const findingsOf = (mutants, policy = {}) => findingsIn({ mutants, policy });
const brief = (rows) => findingsOf(rows).map((one) => `${one.kind} ${one.line}-${one.endLine}`);
const released = (rows) => rows.map((row) => ({ ...row, syntax: undefined }));

const braces = (head, tail = '}', n = 'n', open = '(', close = ')') =>
  `${head}\n  if ${open}${n} > 7${close} {\n    notify(${n});\n    return ${n} * 2;\n  }\n  return ${n} + 4;\n${tail}\n`;
const CAPS = {
  'a.py': 'def cap(n):\n  if n > 7:\n    notify(n)\n    return n * 2\n\n  return n + 4\n',
  'a.rb': 'def cap(n)\n  if n > 7\n    notify(n)\n    return n * 2\n  end\n  n + 4\nend\n',
  'a.ts': braces('function cap(n: number) {'),
  'a.go': braces('package a; func cap(n int) int {', '}', 'n', '', ''),
  'a.rs': braces('fn cap(n: i32) -> i32 {', '}', 'n', '', ''),
  'A.java': braces('class A { int cap(int n) {', '}}'),
  'A.cs': braces('class A { int Cap(int n) {', '}}'),
  'a.c': braces('int cap(int n) {'),
  'a.php': braces('<?php function cap($n) {', '}', '$n'),
};

test.each(Object.entries(CAPS))('%s: one finding for each missing test', async (path, text) => {
  const found = async (gaps) => brief(await rowsOf(path, text, gaps));
  const boundary = ['> → >=', '7 → 8'];
  expect(await found({ missed: boundary })).toEqual(['boundary 2-2']);
  expect(await found({ missed: [/→ false/i, ...boundary], unreached: [3, 4] })).toEqual([
    'branch 2-4',
  ]);
  expect(await found({ missed: [/→ true/i], unreached: [6] })).toEqual(['branch 2-6']);
  expect(await found({ missed: [3, 4] })).toEqual([expect.stringMatching(/^effect 3-4/)]);
  expect(await found({ missed: [...boundary, 3, 6] })).toEqual([
    'effect 3-3',
    'result 6-6',
    'boundary 2-2',
  ]);
});

test('a branch that only holds further decisions is one finding with the first', async () => {
  const text = 'def f(a, b):\n  if a:\n    if b:\n      raise A()\n    if a.c:\n      raise B()\n';
  const rows = await rowsOf('a.py', text, { missed: [/→ False/], unreached: [4, 6] });
  expect(brief(rows)).toEqual(['branch 2-4', 'branch 5-6']);
});

test('a report without syntax groups by its lines', async () => {
  const found = async (gaps) => brief(released(await rowsOf('a.py', CAPS['a.py'], gaps)));
  expect(await found({ missed: ['> → >=', '7 → 8'] })).toEqual(['boundary 2-2']);
  expect(await found({ missed: [/→ False/], unreached: [3, 4, 6] })).toEqual([
    'branch 2-4',
    'unreached 6-6',
  ]);
  expect(await found({ missed: [3, 4, 6] })).toEqual(['effect 3-4', 'result 6-6']);
});

test.each([
  ['two ends of a range', 'def f(n):\n  return 3 <= n <= 9\n', { missed: [/^[<39]=? →/] }, 2],
  [
    'effects in two branches',
    'def f(n):\n  if n:\n    a()\n  else:\n    b()\n',
    { missed: [3, 5] },
    2,
  ],
  ['two settings', 'RETRIES = 3\nPORT = 80\n', { missed: [1, 2] }, 2],
  ['two idle functions', 'def f(n):\n  a(n)\ndef g(n):\n  b(n)\n', { unreached: [2, 4] }, 2],
  [
    'an idle function and its helper',
    'def f(n):\n  g(n)\ndef g(n):\n  f(n)\n',
    { unreached: [2, 4] },
    1,
  ],
  [
    'a loop that never turns',
    'def f(n):\n  for m in g(5):\n    a(m)\n',
    { missed: [2], unreached: [3] },
    1,
  ],
  ['a loop that does', 'def f(n):\n  for m in g(5):\n    a(m)\n', { missed: [2, 3] }, 2],
  ['a branch that nothing checks', 'def f(n):\n  if n:\n    a(2)\n', { missed: [2, 3] }, 1],
  [
    'a rare case in a branch that nothing checks',
    'def f(n, m):\n  if n:\n    a()\n    if m:\n      b()\n',
    { missed: [/→ False/, 3], unreached: [5] },
    2,
  ],
  [
    'the rest of a chain that always takes its first branch',
    'def f(n, m):\n  if n:\n    a()\n  elif m:\n    b()\n  else:\n    c()\n',
    { missed: ['n → True'], unreached: [4, 5, 7] },
    1,
  ],
])('%s', async (_, text, gaps, count) => {
  expect(brief(await rowsOf('a.py', text, gaps))).toHaveLength(count);
});

test("Ruby's `unless` runs its body when the condition is false", async () => {
  const text = 'def f(ok)\n  unless ok\n    reject(1)\n  end\nend\n';
  const rows = await rowsOf('a.rb', text, { missed: [/→ true/], unreached: [3] });
  expect(brief(rows)).toEqual(['branch 2-3']);
});

test('an id outlives other edits and a catch, but not an edit of its code', async () => {
  const idOf = async (text, missed) => findingsOf(await rowsOf('a.py', text, { missed }))[0].id;
  const [text, both] = [CAPS['a.py'], ['> → >=', '7 → 8']];
  const id = await idOf(text, both);
  expect(await idOf(`def other(m):\n  return m - 1\n${text.replace('+ 4', '+ 5')}`, both)).toBe(id);
  for (const one of both) expect(await idOf(text, [one])).toBe(id);
  expect(await idOf(text.replace('n > 7', 'size > 7'), both)).not.toBe(id);
});

test('a finding names its test, a neighbour and its waiver', async () => {
  const rows = await rowsOf('a.ts', CAPS['a.ts'], { missed: [/→ false/], unreached: [3, 4] });
  rows[0].caughtBy = 'a.test.ts::small values';
  const [finding] = findingsOf(rows);
  expect(testToWrite(finding)).toBe(
    'Add a test, beside `small values`, that checks the outcome when `n > 7` is true.',
  );
  expect(waiverFor(finding)).toMatch(
    /^`\/\/ bugbait: ignore\[arithmetic,branch,constant,deletion,return\] reason` on lines 2, 3, 4$/,
  );
});

test.each([
  ['a.tsx', 'f(<div>\n  <p>{a * b}</p>\n</div>);', '/*'],
  ['a.tsx', 'f(<div>\n  Total: {a * b} items\n</div>);', '/*'],
  ['a.js', 'f(<div>\n  {a * b}\n</div>);', '/*'],
  ['a.tsx', 'f(<div\n  total={a * b}\n/>);', '/*'],
  ['a.ts', 'f(`\n  ${a * b} items\n`);', '/*'],
  ['a.tsx', '\nf(<p>{a * b}</p>);\n', '//'],
])('the waiver for %s %j waives when pasted', async (path, text, mark) => {
  const [finding] = findingsOf(await rowsOf(path, text, { missed: ['* → /'] }));
  const [, comment, place] = waiverFor(finding).split('`');
  expect(comment.slice(0, 2)).toBe(mark);
  const pasted = place.includes('inside the braces')
    ? text.replace('b}', `b ${comment}}`)
    : text.replace(/\n.*/, `$& ${comment}`);
  const mutants = await mutantsOf(path, pasted);
  expect(mutants.find(({ operator }) => operator === 'arithmetic').waiver).toBe('reason');
});

test("every gap is in one finding, whatever the engine's evidence or the syntax given", async () => {
  const planned = await rowsOf('a.py', CAPS['a.py'], {});
  const each = (one) => fc.array(one, { minLength: planned.length, maxLength: planned.length });
  const status = fc.constantFrom('caught', 'missed', 'unreached', 'ignored', 'untried');
  const span = fc.record({ start: fc.nat(70), end: fc.nat(70) });
  const ids = (rows) => withFindings(rows).map(({ finding }) => finding);
  const property = fc.property(each(status), each(span), (statuses, spans) => {
    const rows = planned.map((row, at) => ({ ...row, status: statuses[at] }));
    const gaps = statuses.map((one) => one === 'missed' || one === 'unreached');
    expect(ids(rows.map((row) => ({ ...row, reason: 'not-asserted' })))).toEqual(ids(rows));
    const forged = rows.map((row, at) => ({
      ...row,
      syntax: { ...row.syntax, ...spans[at], whenTrue: spans[0], whenFalse: spans[1] },
    }));
    for (const given of [rows, released(rows), forged])
      expect(ids(given).map(Boolean)).toEqual(gaps);
  });
  fc.assert(property, { seed: 4, numRuns: 200 });
});

test('a value joins the condition that alone reads it', async () => {
  const text = (last) => `def f(a):\n  spare = a - 3\n  if spare > 7:\n    notify(a)\n  ${last}\n`;
  const found = async (last) =>
    brief(await rowsOf('a.py', text(last), { missed: ['3 → 4', /→ False/] }));
  expect(await found('send(a)')).toEqual(['branch 2-3']);
  expect(await found('send(spare)')).toHaveLength(2);
});

test('so do the operands of a value, as if they stood in that condition', async () => {
  const text = 'function f(a) {\n  const ok = a.x > 1 || a.y > 2;\n  if (ok) g();\n}\n';
  const rows = await rowsOf('a.js', text, { missed: [/→ false/] });
  expect(brief(rows)).toEqual(['branch 2-3']);
});

test('one missing value is one finding, however often it is read', async () => {
  const text = 'function f(a, b) {\n  g(a?.x);\n  g(b?.x);\n  g(a?.y);\n}\n';
  const rows = await rowsOf('a.js', text, { missed: [/^\?\./] });
  expect(brief(rows)).toEqual(['operand 2-4', 'operand 3-3']);
});

test('a bare return joins the finding of a branch that never runs', async () => {
  const text = 'def f(u):\n  if u.barred:\n    deny(u)\n    return\n  work(u)\n';
  const rows = await rowsOf('a.py', text, { missed: [/→ false/i], unreached: [3, 4] });
  expect(brief(rows)).toEqual(['branch 2-4']);
  expect(brief(await rowsOf('a.py', text, { missed: [/→ false/i, 4] }))).toEqual(['branch 2-4']);
});

test("a link's conditions join its finding", async () => {
  const text = 'def f(q, u):\n  show(q.filter(live=u.live, owner=u))\n';
  expect(brief(await rowsOf('a.py', text, { missed: [/^(\.filter|owner)/] }))).toEqual([
    'guard 2-2',
  ]);
});

test('under a budget, each line gets its gravest mutant before any gets a second', async () => {
  const text =
    'def f(a, log):\n    b = a * 2\n    if b > 3:\n        log.append(b)\n    return b\n';
  const order = tellingFirst(await mutantsOf('a.py', text));
  expect(order.slice(0, 4).map(({ line, operator }) => `${line} ${operator}`)).toEqual([
    '3 branch',
    '4 deletion',
    '5 return',
    '2 arithmetic',
  ]);
});
