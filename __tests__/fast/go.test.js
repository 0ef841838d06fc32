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

  expect(stderr).not.toMatch(/for each mutant|cannot run single tests/);
  expect(stderr).toContain('the whole command for 2 of the mutants');
  expect(withStatus(report, 'missed')).toEqual(['15: > -> >=', '15: 100 -> 101']);
  expect(at(15, '>').reachedBy).toEqual(['shop/shop.test::TestFee']);
  for (const original of ['-', '1'])
    expect(at(9, original)).toMatchObject({ status: 'caught', caughtBy: 'TestLast' });
  expect(at(14, '+').status).toBe('caught');
  // A constant, and a number whose switch does not compile.
  expect([at(5, '3').status, at(22, '2').status]).toEqual(['caught', 'caught']);
  expect(withStatus(report, 'unreached')).toEqual(['27: * -> /']);
});
