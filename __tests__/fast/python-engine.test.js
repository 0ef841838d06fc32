// What pytest, unittest and Django share: forks, replays and the switch runtime.
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { failedIn as pytestFailure } from '../../src/runners/pytest/fast.ts';
import { failedIn as unittestFailure } from '../../src/runners/unittest/read.ts';
import { startPostgres } from '../support/postgres.js';
import { project } from '../support/project.js';
import { needing, withPytest } from '../support/toolchains.js';

const withPython = needing('python3 --version');
const withDjango = needing('python3 -c "import django"');
const withPostgres = needing('initdb --version', 'python3 -c "import psycopg, pytest_django"');
const PYTEST = 'python3 -m pytest';
const UNITTEST = 'python3 -m unittest';
// A lone survivor has a run of the command to itself.
const WHOLE_COMMAND = /command for (each|[2-9])|cannot be kept warm|flaky/;

async function check(cmd, files, source, operators = 'comparison') {
  // Outside the project, which bugbait clears up.
  const notes = fs.mkdtempSync(join(tmpdir(), 'bugbait-notes-'));
  onTestFinished(() => fs.rmSync(notes, { recursive: true }));
  const base = Object.fromEntries(
    Object.entries(files).map(([path, text]) => [
      path,
      text.replace('NOTES', JSON.stringify(join(notes, 'notes'))),
    ]),
  );
  const repo = project({ '.gitignore': '__pycache__\n', ...base }, { 'code_.py': source });
  const { report, stderr } = await repo.check(['--cmd', cmd, '--operators', operators]);
  const verdicts = report.mutants.map((one) => `${one.function} ${one.status}`);
  const noted = () => fs.readFileSync(join(notes, 'notes'), 'utf8');
  return { verdicts, stderr, noted, repo };
}

const ORDERED = `seen = []
def fill(n):
    if n < 5: seen.append(n)
def low(n): return n < 5
def lower(n): return n < 5
`;
const orderedTests = (start = '') => `import threading, unittest, code_
def note(text):
    with open(NOTES, "a") as file: file.write(text)
def setUpModule():
    note("(")
    ${start}
def tearDownModule(): note(")")
class T(unittest.TestCase):
    def test_a(self): code_.seen.append(0)
    def test_b(self):
        code_.fill(5)
        assert 0 in code_.seen or not code_.seen
    def test_c(self): assert not code_.low(5)
    def test_d(self): assert not code_.lower(5)
`;
const THREAD = 'threading.Thread(target=threading.Event().wait, daemon=True).start()';

for (const [cmd, withRunner] of [
  [PYTEST, withPytest],
  [UNITTEST, withPython],
]) {
  for (const [how, start] of [['in forks'], ['in the process, beside a thread', THREAD]]) {
    withRunner(`${cmd} replays catches in the suite's order, ${how}`, async () => {
      const { verdicts, stderr, noted } = await check(
        cmd,
        { 'test_a.py': orderedTests(start) },
        ORDERED,
      );
      expect(verdicts, stderr).toEqual(['fill missed', 'low caught', 'lower caught']);
      expect(stderr).not.toMatch(WHOLE_COMMAND);
      expect(noted()).toMatch(/^(\(\))+$/);
    });
  }
}

withPytest('a constant that an earlier test file sets again is not caught', async () => {
  const source = 'RATE = 3\nBASE = 5\ndef fee(n): return BASE + n\ndef tax(n): return RATE + n\n';
  const files = {
    'test_a.py': 'import code_\ndef test_rate():\n    code_.RATE = 9\n    code_.RATE = 3\n',
    'test_b.py': 'from code_ import fee, tax\ndef test_b(): assert (tax(1), fee(1)) == (4, 6)\n',
  };
  const { verdicts, stderr } = await check(PYTEST, files, source, 'constant,arithmetic');
  expect(verdicts, stderr).toEqual([' missed', ' caught', 'fee caught', 'tax caught']);
});

withPython('a long loop that ends is no hang, and an endless one is', async () => {
  const source = `def wind(n):
    while n: n = (n - 1) % 500_000
    return n
def drain(n):
    while n: n = n - 1
    return n
`;
  const tests = `import unittest, code_
class T(unittest.TestCase):
    def test_wind(self): assert code_.wind(3) == 0
    def test_drain(self): assert code_.drain(3) == 0
`;
  const { verdicts, stderr } = await check(UNITTEST, { 'test_a.py': tests }, source, 'arithmetic');
  expect(verdicts, stderr).toContain('drain timeout');
  expect(verdicts, stderr).toContain('wind missed');
  expect(verdicts, stderr).not.toContain('wind timeout');
});

