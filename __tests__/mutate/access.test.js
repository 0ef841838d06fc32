// Ways to turn a caller away or to hide data, each beside code that only looks like it.
import { describe, expect, test } from 'vitest';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf, mutantsOf, summary } from './support.js';

const WRAPS = {
  js: (code) => `function f(u) {\n${code}\n}`,
  py: (code) => `def f(u):\n${code.replace(/^/gm, '  ')}\n`,
  rb: (code) => `def f(u)\n${code}\nnil\nend`,
  go: (code) => `package p\nfunc f() {\n${code}\n}`,
  rs: (code) => `fn f() {\n${code}\n}`,
  c: (code) => `void f() {\n${code}\n}`,
  php: (code) => `<?php function f($u) {\n${code}\n}`,
  java: (code) => `class A { void f() {\n${code}\n} }`,
  cs: (code) => `class A { void F() {\n${code}\n} }`,
};

/** A row names a file for a whole text, or an extension for a function's body. */
async function removed(operator, where, code) {
  const [path, text] = WRAPS[where] ? [`a.${where}`, WRAPS[where](code)] : [where, code];
  const plan = await planMutants([fileOf(path, text)], { operators: [operator] });
  expect(plan.notAssessed).toEqual([]);
  return plan.mutants.map(({ original }) => original);
}

const rows = (operator, table) =>
  test.each(table)('%s: %j', async (where, code, ...expected) => {
    expect(await removed(operator, where, code)).toEqual(expected);
  });

describe('a write', () => {
  rows('deletion', [
    ['js', 'delete u.password; delete u.style.top; u.role ??= d;', 'delete u.password'],
    ['js', '[u.a, u.b] = p; [u.a, b] = p; [c] = p;', '[u.a, u.b] = p'],
    ['py', 'del u["password"]\ndel u\ndel a, u.b', 'del u["password"]'],
    ['py', 'u.a, u.b = d, key\nu.a, b = d, key', 'u.a, u.b = d, key'],
    ['rb', 'u.a, @b = p\nu.a, b = p', 'u.a, @b = p'],
    ['go', 'u.a, u.b = c, d\nu.a, err = c, d', 'u.a, u.b = c, d'],
    ['rs', '(u.a, u.b) = p; (u.a, b) = p;', '(u.a, u.b) = p'],
    ['cs', '(u.a, u.b) = p; (u.a, b) = p;', '(u.a, u.b) = p'],
    ['php', 'unset($u->password); unset($u);', 'unset($u->password);'],
    ['php', '[$u->a, $u->b] = $p; [$a, $b] = $p;', '[$u->a, $u->b] = $p'],
    ['A.cs', 'class A { int X { get { _x = y; return _x; } set { _x = value; } } }', '_x = value'],
    [
      'A.cs',
      'class A { int X { set => _x = value; } int Y { init { _y = value; } } }',
      '_x = value',
    ],
    ['py', 'u.cached_user = None\nu.cached_user = v\nu.style = None', 'u.cached_user = None'],
    ['a.py', 'class A:\n  def __init__(self):\n    self.cached_user = None'],
    ['py', 'u.lockout_timeout = t\nu.session.timeout = t', 'u.lockout_timeout = t'],
    ['a.ts', 'function newOrder() { a.b = c; } function drop() { a.d = c; }', 'a.b = c', 'a.d = c'],
    [
      'a.go',
      'package p\nfunc (u *U) NewPassword() { u.p = p }\nfunc NewU() { u.q = q }',
      'u.p = p',
    ],
    ['a.rs', 'fn new_key(&mut self) { self.k = k; } fn new_a() { a.k = k; }', 'self.k = k'],
    ['a.rs', 'fn drop(&mut self) { self.k = k; }'],
  ]);
});

describe("Rust's refusing macros", () => {
  rows('deletion', [
    ['rs', 'ensure!(a, "low"); println!("a");', 'ensure!(a, "low")'],
    [
      'rs',
      'if a { anyhow::bail!("a"); } if b { bail!("b") } c;',
      'anyhow::bail!("a")',
      'bail!("b")',
    ],
    ['rs', 'let Some(a) = b else { bail!("a"); }; let c = if a { 1 } else { bail!("b"); };'],
  ]);
});

describe('a bare return', () => {
  const braces = 'if (no) { deny(); return; } work();';
  test.each([
    ...['js', 'c', 'php', 'java', 'cs', 'rs'].map((where) => [where, braces, true]),
    ['py', 'if no:\n  deny()\n  return\nwork()', true],
    ['rb', 'unless ok\ndeny()\nreturn\nend\nwork()', true],
    ['go', 'if err != nil {\ndeny(w)\nreturn\n}\nwork()', true],
    ['go', 'if err != nil {\nlog.Print(err)\nreturn\n}\nwork()', false],
    ['js', 'if (no) { return; } if (off) return; work();', false],
    ['js', 'if (no) { deny(); return; }', false],
    ['js', 'if (no) { deny(); return; } console.log(1);', false],
    ['js', 'if (no) { process.exit(1); return; } work();', false],
    ['js', 'if (no) { reject(no); return; } resolve();', false],
    ['js', 'if (!all.length) { say(); return; } all.forEach(work);', false],
    ['py', 'if not all:\n  say()\n  return\nfor one in all: work()', false],
    ['java', 'if (!(a instanceof B b)) { deny(); return; } work(b);', false],
    ['cs', 'if (a is not B b) { Deny(); return; } Work(b);', false],
  ])('%s: %j', async (where, code, expected) => {
    expect(/return/.test(await removed('deletion', where, code))).toBe(expected);
  });
});

