import fs from 'node:fs';
import { expect, test } from 'vitest';
import { project, scratch } from '../support/project.js';
import { pullRequest } from '../support/pull-request.js';
import { withPytest } from '../support/toolchains.js';

const FEE = 'exports.fee = (w) => w * 3;\nexports.tip = (n) => n + n;\n';
const testOf = (name, check, from = '..') =>
  `const { test } = require('node:test');\nconst assert = require('node:assert');\nconst post = require('${from}/post.js');\ntest('${name}', () => {\n  assert.ok(${check});\n});\n`;
const BASE = {
  'post.js': FEE,
  'test/runs.test.js': testOf('runs', 'post.fee(1) != 99 && post.tip(1) != 99'),
  'test/exact/fee.test.js': testOf('edge', 'post.fee(20) == 60', '../..'),
};
const HOOK_ARGS = ['--cmd', 'node --test', '--operators', 'arithmetic'];
const ARGS = [...HOOK_ARGS, '--base', 'HEAD'];
const lostIn = ({ mutants }) =>
  mutants.filter(({ reason }) => reason === 'test-weakened').map(({ original }) => original);

function withoutExact(base = BASE) {
  const repo = project(base);
  fs.rmSync(repo.path('test/exact'), { recursive: true });
  return repo;
}

test('a deleted folder of tests is run again in place, and nothing of it stays', async () => {
  const repo = withoutExact();
  const { report, code } = await repo.check([...ARGS, '--no-isolate']);
  expect([lostIn(report), code]).toEqual([['*'], 1]);
  expect(report.mutants[0].weakenedAt).toEqual({ file: 'test/exact/fee.test.js', line: 1 });
  expect(fs.readdirSync(repo.path('test'))).toEqual(['runs.test.js']);
  expect(report.notes).toEqual([]);
  expect((await repo.check([...ARGS, '--no-changed-tests'])).report.mutants).toEqual([]);
});

test('restore takes away an old test that a killed run had put back', async () => {
  const kill = `process.kill(Number(require('node:fs').readFileSync(process.env.OWN_PID, 'utf8')), 'SIGKILL');\n`;
  const repo = withoutExact({
    ...BASE,
    'test/exact/fee.test.js': BASE['test/exact/fee.test.js'] + kill,
  });
  const env = { OWN_PID: `${scratch()}/pid` };
  const { child, done } = repo.start([...ARGS, '--no-isolate'], { env });
  fs.writeFileSync(env.OWN_PID, String(child.pid));
  await done;
  expect(fs.existsSync(repo.path('test/exact/fee.test.js'))).toBe(true);
  await repo.run(['restore']);
  expect(repo.git('status', '--porcelain')).toBe(' D test/exact/fee.test.js\n');
  expect(fs.readdirSync(repo.path('test'))).toEqual(['runs.test.js']);
});

test('with the last test gone, all that it caught is lost', async () => {
  const repo = withoutExact({ ...BASE, 'test/runs.test.js': '' });
  repo.commit({
    'test/runs.test.js': null,
    'test/exact/fee.test.js': BASE['test/exact/fee.test.js'],
  });
  repo.write({ 'test/exact/fee.test.js': null });
  expect(lostIn((await repo.check(ARGS)).report)).toEqual(['*']);
});

test('a test that moved to another file loses nothing', async () => {
  const repo = withoutExact();
  repo.write({ 'test/heavy.test.js': testOf('heavy', 'post.fee(30) == 90') });
  expect(await repo.check(ARGS)).toMatchObject({ code: 0, report: { mutants: [] } });
});

test('new tests alone are told how many bugs only they catch', async () => {
  const repo = project(BASE, {
    'test/tip.test.js': testOf('tip', 'post.tip(3) == 6 && post.fee(3) == 9'),
  });
  const { report, code } = await repo.check(ARGS);
  expect([report.notes, code]).toEqual([['The new tests catch 1 bug that no old test did.'], 0]);
});

test('a test of a new file cannot load on the base', async () => {
  const change = {
    'tax/post.js': 'exports.tax = (n) => n / 5;\n',
    'test/tax.test.js': testOf('tax', 'post.tax(10) == 2', '../tax'),
  };
  const repo = project(BASE, change);
  const { report } = await repo.check([...ARGS, '--no-isolate']);
  expect(report.newTests).toEqual([{ name: 'test/tax.test.js::tax', onBase: 'does-not-load' }]);
  expect(repo.read('tax/post.js')).toBe(change['tax/post.js']);
});

test('beside a new Kotlin file, whose classes would stay, no test is said to pass on the base', async () => {
  const repo = project(BASE, {
    'post.js': `${FEE}exports.tax = Date;\n`,
    'src/Tax.kt': 'class Tax\n',
    'test/tax.test.js': `${testOf('tax', 'post.tax')}test('fee', () => {});\n`,
  });
  const { report } = await repo.check(ARGS);
  expect(report.newTests).toEqual([{ name: 'test/tax.test.js::tax', onBase: 'fails' }]);
});

