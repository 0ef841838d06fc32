// The oldest and the newest version of each fast runner that the manual claims, with a program for it.
const JAVASCRIPT = `function adult(age) { return age >= 18; }
function bulk(count) { return count >= 10; }
function unused(size) { return size >= 3; }
`;
const PYTHON = `def adult(age): return age >= 18
def bulk(count): return count >= 10
def unused(size): return size >= 3
`;

/** Only the first function's boundary is tested. */
export const VERDICTS = 'adult caught, bulk missed, unused unreached';

const CHECKS = `it('adult', () => { assert(code.adult(18)); assert(!code.adult(17)); });
it('bulk', () => { assert(code.bulk(50)); assert(!code.bulk(2)); });
`;
const commonJs = {
  source: { 'code.js': `${JAVASCRIPT}module.exports = { adult, bulk, unused };\n` },
  files: {
    'package.json': '{}',
    'test/code.test.js': `const assert = require('assert');\nconst code = require('../code');\n${CHECKS}`,
  },
};
const pythonTests = (module, base) => `import ${module}
from shop import adult, bulk
class Shop(${module}.${base}):
    def test_adult(self): assert adult(18) and not adult(17)
    def test_bulk(self): assert bulk(50) and not bulk(2)
`;

export const RUNNERS = {
  vitest: {
    registry: 'npm',
    versions: ['vitest@0.34', 'vitest@5'],
    cmd: 'npx vitest run',
    source: { 'code.js': `${JAVASCRIPT}export { adult, bulk, unused };\n` },
    files: {
      'package.json': '{"type":"module"}',
      'code.test.js': `import { assert, it } from 'vitest';\nimport * as code from './code.js';\n${CHECKS}`,
    },
  },
  jest: { registry: 'npm', versions: ['jest@27', 'jest@30'], cmd: 'npx jest', ...commonJs },
  mocha: { registry: 'npm', versions: ['mocha@6', 'mocha@12'], cmd: 'npx mocha', ...commonJs },
  pytest: {
    registry: 'pip',
    versions: ['pytest==7.0.*', 'pytest==9.*'],
    cmd: 'pytest',
    source: { 'shop.py': PYTHON },
    files: { 'test_shop.py': pythonTests('unittest', 'TestCase') },
  },
  django: {
    registry: 'pip',
    versions: ['django==4.2.*', 'django'],
    cmd: 'python manage.py test',
    source: { 'shop.py': PYTHON },
    files: {
      'manage.py': `import os, sys
from django.core.management import execute_from_command_line
os.environ["DJANGO_SETTINGS_MODULE"] = "settings"
execute_from_command_line(sys.argv)
`,
      'settings.py': `SECRET_KEY = "test"
DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:"}}
`,
      'test_shop.py': pythonTests('django.test', 'TestCase'),
    },
  },
};