describe('an entry of a list', () => {
  rows('guard', [
    ['py', 'd = get_object_or_404(Doc, pk=pk, owner=u)', 'owner=u'],
    ['py', 'd = get_object_or_404(Doc, owner=u, pk=pk)'],
    ['py', 'd = Doc.objects.get(pk=pk, owner=u, live=x)', 'owner=u,', 'live=x'],
    ['py', 'd = requests.get(url=url, auth=u)'],
    ['py', 'd = q.filter_by(live=x, owner=u)', '.filter_by(live=x, owner=u)', 'owner=u'],
    ['js', 'p.findMany({ where: { live, ownerId: u.id }, select: { a, b } })', 'ownerId: u.id'],
    ['js', 'p.findOneBy({ live, id, owner })', 'owner'],
    ['rb', 'd = Doc.find_by(id: id, owner: u)', 'owner: u'],
    ['php', "$d = $r->findOneBy(['id' => $i, 'owner' => $u]);", "'owner' => $u"],
    ['js', "r.get('/admin', requireAuth, upload, h)", 'requireAuth,'],
    ['js', "r.route('/a').post(requireRole('a'), h)", "requireRole('a'),"],
    ['js', "app.use('/auth', auth); cache.get(auth, b); api.post('/a', auth, config)"],
    ['js', "axios.post('/a', auth, b); api.put('/a', roles, b)"],
    ['js', "x = db.from('a').select().eq('id', i).eq('owner', u)", ".eq('owner', u)"],
    ['js', "x = _.eq('a', b)"],
    [
      'py',
      'r = Router(dependencies=[Depends(get_db), Depends(require_admin)])',
      'Depends(require_admin)',
    ],
    ['py', 'r = Router(dependencies=[Depends(get_current_user)])', 'Depends(get_current_user)'],
    ['a.py', 'class V(LoginRequiredMixin, FormMixin, View): pass', 'LoginRequiredMixin,'],
    [
      'a.py',
      'class V(LoginRequiredMixin, PermissionRequiredMixin, View): pass',
      'PermissionRequiredMixin,',
    ],
    ['a.py', 'class Staff(LoginRequiredMixin): pass'],
  ]);

  test.each([
    ['a.py', 'd = get_object_or_404(Doc, pk=pk, live=x§)', ', owner=u', 'owner=u'],
    ['a.py', 'd = get_object_or_404(\n  Doc,\n  pk=pk,\n§)', '  owner=u\n', 'owner=u'],
    ['a.py', 'class V(§View):\n  a = b', 'LoginRequiredMixin, ', 'LoginRequiredMixin,'],
    ['a.py', '@r.get("/"§)\ndef f(): pass', ', dependencies=[Depends(auth)]', 'Depends(auth)'],
    ['a.js', 'x = p.find({ where: { a, b§ } })', ', ownerId: u.id', 'ownerId: u.id'],
    ['a.js', "r.get('/a', §h)", 'requireAuth, ', 'requireAuth,'],
  ])('belongs to the change that adds it to %s: %j', async (path, text, added, expected) => {
    const bases = [{ from: path, to: path, text: text.replace('§', '') }];
    const options = { bases, operators: ['guard'] };
    const mutants = await mutantsOf(path, text.replace('§', added), [1, 2, 3, 4, 5], options);
    expect(mutants.map(({ original }) => original)).toEqual([expected]);
  });
});

describe('the operands of an answer', () => {
  rows('logic', [
    ['a.py', 'def can(u, d):\n  return u.admin or d.public', 'u.admin', 'd.public'],
    ['a.py', 'def name(u):\n  return u.nick or u.name', 'or'],
    ['a.py', 'def has_name(u):\n  name = u.nick or u.name', 'or'],
    ['py', 'x = any(r.a or r.b for r in u)', 'r.a', 'r.b'],
    ['js', 'x = rows.filter((r) => r.public || r.shared)', 'r.public', 'r.shared'],
    ['js', 'x = rows.map((r) => r.nick || r.name)', '||'],
    ['a.js', 'const canSee = (u) => { return u.admin || u.staff; }', 'u.admin', 'u.staff'],
    ['a.js', 'function canSee(u) { g(() => { return u.nick || u.name; }); }', '||'],
    ['a.js', 'function cancel(u) { return u.nick || u.name; }', '||'],
    ['a.rb', 'def open?(u)\n  u.admin || u.staff\nend', 'u.admin', 'u.staff'],
    ['rb', 'x = u.select { |r| r.a || r.b }', 'r.a', 'r.b'],
  ]);
});

test('a timeout is mutated where it is a rule for users', async () => {
  const names = ['SESSION_TIMEOUT', 'LOCKOUT_TIMEOUT_MINUTES', 'TIMEOUT', 'LOGIN_REQUEST_TIMEOUT'];
  const text = names.map((name, index) => `${name} = ${index + 2}0\n`).join('');
  expect((await mutantsOf('a.py', text)).map(summary)).toEqual(['20 → 21', '30 → 31']);
});
