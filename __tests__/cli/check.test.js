import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { project, scratch, withStatus } from '../support/project.js';
import { CHECK, NODE, oneMutant, PYTHON } from '../support/shop.js';
import { withGo, withPytest } from '../support/toolchains.js';

withPytest('detects pytest and prints a finding for each missing test', async () => {
  const repo = project(PYTHON.base, PYTHON.change);
  const { code, stdout, stderr } = await repo.run([], { env: { NO_COLOR: '1', FORCE_COLOR: '1' } });
  expect(stderr).toMatch(/Test command: .*pytest.*detected/);
  expect(stdout.split('\n')).toEqual([
    '  MISSED  shop.py:2  `is_member` -> `True`',
    expect.stringMatching(/^ {10}Add a test, beside `test_\w+`, that /),
    expect.stringMatching(/^ {10}Finding \w{8}\. To waive it: `# bugbait: ignore\[logic\] reason`/),
    '  MISSED  shop.py:2  `>=` -> `>`, `100` -> `101`',
    expect.stringContaining('when `price == 100`'),
    expect.stringContaining('ignore[comparison,constant]'),
    '',
    '6/9 caught. 3 bugs your tests would not notice.',
    '',
  ]);
  expect(code).toBe(1);
  expect(repo.read('shop.py')).toBe(PYTHON.change['shop.py']);
});

test('detects the test script; the JSON is alone on stdout and in report-dir', async () => {
  const repo = project(NODE.base, NODE.change);
  const folder = join(scratch(), 'new');
  const { code, report, cost, stderr } = await repo.check([
    '--report-dir',
    folder,
    '--github',
    '--no-fail-on-missed',
  ]);
  expect(report).toMatchObject({
    schema: 1,
    result: 'missed',
    complete: true,
    score: 6 / 9,
    caught: 6,
    missed: 3,
    skipped: 0,
  });
  expect(withStatus(report, 'missed')).toEqual(NODE.survivors);
  expect(JSON.parse(fs.readFileSync(join(folder, 'report.json'), 'utf8'))).toEqual({
    ...report,
    cost,
  });
  expect(stderr).toMatch(/^::(warning|error) file=shop\.js,.*line=2/m);
  expect(code).toBe(0);
});

withGo('a Go mutant that does not build is invalid, and no cached pass is believed', async () => {
  const source = (size) =>
    `package box\n\nconst size = ${size}\n\nvar Slots [size]int = [2]int{\n}\n`;
  const repo = project(
    {
      'go.mod': 'module box\n\ngo 1.21\n',
      'box.go': source('1 + 1'),
      'tool/main.go': 'package main\n\nfunc main() {\n}\n',
      // Go's test cache cannot see that this test depends on the tool's source.
      'e2e/tool_test.go': `package e2e

import ("os/exec"; "strings"; "testing"; _ "box")

func TestTool(t *testing.T) {
	out, _ := exec.Command("go", "run", "../tool").CombinedOutput()
	if strings.TrimSpace(string(out)) != "true" { t.Fatal(string(out)) }
}
`,
    },
    {
      'box.go': source('2'),
      'tool/main.go': 'package main\n\nfunc main() {\n\tok := true\n\tprintln(ok)\n}\n',
    },
  );
  const { report } = await repo.check();
  expect(withStatus(report, 'invalid')).toEqual(['3: 2 -> 3']);
  expect(withStatus(report, 'caught')).toContain('4: true -> false');
});

withPytest('stale bytecode hides no mutant and outlives none', async () => {
  const repo = project(
    {
      'same.py': '',
      'other.py': '',
      'test/check.py': 'import other, same\nassert same.equal(1, 1) and same.differ(1, 2)\n',
    },
    { 'same.py': 'equal = lambda a, b: a == b\ndiffer = lambda a, b: a != b\n' },
  );
  for (const where of ['--isolate', '--no-isolate']) {
    const { report } = await repo.check(['--cmd', 'PYTHONPATH=. python3 test/check.py', where], {
      env: { PYTHONDONTWRITEBYTECODE: '' },
    });
    expect(withStatus(report, 'caught')).toEqual(
      expect.arrayContaining(['1: == -> !=', '2: != -> ==']),
    );
    expect(report.missed).toBe(0);
  }
  expect(fs.readdirSync(repo.path('__pycache__')).some((name) => name.startsWith('other.'))).toBe(
    true,
  );
});

test('a red baseline is exit 2 with the end of its output, however it is encoded', async () => {
  const script = `fs.writeSync(1, Buffer.from([0xff, 0xfe, 10]));
console.log('::error::not ours\\nthe database is down'); process.exit(1);`;
  const { code, stderr } = await project(...oneMutant(script)).run(CHECK);
  expect(code).toBe(2);
  expect(stderr).toContain('the database is down');
  expect(stderr).toContain('without any mutant');
  expect(stderr).not.toMatch(/^::error/m);
});

test('max leaves mutants untried, which only allow-partial accepts', async () => {
  const repo = project(NODE.base, NODE.change);
  const args = ['--cmd', 'node shop.test.js', '--max', '2', '--no-fail-on-missed'];
  const strict = await repo.check(args);
  expect([strict.code, strict.report.result, strict.report.skipped]).toEqual([3, 'incomplete', 7]);
  const lenient = await repo.check([...args, '--allow-partial']);
  expect([lenient.code, lenient.report.complete]).toEqual([0, false]);
  expect(withStatus(lenient.report, 'untried')).toEqual(withStatus(strict.report, 'untried'));
});

test('{file} is the mutated file, quoted, and a waiver is listed with its reason', async () => {
  const code = (extra) =>
    `exports.small = (n, limit) => {\n  const answer = n < limit;${extra}\n  return answer;\n};\n`;
  const [strict, lax] = ["it's $(x).js", 'lax one.js'];
  const repo = project(
    {
      ...Object.fromEntries(
        [strict, lax, 'waived.js'].map((name) => [name, code('').replace('<', '>')]),
      ),
      'test/check.js': `const name = process.argv[2];
const equal = require('../' + name).small(1, 1);
if (equal && name.startsWith('it')) process.exit(1);`,
    },
    { [strict]: code(''), [lax]: code(''), 'waived.js': code(' // bugbait: ignore a hint only') },
  );
  const { report } = await repo.check(['--cmd', 'node test/check.js {file}']);
  expect(report.mutants).toMatchObject([
    { file: strict, status: 'caught' },
    { file: lax, status: 'missed' },
    { file: 'waived.js', status: 'ignored', reason: 'a hint only' },
  ]);
});

test('every byte outside the edit is kept while a mutant runs, and all of them afterwards', async () => {
  const [base, change] = oneMutant(`const bytes = fs.readFileSync('small.js');
if (!bytes.includes(Buffer.from('caf\\xe9\\r\\n', 'latin1'))) process.exit(1);`);
  const saved = Buffer.from(`${change['small.js']}// caf\xe9\n`.replaceAll('\n', '\r\n'), 'latin1');
  const repo = project(base, { 'small.js': saved });
  const { report } = await repo.check(CHECK);
  expect(withStatus(report, 'missed')).toEqual(['2: < -> <=']);
  expect(fs.readFileSync(repo.path('small.js'))).toEqual(saved);
});

test('with no command to detect, the error asks for one', async () => {
  const { code, stderr } = await project({ 'a.md': '' }, { 'a.py': 'a = x < y\n' }).run();
  expect([code, stderr]).toEqual([2, expect.stringContaining('cmd')]);
});