withPython('switches survive mocks, shadowed builtins and a look at the caller', async () => {
  const source = `exec = globals = None
def low(n): return n < 5
def depth(n): return 0 if not n else int(1 < depth(n - 1))
`;
  const tests = `import importlib, sys, unittest
from unittest import mock
with mock.patch("os.environ", {}): import code_
class Spy:
    def __lt__(self, _): return sys._getframe(1).f_code.co_name
    __le__ = __lt__
class T(unittest.TestCase):
    def test_caller(self): assert code_.low(Spy()) == "low"
    def test_depth(self): assert code_.depth(3) == 0
    def test_mocked(self):
        with mock.patch("builtins.repr", None), mock.patch("os.open", None): low = code_.low(5)
        assert not low
    def test_reload(self): importlib.reload(code_)
`;
  const { verdicts, stderr } = await check(UNITTEST, { 'test_a.py': tests }, source);
  expect(verdicts, stderr).toEqual(['low caught', 'depth missed']);
  expect(stderr).not.toMatch(WHOLE_COMMAND);
});

withPython('a checker that reads the syntax tree sees no variant', async () => {
  const files = {
    'check.sh': `${UNITTEST} && python3 lint.py\n`,
    'lint.py':
      'import ast\nassert not any(isinstance(n, ast.LtE) for n in ast.walk(ast.parse(open("code_.py").read())))\n',
    'test_a.py': `import unittest, code_
class T(unittest.TestCase):
    def test(self): assert not code_.low(5)() and code_.weak(5) is not None
`,
  };
  const source = 'def low(n): return lambda: n < len("😀bcde")\ndef weak(n): return n < 5\n';
  const { verdicts, stderr } = await check('sh check.sh', files, source);
  expect(
    verdicts.map((one) => one.split(' ')[1]),
    stderr,
  ).toEqual(['caught', 'missed']);
});