test('an edited fixture counts, under a runner that bugbait does not know', async () => {
  const check = `for (const [w, want] of require('./cases.json')) if (require('../post.js').fee(w) !== want) process.exit(1);\n`;
  const repo = project(
    { 'post.js': FEE, 'test/check.js': check, 'test/cases.json': '[\n[0, 0],\n[20, 60]\n]\n' },
    { 'test/cases.json': '[\n[0, 0]\n]\n' },
  );
  const { report } = await repo.check([...ARGS, '--cmd', 'node test/check.js']);
  expect(report.mutants).toMatchObject([
    {
      original: '*',
      caughtBefore: 'test/cases.json',
      weakenedAt: { file: 'test/cases.json', line: 2 },
    },
  ]);
});

withPytest('an old file that imports what is gone still shows its other tests', async () => {
  const kept = 'def fee(w):\n    return w * 3\ndef tip(n):\n    return n + n\n';
  const repo = project(
    {
      'post.py': `${kept}def old():\n    return 1\n`,
      'test_post.py':
        'from post import fee, tip, old\ndef test_old():\n    assert old()\ndef test_edge():\n    assert fee(20) == 60\ndef test_tip():\n    assert tip(3) == 6\n',
    },
    {
      'post.py': kept,
      'test_post.py': 'from post import fee, tip\ndef test_edge():\n    assert fee(20) > 0\n',
    },
  );
  const { report } = await repo.check(['--cmd', 'python3 -m pytest', '--operators', 'arithmetic']);
  expect(lostIn(report)).toEqual(['*', '+']);
});

const LOOSENED = { 'test/exact/fee.test.js': testOf('edge', 'post.fee(20) > 0', '../..') };

test('a change that mends one test is still judged on another, in the copy', async () => {
  const repo = project(
    { ...BASE, 'test/tip.test.js': testOf('tip', 'post.tip(3) == 7') },
    { ...LOOSENED, 'test/tip.test.js': testOf('tip', 'post.tip(3) == 6') },
  );
  const { report } = await repo.check(ARGS);
  expect([lostIn(report), report.notes]).toEqual([['*'], []]);
});

test('a fixture that follows the source hides no loss beside it', async () => {
  const [source, version] = [(text) => `${FEE}exports.version = ${text};\n`, 'test/version.json'];
  const reader = testOf('version', "post.version[0] == require('./version.json')");
  const repo = project(
    { ...BASE, 'post.js': source('[1]'), [version]: '1', 'test/version.test.js': reader },
    { ...LOOSENED, 'post.js': source('[2]'), [version]: '2' },
  );
  expect(lostIn((await repo.check(ARGS)).report)).toEqual(['*']);
});

test('the plain engine starts with the code that only the edited test reaches', async () => {
  const sums = `exports.tip = (n) => [${Array.from({ length: 30 }, (_, at) => `n + ${at + 1}`)}];\n`;
  const check = (more) =>
    `const { test } = require('node:test');\nconst post = require('../post.js');\ntest('a', () => void post.tip(1));\ntest('b', () => {\n  post.tip(1);\n${more}});\n`;
  const repo = project(
    {
      'post.js': `${sums}const thrice = (w) =>\n\n\n  w * 3;\n\nexports.fee = thrice;\n`,
      'test/a.test.js': check('  if (post.fee(20) != 60) throw 1;\n'),
    },
    { 'test/a.test.js': check('') },
  );
  const { report } = await repo.check([...ARGS, '--cmd', 'node test/a.test.js']);
  expect(lostIn(report)).toEqual(['*']);
});

test("after a helper's edit, it starts with the code that only that file's tests reach", async () => {
  const sums = `exports.tip = (n) => [${Array.from({ length: 30 }, (_, at) => `n + ${at + 1}`)}];\n`;
  const head = `const { test } = require('node:test');\nconst post = require('../post.js');\n`;
  const check = (helper) =>
    `${head}const same = (got, want) => {${helper}};\ntest('b', () => same(post.fee(20), 60));\n`;
  const repo = project(
    {
      'post.js': `${sums}const thrice = (w) =>\n\n\n  w * 3;\n\nexports.fee = thrice;\n`,
      'test/all.js': `${head}test('a', () => void post.tip(1));\nrequire('./b.test.js');\n`,
      'test/b.test.js': check('if (got != want) throw 1;'),
    },
    { 'test/b.test.js': check('') },
  );
  const { report } = await repo.check([...ARGS, '--cmd', 'node test/all.js']);
  expect(lostIn(report)).toEqual(['*']);
});

