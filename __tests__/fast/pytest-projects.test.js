import fs from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { project, scratch } from '../support/project.js';
import { needing, withPytest } from '../support/toolchains.js';

/** BUGBAIT_PYTHON tries another Python, with its own pytest. */
const PYTHON = process.env.BUGBAIT_PYTHON ?? 'python3';
const withPlugins = needing(`${PYTHON} -c "import xdist, pytest_cov, pytest_asyncio"`);

async function check(files, source, { cmd = `${PYTHON} -m pytest`, path = 'shop.py', env } = {}) {
  const notes = join(scratch(), 'notes');
  const repo = project(
    { '.gitignore': '__pycache__\n.pytest_cache\n', ...files },
    { [path]: source },
  );
  const { report, stderr } = await repo.check(['--cmd', cmd, '--operators', 'comparison'], {
    env: { NOTES: notes, ...env },
  });
  expect(stderr).not.toMatch(/\d because /);
  return {
    verdicts: report.mutants.map((mutant) => `${mutant.function} ${mutant.status}`),
    stderr,
    notes: () => fs.readFileSync(notes, 'utf8').trim().split('\n'),
  };
}

const NOTE = `import os
def note(text):
    with open(os.environ["NOTES"], "a") as file: print(text, file=file)
`;
const TWO = 'AT_LOAD = len("ab") < 2\ndef small(n): return n < 5\n';
const TWO_TESTS =
  'import shop\ndef test_small(): assert not shop.small(5)\ndef test_load(): assert not shop.AT_LOAD\n';

withPlugins("a warm pytest honours the project's set-up and leaves nothing up", async () => {
  const files = {
    'pytest.ini':
      '[pytest]\naddopts = -n 1 --cov=shop -m "not off"\nmarkers = off\nfilterwarnings = error\nasyncio_mode = auto\nasyncio_default_fixture_loop_scope = function\n',
    'tests/__init__.py': '',
    'tests/conftest.py': `${NOTE}import pytest
def pytest_configure(): note("up")
def pytest_unconfigure(): note("down")
@pytest.fixture(scope="session", autouse=True)
def service():
    note("up")
    yield
    note("down")
`,
    'tests/test_shop.py': `import os, pytest, shop
async def test_small():
    assert not shop.small(5)
    assert os.environ["PYTHONPATH"] == "lib" and "PYTEST_PLUGINS" not in os.environ
def test_load(): assert not shop.AT_LOAD
def test_weak(): shop.weak(5)
@pytest.mark.off
def test_off(): assert not shop.weak(5)
`,
  };
  const options = {
    cmd: `PYTHONPATH=lib ${PYTHON} -m pytest`,
    path: 'lib/shop.py',
    env: { PYTEST_DISABLE_PLUGIN_AUTOLOAD: undefined },
  };
  const { verdicts, stderr, notes } = await check(
    files,
    `${TWO}def weak(n): return n < 5\n`,
    options,
  );
  expect(verdicts).toEqual([' caught', 'small caught', 'weak missed']);
  expect(stderr).not.toMatch(/cannot be kept warm|needed the whole command/);
  expect(notes().filter((note) => note === 'down')).toHaveLength(notes().length / 2);
});

withPytest('tests that need a thread from collection still have it', async () => {
  const conftest = `import pytest, threading
thread = threading.Thread(target=threading.Event().wait, daemon=True)
thread.start()
@pytest.fixture(autouse=True)
def needs_thread(): assert thread.is_alive()
`;
  const { verdicts, stderr } = await check(
    { 'conftest.py': conftest, 'test_shop.py': TWO_TESTS },
    TWO,
  );
  expect(verdicts).toEqual([' caught', 'small caught']);
  expect(stderr).not.toMatch(/needed the whole command/);
});

withPytest('code that pytest loads as a plugin is tried in new processes', async () => {
  const { verdicts, stderr } = await check({ 'test_shop.py': TWO_TESTS }, TWO, {
    cmd: `${PYTHON} -m pytest -p shop`,
  });
  expect(verdicts).toEqual([' caught', 'small caught']);
  expect(stderr).toMatch(/loads the changed code as a plugin/);
  expect(stderr).not.toMatch(/needed the whole command/);
});

withPytest('survivors cannot hide each other, and one stray failure is no catch', async () => {
  const source = `def shortcut(n): return n > 5
def detour(n): return n < 5
def shared(n): return n < 5
def flaky(n): return n < 5
`;
  const files = {
    'conftest.py':
      'import pytest, shop\n@pytest.fixture(scope="session")\ndef once(): return shop.shared(5)\n@pytest.fixture(scope="session")\ndef seen(): return []\n',
    'test_a.py': `${NOTE}import shop
def test_route(seen): seen.append(not shop.shortcut(5) and shop.detour(5))
def test_first_user(once): pass
def test_flaky():
    if shop.flaky(5) and not os.path.exists(os.environ["NOTES"]):
        note("failed")
        assert False
`,
    'test_b.py':
      'def test_seen(seen): assert seen == [False]\ndef test_second_user(once): assert not once\n',
  };
  const { verdicts, notes } = await check(files, source);
  expect(verdicts).toEqual(['shortcut missed', 'detour caught', 'shared caught', 'flaky missed']);
  expect(notes()).toEqual(['failed']);
});

withPytest('a warm pytest that hangs is replaced', async () => {
  const source =
    'import time\ndef hangs(n):\n    if n < 5: time.sleep(600)\ndef small(n): return n < 5\n';
  const tests =
    'import shop\ndef test_hangs(): shop.hangs(5)\ndef test_small(): assert not shop.small(5)\n';
  const { verdicts, stderr } = await check({ 'test_shop.py': tests }, source);
  expect(verdicts).toEqual(['hangs timeout', 'small caught']);
  expect(stderr).not.toMatch(/needed the whole command/);
});

const LOADING = 'ON = len("ab") < 2\ndef near(n): return n < 5\n';
const COUNTS_WHOLE_RUNS = `${NOTE}def test_last(): note("whole run")\n`;

withPytest(
  'a survivor that acts on loading shares a run with those in its test files',
  async () => {
    const files = {
      'test_a.py': 'import shop\ndef test_near(): shop.near(5)\n',
      'test_z.py': COUNTS_WHOLE_RUNS,
    };
    const { verdicts, notes } = await check(files, LOADING);
    expect(verdicts).toEqual([' missed', 'near missed']);
    // The probe run, and one for both.
    expect(notes()).toHaveLength(2);
  },
);

withPytest('a survivor in other test files cannot hide what acts on loading', async () => {
  const repo = project(
    {
      'test_a.py': 'import shop\ndef test_near(): shop.near(5)\n',
      'test_b.py': 'import till\ndef test_open(): assert till.is_open(5)\n',
    },
    {
      'shop.py': LOADING,
      'till.py': 'import shop\ndef is_open(n): return n > 5 or not shop.ON\n',
    },
  );
  const { report } = await repo.check([
    '--cmd',
    `${PYTHON} -m pytest`,
    '--operators',
    'comparison',
  ]);
  expect(report.mutants.map(({ status }) => status)).toEqual(['caught', 'missed', 'missed']);
});
