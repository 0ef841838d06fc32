import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/commands/audit/study-tests/diagnose.ts';
import { studyTests } from '../../src/commands/audit/study-tests/index.ts';
import { noting } from '../../src/model/host.ts';
import { resolveSuites } from '../../src/runners/index.ts';
import { folder, linkPackages, manifest } from '../runners/support.js';
import { cleanEnv, project, scratch } from '../support/project.js';
import { withGo, withPytest } from '../support/toolchains.js';

function study(root, command, seconds = 100) {
  const env = cleanEnv();
  return studyTests({
    suites: resolveSuites(command, root),
    workspace: { root, scratch: scratch(), env, runWith: (_, run) => run() },
    deadline: performance.now() + seconds * 1000,
    seed: 0,
    host: noting({ log() {}, progress() {}, signal: new AbortController().signal }),
  });
}

const verdicts = ({ findings }) =>
  findings.map(({ test, kind, evidence }) => `${/[a-z]+$/i.exec(test)}: ${kind}, ${evidence}`);

const KNOWN = [
  'broken: always-fails, measured',
  'flaky: flaky, measured',
  'victim: order-dependent, measured',
];

/** What the command for the order-dependent test prints in a user's shell. */
function reproduced(root, { findings }) {
  const { reproduce } = findings.find(({ kind }) => kind === 'order-dependent');
  expect(reproduce).not.toContain(root);
  const options = { cwd: root, env: cleanEnv({ NO_COLOR: '1' }), shell: true, encoding: 'utf8' };
  const { stdout, stderr } = spawnSync(reproduce, options);
  return stdout + stderr;
}

const PYTHON = `import os, time, pytest
state = []
@pytest.fixture
def heavy(): time.sleep(0.05)
def test_broken(): assert False
def test_victim(): assert not state
def test_polluter(): state.append(1)
def test_heavy(heavy): pass
@pytest.mark.skip
def test_skipped(): pass
def test_flaky():
    with open(os.environ["COUNT"], "a") as file: file.write("x")
    assert os.path.getsize(os.environ["COUNT"]) % 3
`;

withPytest('bugbait audit with pytest: names the polluter, and measures set-up', async () => {
  const { root, check, git } = project({
    'shop.py': 'def total(a, b):\n    return a + b\n',
    'tests/test_a.py': PYTHON,
    'pytest.ini': '[pytest]\naddopts = -x\n',
  });
  const { report } = await check(['audit', '--cmd', 'python3 -m pytest -q tests'], {
    env: { COUNT: join(scratch(), 'count') },
  });
  const found = report.study;
  expect(String(git('status', '--porcelain'))).toBe('');
  expect(verdicts(found)).toEqual(KNOWN);
  expect(found).toMatchObject({ tests: 5, notAssessed: [] });
  expect(found.findings[2].reproduce).toContain(
    '-q tests/test_a.py::test_polluter tests/test_a.py::test_victim',
  );
  expect(reproduced(root, found)).toMatch(/FAILED \S+test_victim[^]*1 failed, 1 passed/);
  expect(found.setupHeavy).toContainEqual(
    expect.objectContaining({ test: 'tests/test_a.py::test_heavy', evidence: 'measured' }),
  );
});

withPytest('says nothing of a test alone when that run reported nothing', async () => {
  const root = folder({
    'test_a.py':
      'state = []\ndef test_victim(): assert not state\ndef test_polluter(): state.append(1)\n',
    'conftest.py':
      'import os\ndef pytest_collection_finish(session):\n    if len(session.items) == 1: os._exit(1)\n',
  });
  const found = await study(root, 'python3 -m pytest -q');
  expect(verdicts(found)).toEqual(['victim: order-dependent, measured']);
  expect(found.findings[0].detail).not.toContain('alone');
});