test('new tests take one run on the base, and one that did not run gets no row', async () => {
  const log = `${scratch()}/log`;
  const noting = (word) =>
    `require('node:fs').appendFileSync(${JSON.stringify(log)}, '${word} ');\n`;
  const source = (rate) => `exports.fee = (w) => w * 3; exports.rate = () => ${rate};\n`;
  const repo = project(
    { 'post.js': source('one'), 'test/unit/a.test.js': testOf('a', 'post.fee(1)', '../..') },
    {
      'post.js': source('Date'),
      'test/live/b.test.js': testOf('live', 'true', '../..') + noting('live'),
      'test/unit/c.test.js': `${testOf('rate', 'post.rate()', '../..')}${noting('unit')}test('rate again', () => void post.rate());\ntest('fee', () => {});\ntest('later', (t) => t.skip());\n`,
    },
  );
  const { report } = await repo.check([...ARGS, '--cmd', 'node --test test/unit/*.js']);
  expect(report.newTests.map(({ name, onBase }) => `${name.split('::')[1]} ${onBase}`)).toEqual([
    'rate fails',
    'rate again fails',
    'fee passes',
  ]);
  expect(fs.readFileSync(log, 'utf8')).toBe('unit ');
});

test('tests that fail give a note, and no verdict against the change', async () => {
  const repo = project(BASE, {
    'test/exact/fee.test.js': testOf('edge', 'post.fee(20) < 0', '../..'),
  });
  const { report, code } = await repo.check(ARGS);
  expect([report.notes[0], code]).toEqual([
    expect.stringMatching(/could not be compared.*fail without any mutant/),
    0,
  ]);
});

test('the Stop hook sends back an agent that skipped a test, whatever the score', async () => {
  const skipped = BASE['test/exact/fee.test.js'].replace('  assert', '  return;\n  assert');
  const repo = project(BASE, { 'test/exact/fee.test.js': skipped });
  const input = JSON.stringify({ cwd: repo.root, stop_hook_active: false });
  const { stdout } = await repo.run(['hook', ...HOOK_ARGS, '--min-score', '0'], {
    input,
  });
  expect(JSON.parse(stdout)).toEqual({
    decision: 'block',
    reason: expect.stringMatching(
      /test\/exact\/fee.test.js:5 .*`edge` caught this bug at `post.js:1`/,
    ),
  });
});

test('shards report a loss once', async () => {
  const [repo, reports] = [withoutExact(), scratch()];
  for (const index of [1, 2])
    await repo.run([...ARGS, '--shard', `${index}/2`, '--report-dir', `${reports}/${index}`]);
  const { report, code } = await repo.check([
    'merge',
    `${reports}/1/report.json`,
    `${reports}/2/report.json`,
  ]);
  expect([lostIn(report), report.missed, code]).toEqual([['*'], 1, 1]);
});

test("at depth 1 the annotation is on the test's line as reviewers see it", async () => {
  const path = 'test/exact/fee.test.js';
  const pull = await pullRequest(BASE, { [path]: BASE[path].replace('== 60', '> 0') });
  pull.commitToMain({ [path]: `// Two lines\n// from the base.\n${BASE[path]}` });
  await pull.run({ cmd: 'node --test', operators: 'arithmetic' });
  const [{ conclusion, annotations }] = pull.github.checkRuns;
  expect(conclusion).toBe('failure');
  expect(annotations).toMatchObject([
    { path, start_line: 5, message: expect.stringMatching(/post\.js:1[^]*`\*` -> `\/`/) },
  ]);
});

const PYTHON_FEE = 'def fee(w):\n    return w * 3\n';
const inPython = (cmd) => [...ARGS, '--cmd', `python3 -m ${cmd}`];

withPytest('a check of what a shared set-up worked out is protection too', async () => {
  const tests = (check) =>
    `import unittest, post\nclass T(unittest.TestCase):\n    @classmethod\n    def setUpClass(cls):\n        cls.fee = post.fee(20)\n    def test_a(self):\n        pass\n    def test_b(self):\n        assert self.fee ${check}\n`;
  const repo = project(
    { 'post.py': PYTHON_FEE, 'test_post.py': tests('== 60') },
    { 'test_post.py': tests('> 0') },
  );
  expect(lostIn((await repo.check(inPython('unittest'))).report)).toEqual(['*']);
});

withPytest('a test that the manifest now leaves out is lost', async () => {
  const manifest = (options) => `[tool.pytest.ini_options]\naddopts = "${options}"\n`;
  const tests =
    'import post\ndef test_a():\n    pass\ndef test_b():\n    assert post.fee(2) == 6\n';
  const repo = project(
    { 'post.py': PYTHON_FEE, 'test_post.py': tests, 'pyproject.toml': manifest('-ra') },
    { 'pyproject.toml': manifest('-k test_a') },
  );
  expect((await repo.check(inPython('pytest'))).report.mutants).toMatchObject([
    { original: '*', weakenedAt: { file: 'pyproject.toml', line: 2 } },
  ]);
});
