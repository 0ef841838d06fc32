// By reason, then by file name. noise.test.js explains the marks.
export const SAMPLES = {
  logging: {
    'a.ts': `import * as gh from '@actions/core';
import { debug as say, append } from '../util/log.js';
const trace = createDebug('shop');
function warn(text) { console.warn(text); }
function f(out: Logger, n) {
  gh.notice(n + 1); DROP
  gh.setOutput('n', n); KEEP
  say(n + 1); DROP
  append(n); KEEP
  trace('n', n + 1); DROP
  warn(n + 1); DROP
  out.error(n + 1); DROP
  shelf.error(n); KEEP
  if (n > 2) { say(1); } else { say(2); } DROP
  if (n > 2) { say(); } else { n = g(); } SOME
  metrics.hits += 1; DROP
  metrics.total += n; KEEP
}`,
    'a.py': `from .log import warning
from math import log
from prometheus_client import Counter
audit = logging.getLogger("audit")
SEEN = Counter("seen", "")
def f(n):
    warning(n + 1) DROP
    y = log(n + 1) KEEP
    audit.info(n + 1) DROP
    audit.setLevel(10) DROP
    logger.propagate = False DROP
    SEEN.inc(2) DROP
    stock.inc(2) KEEP
    print("Loading the list...") DROP
    print("No such list") KEEP`,
    'a.go': `package a
func f(l *slog.Logger, c *Catalog) {
	l.Info("n", n+1) DROP
	c.Info(n) KEEP
}`,
    'A.java': `class A { Logger out; void f() {
  out.warn("n", n + 1); DROP
  user.warn(n); KEEP
} }`,
    'a.cs': `class A { ILogger<A> _out; void F() {
  _out.LogWarning("n", n + 1); DROP
  user.Warn(n); KEEP
} }`,
    'a.php': `<?php function f(LoggerInterface $out) {
  $out->info($n + 1); DROP
  $user->info($n); KEEP
}`,
    'a.rb': `OUT = Logger.new($stdout)
def f(n)
  OUT.info(n + 1) DROP
  user.info(n) KEEP
  nil
end`,
  },
  cosmetic: {
    'a.tsx': `const Row = styled.div({ top: 4 }); DROP
const styles = { row: { flex: 1 } }; DROP
function About() { return <p>Hello</p>; } DROP
function Total({ sum }) { return <p>{sum}</p>; } KEEP
const label = { fontSize: 12, width: 80 }; DROP
const parcel = { weight: 12, width: 80 }; KEEP
const columnWidth = total / count; KEEP
el.style.top = y + 2; DROP
el.style.display = open ? 'block' : 'none'; KEEP
const view = <Row
  className={active ? 'on' : 'off'} DROP
  style={{ margin: wide ? 8 : 4 }} DROP
  sx={{ display: open ? 'block' : 'none' }} KEEP
  height={40} DROP
  maxLength={40} KEEP
/>;
const cell = name.padEnd(20); DROP
const hour = text.padStart(2, '0'); KEEP`,
    'a.py': `def f(ax, title, limit):
    ax.grid(True) DROP
    ax.plot(xs, alpha=0.5) SOME
    ax.plot(xs[1:]) KEEP
    y = ttest(xs, alpha=0.05) KEEP
    width = 60 DROP
    print("=" * width) DROP
    if len(title) > 30: DROP
        title = title[:27] + "..." DROP
    if len(title) > limit: KEEP
        title = title[:limit] + "..."`,
  },
  defensive: {
    'a.ts': `interface Cart { owner: User; coupon?: Coupon }
function f(cart: Cart, size: number, note: string | null) {
  const a = cart.owner?.name; DROP
  const b = cart.coupon?.code; KEEP
  const c = size ?? 10; DROP
  const d = widths[id] ?? 0; DROP
  const e = options.retries ?? 3; KEEP
  const g = note ?? ''; KEEP
  const h = stock.get(id) ?? 0; KEEP
  const i = (seen[id] ?? 0) + 1; KEEP
  const j = inputRef.current?.value; DROP
}`,
    'a.py': `def f(a: int, b: int = None):
    x = a or 0 SOME
    y = b or 0 KEEP
    z = a or 5 KEEP`,
    'a.cs': `class A { void F(Cart cart) {
  x = cart?.Total; KEEP
  y = Order.Tip ?? 0; DROP
} }`,
    'a.php': `<?php function f(Cart $a, ?Cart $b) {
  $x = $a?->total; DROP
  $y = $b?->total; KEEP
}`,
  },
  'passed-on': {
    'a.go': `package a
func f() error {
	if b.err != nil { DROP
		return b.err DROP
	}
	body, err := json.Marshal(v)
	if err != nil { DROP
		return fmt.Errorf("encode: %w", err) DROP
	}
	if err := validate(body); err != nil { KEEP
		return err
	}
	if err := json.Unmarshal(body, &v); err != nil { KEEP
		return err
	}
	if err := db.QueryRow(q).Scan(&v); err != nil { KEEP
		return ErrNotFound
	}
	return nil
}`,
    'a.rs': `fn f() -> Result<(), Error> {
    if let Err(e) = out.flush() {
        return Err(Error::Io(e, 1)); DROP
    }
    if let Err(e) = check(v) {
        return Err(Error::Bad(e, 1)); KEEP
    }
    Ok(())
}`,
    'a.c': `int f(void) {
  char *p = malloc(n);
  if (!p) return -1; DROP
  char *q = find(n);
  if (!q) return -1; KEEP
}`,
  },
  sign: {
    'a.go': `package a
func f() {
	order := bytes.Compare(a, b)
	x = order > 0 SOME
	y = count(a, b) > 0 KEEP
}`,
    'a.c': `void f(void) {
  x = strcmp(a, b) <= 0; SOME
  y = compare_and_swap(a, b) > 0; KEEP
}`,
  },
  unused: {
    'a.js': `function f(a) {
  let rate = 0; DROP
  if (a) { rate = g(); } else { rate = h(); }
  let fee = 0; KEEP
  if (a) { fee = g(); }
  let sum = 0; KEEP
  sum = sum + g();
  busy = true; KEEP
  work();
  busy = false;
}`,
    'a.py': `def f(a):
    rate = 0 DROP
    if a:
        rate = g()
    elif b:
        rate = h()
    else:
        rate = i()
    fee = 0 KEEP
    if a:
        fee = g()
    elif b:
        fee = h()`,
  },
  wiring: {
    'a.py': `app.include_router(orders) DROP
app.include_router(admin, dependencies=[staff]) KEEP
note = models.CharField(max_length=80, blank=True) DROP
code = models.CharField(unique=True) KEEP
step = migrations.AddField("a", "b", preserve_default=False) DROP
if fetch_fn is None: fetch_fn = fetch_page DROP
if limit is None: limit = MOST KEEP`,
    'a.cs': `class A { void F() {
  services.AddScoped<IShop, Shop>(); DROP
  services.AddAuthorization(); KEEP
} }`,
  },
  hash: {
    'A.java': `class A {
  public int hashCode() { return 31 * a + b; } DROP
  int hash(String password) { return 31 * a + b; } KEEP
}`,
    'a.rb': `def hash
  a * 31 DROP
end
def hash(password)
  a * 31 KEEP
end`,
  },
  debugging: {
    'a.rs': `impl fmt::Debug for A {
    fn fmt(&self, f: &mut Formatter) -> Result { show(f, self.n + 1) } DROP
}
impl fmt::Display for A {
    fn fmt(&self, f: &mut Formatter) -> Result { show(f, self.n + 1) } KEEP
}`,
    'A.java': `class A { public String toString() { return "A{n=" + (n - 1) + "}"; } } DROP
class B { public String toString() { return "page " + (n - 1); } } KEEP`,
  },
  capacity: {
    'a.rs': `fn size_hint(&self) -> (usize, Option<usize>) { (self.n - 1, None) } DROP
fn len(&self) -> usize { self.n - 1 } KEEP`,
  },
  deprecated: {
    'a.ts': `/** @deprecated Use g. */
export const f = (n) => n + 1; DROP
/** Replaces the deprecated f. */
export function g(n) { return n + 1; } KEEP`,
    'a.go': `package a
// Deprecated: use G.
func F(n int) int { return n + 1 } DROP
func G(n int) int { return n + 1 } KEEP`,
    'A.java': `class A {
  @Deprecated int f() { return n + 1; } DROP
  int g() { return n + 1; } KEEP
}`,
    'a.py': `@deprecated("Use h")
def f(n):
    return n + 1 DROP
def g(n):
    warnings.warn("Use h", DeprecationWarning) KEEP
    return n + 1 DROP
def h(n, old):
    if old:
        warnings.warn("No old", DeprecationWarning)
    return n + 1 KEEP`,
  },
};
