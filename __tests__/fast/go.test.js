import { expect } from 'vitest';
import { project, withStatus } from '../support/project.js';
import { withGo } from '../support/toolchains.js';

const SHOP = `package shop

import ("math"; "strings")

const Limit = 3

func Last(list string) string {
	parts := strings.Split(list, ",")
	last := parts[len(parts)-1]
	return last
}

func Fee(price int) int {
	fee := price + price
	if price > 100 {
		fee++
	}
	return fee
}

func Square(x float64) (square float64) {
	y := math.Pow([]float64{x}[:][len("")], 2)
	square = y
	return
}

func Unused(a, b int) { _ = a * b }
`;

const testsOf = (imports, tests) =>
  `package shop\n\nimport ("testing"; ${imports})\n\n` +
  Object.entries(tests)
    .map(([name, wrong]) => `func ${name}(t *testing.T) { if ${wrong} { t.Fail() } }\n`)
    .join('');

withGo('go test judges mutants in test binaries that are built once', async () => {
  const { check } = project(
    {
      'go.mod': 'module m\n\ngo 1.12\n',
      'shop/shop_test.go': testsOf('"os"', {
        TestFee: 'Fee(5) != 10 || Limit != 3 || Square(3) != 9',
        TestPlace: '_, err := os.Stat("shop.go"); err != nil || os.Getenv("MODE") != "on"',
        TestSkipped: 'Fee(100) != 200',
      }),
      // Its binary has the same name as the other package's.
      'web/shop/last_test.go': `//go:build web\n\n${testsOf('real "m/shop"', {
        TestLast: 'real.Last("ab,cd") != "cd"',
      })}`,
    },
    { 'shop/shop.go': SHOP },
  );
  const { report, stderr } = await check([
    '--cmd',
    'MODE=on go test -tags web -skip Skipped ./...',
    '--operators',
    'arithmetic,comparison,constant',
  ]);
  const at = (line, original) =>
    report.mutants.find((one) => one.line === line && one.original === original);

  expect(stderr).not.toMatch(/\d because |cannot run single tests/);
  expect(stderr).not.toContain('needed the whole command');
  expect(withStatus(report, 'missed')).toEqual(['15: > -> >=', '15: 100 -> 101']);
  expect(at(15, '>').reachedBy).toEqual(['shop/shop.test::TestFee']);
  for (const original of ['-', '1'])
    expect(at(9, original)).toMatchObject({
      status: 'caught',
      caughtBy: 'web/shop/shop.test::TestLast',
    });
  expect(at(14, '+').status).toBe('caught');
  // A constant, and a number whose switch does not compile.
  expect([at(5, '3').status, at(22, '2').status]).toEqual(['caught', 'caught']);
  expect(withStatus(report, 'unreached')).toEqual(['27: * -> /']);
});

const ORDERED = `package m

var nil, len, copy, true, string = 0, 0, 0, 0, 0
var Rate, Bonus int

func Tax(n int) int { return n + Rate }
func Gift(n int) int { return n + Bonus }
func Pick(all []int, at int) int { return all[at+at] }
func Twice(n int) int { return n * n }
func Count(n int) (sum int) {
	for i := 0; i != n; i += 1 { sum++ }
	return
}
`;

const ORDERED_TESTS = `package m_test

import ("m"; "os"; "runtime"; "testing")

func TestMain(t *testing.M) { m.Rate, m.Bonus = 5, 5; os.Exit(t.Run()) }
func TestFree(t *testing.T) {
	var before, after runtime.MemStats
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	runtime.ReadMemStats(&before)
	m.Count(300000)
	runtime.ReadMemStats(&after)
	if after.Mallocs != before.Mallocs { t.Fail() }
}
func TestNoRate(t *testing.T) { m.Rate = 0 }
func TestTax(t *testing.T) { if m.Tax(1) < 1 { t.Fail() } }
func TestGift(t *testing.T) { t.Parallel(); if m.Gift(1) < 1 { t.Fail() } }
func TestPick(t *testing.T) { t.Run("sub", func(*testing.T) { _ = 1 / m.Pick([]int{0, 0, 1}, 1) }) }
func TestTwice(t *testing.T) { t.Parallel(); if m.Twice(3) != 9 { t.Fail() } }
func TestNoBonus(t *testing.T) { m.Bonus = 0 }
`;

withGo(
  'go test replays catches in order, among shadowed names and counted allocations',
  async () => {
    const { check } = project(
      { 'go.mod': 'module m\n\ngo 1.16\n', 'm_test.go': ORDERED_TESTS },
      { 'm.go': ORDERED },
    );
    const { report, stderr } = await check(['--operators', 'arithmetic'], {
      env: { BUGBAIT_TRACE: '1' },
    });
    const at = (line) => report.mutants.find((one) => one.line === line);

    expect(stderr).toMatch(/^replayed 8:.*: failed/m);
    expect(stderr).toMatch(/^replayed 9:.*: failed/m);
    // The count of hits, not the clock, raised the suspicion.
    expect(stderr).toMatch(/^rewritten 11:.*: over-time/m);
    expect(at(11).status).toBe('timeout');
    expect(stderr).not.toMatch(/\d because |fails with run-time switches/);
    // Each fails alone. In order, the one follows TestNoRate, and the parallel one all the others.
    expect(withStatus(report, 'missed')).toEqual(['6: + -> -', '7: + -> -']);
    expect(at(8)).toMatchObject({ status: 'caught', caughtBy: 'm.test::TestPick' });
    expect(at(9)).toMatchObject({ status: 'caught', caughtBy: 'm.test::TestTwice' });
  },
);
