import { expect, test } from 'vitest';
import { isGuard } from '../../src/operators/guard-names.ts';
import { mutantsOf, summary } from './support.js';

const asked = async (path, text, operators, lines = 'all') =>
  (await mutantsOf(path, text, lines, operators && { operators })).map(summary);

test.each([
  ['a.js', 'f(user && user.open)', ['user → true']],
  ['a.ts', 'f(user && user.open)', ['&& → ||']],
  ['a.ts', 'if (user != null && user.open) f()', ['user.open → true']],
  ['a.ts', 'if (user && open) f(user.id)', ['open → true']],
  ['a.ts', '(paid: boolean) => paid && open ? f(paid) : 0', ['paid → true', 'open → true']],
  ['a.ts', 'if (!user || closed) return; f(user)', ['! →', 'closed → false']],
  ['a.js', 'if (Number.isFinite(n) && Number.isInteger(n)) f()', ['Number.isInteger(n) → true']],
  ['a.tsx', 'f(<p>{open && <b />}</p>)', ['open → true']],
  ['a.js', 'if (typeof window !== "undefined" && open) f()', ['open → true']],
  ['a.py', 'if a or b or c or d or e or f or g: pass', Array(6).fill('or → and')],
])('the operands of %s: %s', async (path, text, expected) => {
  expect(await asked(path, text, ['logic'])).toEqual(expected);
});

test('a forced operand stands for its negation', async () => {
  expect(await asked('a.py', 'x = not a and b == c')).toEqual(['not a → True', 'b == c → True']);
});

test('a write is removed only where no finer mutant reads it', async () => {
  const text = 'def f(a, b):\n  a.open = True\n  a.count += b\n  a.memo = b\n  a.retry_delay = 5\n';
  expect(await asked('a.py', text)).toEqual(['True → False', '+= → -=', 'a.memo = b →']);
});

test('a link belongs to the line of its name', async () => {
  const text = 'package p\nfunc f() {\n_ = db.\nWhere(a).\nWhere(b).\nAll()\n}';
  expect(await asked('a.go', text, ['guard'], [5])).toEqual(['Where(b). →']);
});

test.each([
  ['a.ts', 'class A {\n@Get()\n@UseGuards(Jwt)\nf() {}\n}', '@UseGuards(Jwt) →'],
  ['a.rs', '#[get("/")]\n#[protect("ADMIN")]\nfn f() {}', '#[protect("ADMIN")] →'],
  [
    'a.rb',
    'class A\nbefore_action :load\nbefore_action :require_login\nend',
    'before_action :require_login →',
  ],
])('of the declarations in %s only the guard is removed', async (path, text, expected) => {
  expect(await asked(path, text, ['guard'])).toEqual([expected]);
});

test('guards are known by name', () => {
  const guards = ['@auth.login_required', '@PreAuthorize("a")', '@limiter.limit("1/s")', '@Valid'];
  guards.push('@Auth()', '@Permissions("a")', '@UseGuards(new Role([]))');
  const others = [
    '@permission_classes([])',
    '@Auth(AuthType.None)',
    '@required',
    '@validator("a")',
    '@throttle(9)',
    '@jwt_required(optional=True)',
  ];
  expect([...guards, ...others].filter(isGuard)).toEqual(guards);
});
