import { expect, test, vi } from 'vitest';
import { project, scratch } from '../support/project.js';
import fs from 'node:fs';
import { join } from 'node:path';
import { CHECK, oneMutant } from '../support/shop.js';
import { withPytest } from '../support/toolchains.js';

const SHOP = {
  'shop.py': `def double(n):
    return n * n

def record(seen, n):
    seen.append(n)

class Cart:
    @property
    def size(self):
        return self.n + 0.5

    @size.setter
    def size(self, n):
        self.n = n - self.m

def larger(a, b):
    if a > b:
        return a
    return b
`,
  'test_shop.py': `from shop import Cart, double, record

def test_double():
    assert double(3) == 9

def test_record():
    record([], 1)
    cart = Cart()
    cart.n = 2
    assert cart.size == 2.5
`,
};
const PYTEST = ['audit', '--cmd', 'python3 -m pytest -q'];

withPytest(
  'tells checked, unchecked and never-run functions apart, and touches no file',
  async () => {
    const shop = project(SHOP);
    const folder = scratch();
    const { code, stdout } = await shop.run([...PYTEST, '--budget', '60', '--report-dir', folder]);
    const audit = JSON.parse(fs.readFileSync(join(folder, 'audit.json'), 'utf8'));

    expect(code).toBe(0);
    expect(audit).toMatchObject({ schema: 1, result: 'complete', score: { evidence: 'measured' } });
    expect(audit.functions.map((one) => `${one.name} ${one.verdict} ${one.evidence}`)).toEqual([
      'double checked measured',
      'record unchecked measured',
      'Cart.size checked measured',
      'Cart.size never-run measured',
      'larger never-run measured',
    ]);
    expect(audit.mutants.filter((one) => one.status === 'missed' && one.line > 5)).toEqual([]);
    expect(audit.reach.tests).toEqual([
      { test: 'test_shop.py::test_double', functions: [0] },
      { test: 'test_shop.py::test_record', functions: [1, 2] },
    ]);
    expect(stdout).toContain('without checking (1)\n  [measured] shop.py:4 record  run by 1 test;');
    expect(fs.readFileSync(join(folder, 'audit.md'), 'utf8')).toContain(
      '## Functions that no test runs (2)\n\n- **measured** `shop.py:13 Cart.size`',
    );
    expect(shop.git('status', '--porcelain', '--ignored')).toBe('');
  },
);

withPytest('shows the failing test of a suite that can judge no mutant', async () => {
  const shop = project({ ...SHOP, 'test_shop.py': 'def test_red():\n    assert False\n' });
  const { code, stdout } = await shop.run([...PYTEST, '--format', 'markdown']);
  expect(code).toBe(2);
  expect(stdout).toContain('No mutant could be judged. The tests fail without any mutant');
  expect(stdout).toContain('always fail (1)\n\n- **measured** `test_shop.py::test_red`');
  expect(stdout).toContain('**not assessed** No score');
});

test('what the budget leaves is not assessed, and no pass', async () => {
  const { code, report } = await project(...oneMutant('')).check([
    'audit',
    ...CHECK,
    '--budget',
    '0.01',
  ]);
  expect(code).toBe(3);
  expect(report.score).toEqual({ value: null, evidence: 'not assessed' });
  expect(report.functions).toMatchObject([{ verdict: 'not-assessed', evidence: 'not assessed' }]);
});

test('a cancelled audit says so', async () => {
  const started = join(scratch(), 'started');
  const script = `fs.writeFileSync(${JSON.stringify(started)}, ''); setInterval(() => {}, 1000);`;
  const { child, done } = project(...oneMutant(script)).start(['audit', ...CHECK]);
  await vi.waitUntil(() => fs.existsSync(started), { timeout: 20_000 });
  child.kill('SIGINT');
  expect(await done).toMatchObject({ code: 3, stdout: expect.stringContaining('was cancelled') });
});

test('a bad format is refused by name', async () => {
  const { code, report } = await project({}).check(['audit', '--format', 'pdf']);
  expect(code).toBe(2);
  expect(report.message).toContain('--format');
});