const JAVASCRIPT = `const fs = process.getBuiltinModule?.('fs') ?? require('fs');
let dirty = false;
test('broken', () => expect(1).toBe(2));
test('victim', () => expect(dirty).toBe(false));
test('polluter', () => { dirty = true; });
test('slow', () => new Promise((done) => setTimeout(done, 30)));
test.skip('skipped', () => {});
test('flaky', () => {
  fs.appendFileSync('count', 'x');
  expect(fs.statSync('count').size).not.toBe(3);
});
`;

test.each([
  ['jest', 'jest --bail 1', {}, /● victim/],
  [
    'vitest',
    'vitest --globals --bail 1',
    { 'vitest.config.mjs': 'export default { test: { retry: 2, sequence: { shuffle: true } } };' },
    /FAIL .* > victim/,
  ],
])('%s: tells the kinds apart, from a script that bails', async (name, script, files, failure) => {
  const root = linkPackages(
    folder({
      ...manifest({ test: script }),
      ...files,
      'a.test.js': JAVASCRIPT,
      'b.test.js': "test('fine', () => {});",
    }),
  );
  const found = await study(root, 'npm test');
  expect(verdicts(found)).toEqual(KNOWN);
  expect(found.tests).toBe(6);
  expect(found.slowest.map(({ test }) => test)).toContain('a.test.js > slow');
  expect(found.notAssessed.map(({ topic }) => topic)).toEqual(name === 'jest' ? [] : ['set-up']);
  expect(found.setupHeavy.filter(({ evidence }) => evidence !== 'inferred')).toEqual([]);
  expect(reproduced(root, found)).toMatch(failure);
});

const GO = `package a
import ("os"; "testing")
var dirty bool
func Test_broken(t *testing.T) { t.Run("part", func(t *testing.T) { t.Fail() }) }
func Test_victim(t *testing.T) { if dirty { t.Fail() } }
func Test_polluter(t *testing.T) { dirty = true }
func Test_flaky(t *testing.T) {
	seen, _ := os.ReadFile("count")
	os.WriteFile("count", append(seen, 'x'), 0o600)
	if len(seen) == 2 { t.Fail() }
}
`;

withGo('go test: tells the kinds apart, whatever order the command asks for', async () => {
  const root = folder({ 'go.mod': 'module a\ngo 1.20\n', 'a_test.go': GO });
  const found = await study(root, 'go test -shuffle on -failfast ./...');
  expect(verdicts(found)).toEqual(KNOWN);
  expect(found.tests).toBe(4);
  expect(reproduced(root, found)).toContain('--- FAIL: Test_victim');
});

test.each([
  ['another runner', 'node --test', 100, /cannot repeat, shuffle or time/],
  ['no time', 'go test ./...', 0, /budget ran out/],
])('%s: nothing is assessed, and it says why', async (_, command, seconds, reason) => {
  const found = await study(folder(), command, seconds);
  expect(found.runs).toEqual([]);
  expect(found.notAssessed.map((gap) => gap.reason)).toEqual(
    Array(4).fill(expect.stringMatching(reason)),
  );
});

test('a jest that cannot shuffle says so, and gets no flag that it lacks', () => {
  const root = folder({ 'node_modules/jest/package.json': '{"version":"29.4.3"}' });
  const { examination } = resolveSuites('jest', root)[0].steps[0];
  expect(examination.cannotShuffle).toContain('jest 29.4.3 cannot shuffle');
  expect(examination.launch({}, 'out').command).not.toContain('randomize');
});

test('one failure in a shuffle is unverified, and a pass in that same order makes it flaky', () => {
  const run = (seed, passed) => ({ seed, results: new Map([['t', { test: 't', passed }]]) });
  const runs = [run(undefined, true), run(7, false), run(undefined, true)];
  expect(diagnose(runs)).toMatchObject([
    { kind: 'order-dependent', evidence: 'unverified', wanted: { seed: 7 } },
  ]);
  expect(diagnose([...runs, run(7, true)])).toMatchObject([{ kind: 'flaky', seed: 7 }]);
});