/** Its test commits a row, which a failure leaves behind. */
async function findsItsDatabaseAsMade(cmd, database) {
  const files = {
    'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
`,
    'settings.py': `INSTALLED_APPS = ["shop"]
DATABASES = {"default": ${JSON.stringify(database)}}
`,
    'real.db': '',
    'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = settings\npython_files = tests.py\n',
    'shop/__init__.py': '',
    'shop/migrations/__init__.py': '',
    'shop/migrations/0001_initial.py': `from django.db import migrations as m
class Migration(m.Migration):
    operations = [m.RunSQL("create table item (n int)"), m.RunPython(lambda *_: open(NOTES, "a").write("x"))]
`,
    'shop/tests.py': `import code_
from django.db import connection
from django.test import TransactionTestCase
class T(TransactionTestCase):
    def test(self):
        with connection.cursor() as cursor:
            cursor.execute("select * from item")
            assert not cursor.fetchall()
            cursor.execute("insert into item values (1)")
            assert not (code_.a(5) or code_.b(5) or code_.c(5) or code_.d(5))
            code_.weak(5)
            cursor.execute("delete from item")
`,
  };
  const names = ['a', 'b', 'c', 'd', 'weak'];
  const source = names.map((name) => `def ${name}(n): return n < 5\n`).join('');
  const { verdicts, stderr, noted, repo } = await check(cmd, files, source);
  expect(verdicts, stderr).toEqual(['a caught', 'b caught', 'c caught', 'd caught', 'weak missed']);
  expect(stderr).not.toMatch(/cannot be kept warm/);
  expect(noted().length).toBeLessThan(12);
  expect(repo.git('status', '--porcelain')).toBe('?? code_.py\n');
}

withDjango('each trial finds a test database in a file as Django made it', () =>
  findsItsDatabaseAsMade('python3 manage.py test', {
    ENGINE: 'django.db.backends.sqlite3',
    NAME: 'real.db',
    TEST: { NAME: 'test.db' },
  }),
);

for (const cmd of ['python3 manage.py test', `${PYTEST} -p pytest_django.plugin`])
  withPostgres(`and one in PostgreSQL, which keeps no copy: ${cmd}`, async () => {
    const { host: HOST, databases } = startPostgres();
    const ENGINE = 'django.db.backends.postgresql';
    await findsItsDatabaseAsMade(cmd, { ENGINE, HOST, NAME: 'shop', USER: 'shop' });
    expect(databases()).toBe('postgres');
  });

withPostgres('a real database is left alone when a mirror takes its name', async () => {
  const { host, databases } = startPostgres('shop');
  const files = {
    'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = settings\n',
    'settings.py': `real = {"ENGINE": "django.db.backends.postgresql", "HOST": "${host}", "USER": "shop", "NAME": "shop"}
DATABASES = {"default": real, "replica": {**real, "NAME": "replica", "TEST": {"MIRROR": "default"}}}
`,
    // It asks for no database, so Django makes none.
    'test_shop.py': 'import code_\ndef test_low(): assert not code_.low(5)\n',
  };
  const cmd = `${PYTEST} -p pytest_django.plugin`;
  const { verdicts, stderr } = await check(cmd, files, 'def low(n): return n < 5\n');
  expect(verdicts, stderr).toEqual(['low caught']);
  expect(databases()).toBe('postgres shop');
});

needing('python3 -c "import pytest_django"')(
  "pytest-django's databases are made once, unless their set-up runs the mutant",
  async () => {
    const files = {
      'pytest.ini': '[pytest]\nDJANGO_SETTINGS_MODULE = settings\n',
      'settings.py': `INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": "real.db"}}
`,
      'shop/__init__.py': '',
      // As Faker's own plugin, which comes with factory_boy.
      'faker/__init__.py': '',
      'faker/plugin.py':
        'import pytest\n@pytest.fixture(scope="session", autouse=True)\ndef shared(): pass\n',
      'shop/migrations/__init__.py': '',
      'shop/migrations/0001_initial.py': `import code_
from django.db import migrations as m
def fill(_, editor):
    open(NOTES, "a").write("x")
    editor.execute("create table item as select %d n" % code_.seed(5))
class Migration(m.Migration):
    operations = [m.RunPython(fill)]
`,
      'test_shop.py': `import code_
from django.db import connection
def test_first(db): pass
def test_item(db):
    assert connection.cursor().execute("select n from item").fetchall() == [(code_.seed(5),)]
    assert not (code_.a(5) or code_.b(5) or code_.c(5) or code_.d(5))
`,
    };
    const names = ['a', 'b', 'c', 'd', 'seed'];
    const source = names.map((name) => `def ${name}(n): return n < 5\n`).join('');
    const cmd = `${PYTEST} -p pytest_django.plugin -p faker.plugin`;
    const { verdicts, stderr, noted } = await check(cmd, files, source);
    expect(verdicts, stderr).toEqual([
      'a caught',
      'b caught',
      'c caught',
      'd caught',
      'seed missed',
    ]);
    expect(noted().length).toBeLessThan(9);
  },
);

test.each([
  ['FAILED t/test_a.py::T::test_b - assert 1 - 2', 't/test_a.py::T::test_b'],
  ['FAILED test_a.py::test_b[1 - 2] - assert [1] - 2', 'test_a.py::test_b[1 - 2]'],
  ['SUBFAILED(n=1) test_a.py::test_b - no', 'test_a.py::test_b'],
  ['ERROR test_a.py - KeyError: 1', 'test_a.py'],
  ['1 passed', undefined],
])('pytest names the test in %s', (line, name) => {
  const output = `FAILED printed.py::by_a_test\n=== short test summary info ===\n${line}\n`;
  expect(pytestFailure(output, '/app')).toBe(name);
  expect(pytestFailure(`rootdir: /app\n${output}`, '/app/api')).toBe(name && `api/${name}`);
});

test.each([
  ['FAIL: test_b (test_a.T.test_b)', 't/test_a.py::T::test_b'],
  ['FAIL: test_b (test_a.T) (n=1)', 't/test_a.py::T::test_b'],
  ['ERROR: setUpClass (test_a.T)', 't/test_a.py::T'],
  ['ERROR: setUpModule (test_a)', 't/test_a.py'],
  ['FAIL: doctested (test_a)', undefined],
])('unittest names the test in %s', (line, name) => {
  const names = new Map([
    ['test_a', 't/test_a.py'],
    ['test_a.T', 't/test_a.py::T'],
  ]);
  expect(unittestFailure(`${'='.repeat(70)}\n${line}\n`, names)).toBe(name);
});
