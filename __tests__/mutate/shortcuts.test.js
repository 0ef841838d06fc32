import { expect, test } from 'vitest';
import { applyExcuses } from '../../src/model/excuse.ts';
import { mutantsOf, summary } from './support.js';

const py = (...lines) => [
  'a.py',
  `def f(self, xs, k):\n${lines.map((l) => `    ${l}\n`).join('')}`,
];
const js = (body) => ['a.js', `function equals(xs, k) {\n${body}\n}\n`];
const go = (body) => ['a.go', `package a\nfunc F(xs []int) []int {\n${body}\n}\n`];
const excused = async ([path, text]) =>
  (await mutantsOf(path, text)).filter(({ excuse }) => excuse);

test.each([
  [py('if not xs:', '    return []', 'return [x * 2 for x in xs]'), ['not xs → False']],
  [
    py('if len(xs) <= 1:', '    return xs', 'return sorted(xs)'),
    ['len(xs) <= 1 → False', '<= → <'],
  ],
  [py('if self is k:', '    return True', 'return self.a == k.a'), ['self is k → False']],
  [
    py('if self._n is None:', '    self._n = count(xs)', 'return self._n'),
    ['self._n is None → True'],
  ],
  [
    py(
      'if (v := self._cache.get(k)) is None:',
      '    v = read(k)',
      '    self._cache[k] = v + 1',
      'return copy(v)',
    ),
    ['(v := self._cache.get(k)) is None → True'],
  ],
  [js('if (xs === k) return true;\nreturn xs.id === k.id;'), ['xs === k → false']],
  [js('return xs.length ? xs.map(k) : [];'), ['xs.length → true']],
  [
    js(
      'const hit = cache.get(k);\nif (hit) return hit;\nconst v = work(k);\ncache.set(k, v);\nreturn v;',
    ),
    ['hit → false', 'cache.set(k, v) →'],
  ],
  [
    go(
      'if len(xs) == 0 {\nreturn nil\n}\nvar out []int\nfor _, x := range xs {\nout = append(out, x)\n}\nreturn out',
    ),
    ['len(xs) == 0 → false'],
  ],
  [
    [
      'A.java',
      'class A { int f(List<A> xs) {\nif (xs.isEmpty()) { return 0; }\nreturn sum(xs);\n} }',
    ],
    ['xs.isEmpty() → false'],
  ],
  [['a.rb', 'def f(xs)\n  return [] if xs.empty?\n  xs.map(&:to_s)\nend\n'], ['xs.empty? → false']],
  [
    ['a.rs', 'fn f(xs: &[u8]) -> u8 {\nif xs.is_empty() { return 0; }\nxs.iter().sum()\n}'],
    ['xs.is_empty() → false'],
  ],
  [py('if not xs:', '    return []', 'else:', '    return sorted(xs)'), ['not xs → False']],
  [py('if xs:', '    return sorted(xs)', 'return []'), ['xs → True']],
  [
    py('v = c.get(k)', 'if v is None:', '    v = work(k)', '    c[k] = v', 'return v'),
    ['v is None → True', 'c[k] = v →'],
  ],
  [
    js('for (const g of xs) {\nif (!g.length) continue;\nfor (const i of g) k(i);\n}'),
    ['!g.length → false'],
  ],
  [
    ['a.js', 'use((xs) => {\nif (!xs.length) return [];\nreturn xs.map(k);\n});'],
    ['!xs.length → false'],
  ],
  [['a.rb', 'def f(xs)\n  return [] unless xs.any?\n  xs.map(&:to_s)\nend\n'], ['xs.any? → true']],
])('skipping a shortcut may be excused: %j', async (file, expected) => {
  expect((await excused(file)).map(summary)).toEqual(expected);
});

