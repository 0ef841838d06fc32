import { expect } from 'vitest';
import { project } from '../support/project.js';
import { needing } from '../support/toolchains.js';
import { keepsTheContract } from './contract.js';

const withPython = needing('python3 --version');
const withDjango = needing('python3 -c "import django"');

const unittest = {
  language: 'python',
  cmd: 'python3 -m unittest',
  // The engine runs a test file by itself only where that is clearly quicker than the suite.
  files: {
    'test_slow.py':
      'import time, unittest\nclass T(unittest.TestCase):\n  def test(self): time.sleep(0.4)\n',
  },
  // unittest sorts tests by name, and some scenarios need their order.
  testFile: (name, tests) => ({
    [`test_${name}.py`]: `import unittest\nimport subject as code\n\nclass T(unittest.TestCase):\n${tests
      .map(
        ([test, body], at) =>
          `  def test_${String(at).padStart(2, '0')}_${test}(self):\n    ${body}\n`,
      )
      .join('')}`,
  }),
};

const comparisons = (...names) => names.map((name) => `def ${name}(n): return n < 5\n`).join('');

async function check(base, source, ...args) {
  const repo = project({ '.gitignore': '__pycache__\n', ...base }, { 'subject.py': source });
  const { report, stderr } = await repo.check(['--operators', 'comparison', ...args]);
  const verdicts = report.mutants.map(({ status, caughtBy, reachedBy }) =>
    [status, caughtBy ?? reachedBy].flat().join(' ').trim(),
  );
  return { verdicts, stderr };
}

withPython('unittest keeps the contract of fast paths', () => keepsTheContract(unittest));

withPython('fixtures, subtests, filters and the environment stay as they were', async () => {
  const { verdicts, stderr } = await check(
    {
      'lib/sitecustomize.py': 'MINE = True\n',
      'test_a.py': `import os, sitecustomize, unittest, subject

assert sitecustomize.MINE and os.environ["PYTHONPATH"] == "lib"
assert not {"BUGBAIT_SELECTION", "PYTEST_CURRENT_TEST"} & set(os.environ)

def setUpModule():
    global shared
    shared = subject.in_module(5)

class Kept(unittest.TestCase):
    @classmethod
    def setUpClass(cls): cls.shared = subject.in_class(5)
    def test_a(self): subject.filtered(5)
    def test_class(self): assert not self.shared
    def test_module(self): assert not shared
    def test_sub(self):
        for n in (4, 5, 6):
            with self.subTest(n): assert subject.in_subtest(n) == (n == 4)

class Other(unittest.TestCase):
    def test_filtered(self): assert not subject.filtered(5)
`,
    },
    comparisons('in_module', 'in_class', 'in_subtest', 'filtered'),
    '--cmd',
    'PYTHONPATH=lib python3 -m unittest -k Kept',
  );
  expect(verdicts, stderr).toEqual([
    'caught test_a.py::Kept::test_module',
    'caught test_a.py::Kept::test_class',
    'caught test_a.py::Kept::test_sub',
    'missed test_a.py::Kept::test_a',
  ]);
});

withPython('a Python that ignores the hook gets the whole command', async () => {
  const { verdicts, stderr } = await check(
    unittest.testFile('a', [['low', 'assert not code.low(5)']]),
    comparisons('low'),
    '--cmd',
    'python3 -E -m unittest',
  );
  expect(verdicts, stderr).toEqual([expect.stringMatching(/^caught test_00_low /)]);
  expect(stderr).toMatch(/needed the whole command.* ignores PYTHONPATH/);
});

const SITE = {
  'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
`,
  'settings.py': `INSTALLED_APPS = ["shop"]
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
DEFAULT_AUTO_FIELD = "django.db.models.AutoField"
`,
  'shop/__init__.py': '',
  'shop/models.py':
    'from django.db import models\nclass Item(models.Model):\n    low = models.BooleanField()\n',
  'shop/tests.py': `import subject
from django.test import TestCase
from shop.models import Item

class Stock(TestCase):
    @classmethod
    def setUpTestData(cls): Item.objects.create(low=subject.low(5))
    def test_low(self): self.assertFalse(Item.objects.get().low)

class Price(TestCase):
    def test_cheap(self): subject.cheap(5)
`,
};

withDjango('a Django site that tests in parallel gets selections', async () => {
  const source = comparisons('low', 'cheap');
  const command = 'python3 manage.py test shop --parallel 2';
  const { verdicts, stderr } = await check(SITE, source, '--cmd', command);
  expect(verdicts, stderr).toEqual([
    'caught shop/tests.py::Stock::test_low',
    'missed shop/tests.py::Price::test_cheap',
  ]);
});
