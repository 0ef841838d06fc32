import { expect, test } from 'vitest';
import { project, withStatus } from '../support/project.js';
import { CHECK, NODE, oneMutant, PYTHON } from '../support/shop.js';
import { withGo, withPytest } from '../support/toolchains.js';

const CODE = `exports.used = (n, limit) => {
  const answer = n < limit;
  return answer;
};
exports.unused = (n, limit) => {
  const low = n > limit;
  const high = n >= limit;
};
`;

function partlyTested(script) {
  const check = `const { used } = require('../code.js');\nif (!used(0, 1)) process.exit(1);\n${script}`;
  return project(
    { 'test/check.js': check },
    { 'code.js': CODE, 'lonely.js': 'const a = b < c;\n' },
  );
}

const EXPECTED = [
  { file: 'code.js', line: 2, status: 'missed' },
  { file: 'code.js', line: 3, status: 'caught' },
  { file: 'code.js', line: 6, status: 'unreached', reason: 'line-not-run' },
  { file: 'code.js', line: 7, status: 'unreached', reason: 'line-not-run' },
  { file: 'lonely.js', status: 'unreached', reason: 'file-not-loaded' },
];

test.each(['auto', 'plain'])(
  'unreached code says why, and does not count towards max (%s)',
  async (engine) => {
    const { report } = await partlyTested('').check([...CHECK, '--max', '2', '--engine', engine]);
    expect(report.mutants).toMatchObject(EXPECTED);
    expect(report.notes).toEqual([]);
  },
);

test('people see it once per stretch, and allow-unreached forgives it', async () => {
  const { code, stdout } = await partlyTested('if (used(1, 1)) process.exit(1);').run([
    ...CHECK,
    '--allow-unreached',
  ]);
  expect(stdout.match(/UNREACHED +\S+/g).sort()).toEqual([
    'UNREACHED  code.js:6-7',
    'UNREACHED  lonely.js:1',
  ]);
  expect(code).toBe(0);
});

test('when probes break the suite, traps find the same gaps', async () => {
  // Only a probe's text holds the path of the folder that it reports to.
  const script = `if (/fired/.test(require('node:fs').readFileSync('code.js', 'utf8'))) process.exit(1);`;
  const { report } = await partlyTested(script).check([...CHECK, '--engine', 'plain']);
  expect(report.notes.join()).toContain('traps');
  // The script reads the source and names no test, so its failure cannot be told from a checker's.
  expect(report.mutants).toMatchObject(EXPECTED.with(1, { line: 3, status: 'invalid' }));
});

test('so they do when probes cannot report, as from a container', async () => {
  const script = `require('node:fs').readdirSync(process.env.TMPDIR + '/../fired').forEach((name) =>
  require('node:fs').rmSync(process.env.TMPDIR + '/../fired/' + name));`;
  const { report } = await partlyTested(script).check([...CHECK, '--engine', 'plain']);
  expect(report.notes.join()).toContain('cannot report');
  expect(report.mutants).toMatchObject(EXPECTED);
});

test('code that runs only in a subprocess with no environment is reached', async () => {
  const [base, change] = oneMutant('');
  base['test/check.js'] =
    `const { status } = require('node:child_process').spawnSync(process.execPath,
  ['-e', 'process.exit(+require(process.argv[1]).small(1, 1))', require.resolve('../small.js')], { env: {}, cwd: '/' });
process.exit(status);`;
  const { report } = await project(base, change).check(CHECK);
  expect(report).toMatchObject({ caught: 1, notes: [] });
});

withPytest(
  'tests that import an installed copy give no survivor, and the copy is named',
  async () => {
    const files = {
      '.gitignore': '__pycache__\n.pytest_cache\n.venv\n',
      'src/shop.py': PYTHON.base['shop.py'],
      'tests/test_shop.py': PYTHON.base['test_shop.py'],
      '.venv/lib/python3/site-packages/shop.py': PYTHON.change['shop.py'],
    };
    const repo = project(files, { 'src/shop.py': PYTHON.change['shop.py'] });
    const { code, report } = await repo.check([
      '--cmd',
      'PYTHONPATH=.venv/lib/python3/site-packages python3 -m pytest',
    ]);
    expect(report).toMatchObject({ missed: 0, unreached: 9 });
    expect(report.mutants[0]).toMatchObject({
      reason: 'file-not-loaded',
      detail: expect.stringContaining('site-packages'),
    });
    expect(code).toBe(1);
  },
);

withGo('code that this platform does not build is not assessed', async () => {
  const less = (name) =>
    `package box\n\nfunc ${name}(a, b int) (ok bool) {\n\tok = a < b\n\treturn\n}\n`;
  const repo = project(
    {
      'go.mod': 'module box\n\ngo 1.21\n',
      'box_test.go': 'package box\n\nimport "testing"\n\nfunc TestNothing(t *testing.T) {}\n',
    },
    { 'box_plan9.go': less('Plan9'), 'here.go': `//go:build !plan9\n\n${less('Here')}` },
  );
  const { report } = await repo.check();
  expect(report.notAssessed).toMatchObject([
    { file: 'box_plan9.go', cause: expect.stringContaining('not built') },
  ]);
  expect(report.mutants).toMatchObject([
    { file: 'here.go', status: 'unreached', reason: 'line-not-run' },
  ]);
});

test('a language that the runner cannot run is no gap, but a detected command that runs nothing is void', async () => {
  const repo = project(NODE.base, { 'tool.py': 'a = b < c\n' });
  repo.commit({ 'tool.py': null, ...NODE.change });
  repo.write({ 'tool.py': 'a = b < c\n' });
  const given = await repo.check(['--cmd', 'node --test']);
  expect(given.report.notAssessed).toEqual([
    { file: 'tool.py', cause: 'the test command runs no python code' },
  ]);
  expect([given.code, withStatus(given.report, 'unreached')]).toEqual([0, []]);
  const detected = await repo.check(['--allow-partial', '--no-fail-on-missed']);
  expect([detected.code, detected.report.stopped]).toEqual([3, 'unrunnable']);
});

withGo('a test in another package counts, also for code that runs once at start-up', async () => {
  const repo = project(
    {
      'go.mod': 'module box\n\ngo 1.21\n',
      'app/app_test.go':
        'package app\n\nimport ("box"; "testing")\n\nfunc TestSize(t *testing.T) {\n\tif box.Size != 5 { t.Fail() }\n}\n',
    },
    { 'box.go': 'package box\n\nvar Size = 5\n' },
  );
  expect((await repo.check()).report.mutants).toMatchObject([
    { status: 'caught', caughtBy: expect.stringContaining('TestSize') },
  ]);
});

test('a function that is sent as text by a `toString` saved early is not unreached', async () => {
  const check = `const { toString } = Function.prototype;
const source = toString.call(require('./code.js').double);
let result;
try { result = require('node:vm').runInNewContext('(' + source + ')(3)'); } catch {}
if (result !== 6) process.exit(1);
`;
  const repo = project({ 'check.js': check }, { 'code.js': 'exports.double = (n) => n * 2;\n' });
  const { report } = await repo.check(['--cmd', 'node check.js', '--operators', 'arithmetic']);
  expect(report.mutants.map(({ status }) => status)).toEqual(['caught']);
});