test.each([
  [
    'keeps a call from happening',
    py('if not xs:', '    return 0', 'self.box.flush()', 'return len(xs)'),
  ],
  ['keeps a request from being sent', py('if not xs:', '    return []', 'return api.post(xs)')],
  [
    'keeps a field from being written',
    py('if not xs:', '    return 0', 'self.last = xs', 'return 1'),
  ],
  [
    'is a rule about something else',
    py('if not self.enabled:', '    return []', 'return list(xs)'),
  ],
  ['keeps a counter from rising', js('if (!xs.length) return [];\ncalls++;\nreturn xs.map(k);')],
  [
    'keeps a global from being set',
    py('global last', 'if not xs:', '    return []', 'last = k', 'return list(xs)'),
  ],
  ['gives an answer of its own', py('if not xs:', '    return DEFAULT', 'return sorted(xs)')],
  [
    'stops a repeat',
    py('if k in seen:', '    return seen[k]', 'seen[k] = mail.send(k)', 'return 2'),
  ],
  [
    'keeps the first value',
    py('if k not in first:', '    first[k] = read(k)', 'return len(first)'),
  ],
  [
    'keeps a cache from sending',
    py('if k not in cache:', '    cache[k] = read(k)', '    mail.send(k)', 'return 2'),
  ],
  ['makes a first state', py('if self._n is None:', '    self._n = []', 'return self._n')],
  ['compares two users', py('if xs == k:', '    return True', 'return k in xs.friends')],
  [
    'keeps a chain from deleting',
    py('if not xs:', '    return 0', 'return rows.filter(xs).delete()'),
  ],
  [
    'keeps a row from being added',
    py('if not xs:', '    return 0', 'db.session.add(xs)', 'return 2'),
  ],
  [
    'keeps another loop from turning',
    py('if not xs:', '    return 0', 'for o in k:', '    o.tell(xs)'),
  ],
  [
    'keeps a callback from running',
    js('if (!xs.length) return 0;\nreturn later(() => { k(xs); });'),
  ],
  ['keeps a fetch from happening', js('return xs.length ? fetch(k, xs) : [];')],
  [
    'keeps a goroutine from starting',
    go('if len(xs) == 0 {\nreturn xs\n}\ngo work(xs)\nreturn xs'),
  ],
  ['keeps two absent values apart', js('if (!xs.owner) return false;\nreturn xs.owner === k.id;')],
  ['keeps an id stable', js('if (!this.id) this.id = randomUUID();\nreturn this.id;')],
  ['creates a thing once', js('if (!this.id) this.id = api.create(k);\nreturn this.id;')],
  ['gives a parameter its default', js('if (!k) k = usual();\nreturn k;')],
])('a guard that %s is never excused', async (_, file) => {
  expect(await excused(file)).toEqual([]);
});

test.each([
  [true, js('if (xs.length === 0) return;\nfor (const x of xs) k(x);')],
  [true, js('if (xs.length === 0) return;\nxs.forEach((x) => { k(x); });')],
  [true, js('return xs.length ? xs.map(k) : [];')],
  [
    true,
    go(
      'if len(xs) == 0 {\nreturn nil\n}\nout := make([]int, 0, len(xs))\nfor _, x := range xs {\nout = append(out, x)\n}\nreturn out',
    ),
  ],
  [false, js('if (!xs) return;\nfor (const x of xs) k(x);')],
  [false, js('if (xs.length <= 1) return;\nfor (const x of xs) k(x);')],
  [false, js('if (xs.length === 0) return;\nconst r = load({ ids: xs });')],
  [false, js('return xs?.length ? xs.map(k) : [];')],
  [false, py('if xs is None:', '    return', 'for x in xs:', '    k(x)')],
  [false, py('if not xs:', '    return', 'for x in xs:', '    k(x)', 'raise Done')],
  [false, go('if len(xs) == 0 {\nreturn nil\n}\nfor _, x := range xs {\nuse(x)\n}\nreturn rest()')],
])('that no test need take the guard is %s of %j', async (expected, file) => {
  const mutants = await excused(file);
  expect(mutants.some(({ excuse }) => excuse.witnesses.length === 0)).toBe(expected);
});

test.each([
  ['caught', 'ignored'],
  ['missed', 'missed'],
])("a shard waits for another's witness: if that is %s, the skip is %s", (status, expected) => {
  const excuse = { reason: 'r', missed: true, witnesses: ['own', 'other'] };
  const rows = [
    { id: 'skip', status: 'missed', excuse },
    { id: 'own', status: 'caught' },
  ];
  const [skip, own] = applyExcuses([...rows, { id: 'other', status: 'untried' }], true);
  expect(applyExcuses([skip, own, { id: 'other', status }])[0].status).toBe(expected);
});

test.each([
  [['caught'], 'ignored'],
  [['caught', 'invalid'], 'ignored'],
  [['caught', 'missed'], 'missed'],
  [['unreached'], 'missed'],
  [['untried'], 'missed'],
])('with witnesses that are %j, the skip is %s', (statuses, expected) => {
  const witnesses = statuses.map((status, index) => ({ id: String(index), status }));
  const excuse = { reason: 'r', missed: true, witnesses: witnesses.map(({ id }) => id) };
  const [row] = applyExcuses([{ id: 'skip', status: 'missed', excuse }, ...witnesses]);
  expect(row.status).toBe(expected);
});
