// A project for each fast runner. `source` gives the changed file, `testFile` a file of
// `[name, body]` tests, and `files` the rest. `share` is the runner's part of a large soak, in
// which cheap runners do the most. `needs` succeeds where the toolchain is installed.
import { go, javascript, print, python, rust } from './printers.js';
import { generate, LEDGER } from './program.js';

const each = (tests, spell) => tests.map(([name, body]) => spell(name, body)).join('');

const inPython = {
  printer: python,
  source: (text) => ({ 'subject.py': `import ledger\n\n${text}\n` }),
  files: () => ({
    'ledger.py': `values = {}
def keep(key, value):
    return values.setdefault(key, value)
def add(key, value):
    values[key] = values.get(key, 0) + value
    return values[key]
`,
  }),
};

const inJavascript = (manifest) => ({
  printer: javascript,
  needs: 'node --version',
  source: (text, names) => ({
    'subject.js': `const ledger = require('ledger');\n\n${text}\n\nmodule.exports = { ${names} };\n`,
  }),
  files: () => ({
    'package.json': JSON.stringify(manifest),
    'node_modules/ledger/package.json': '{ "name": "ledger" }',
    'node_modules/ledger/index.js': LEDGER,
  }),
});
const requires = (path) =>
  `const assert = require('node:assert');\nconst code = require('${path}');\n`;
const calls = (it, tests) => each(tests, (name, body) => `${it}('${name}', () => { ${body} });\n`);

export const RUNNERS = {
  unittest: {
    ...inPython,
    share: 1,
    needs: 'python3 --version',
    cmd: 'python3 -m unittest',
    testFile: (file, tests) => ({
      [`test_${file}.py`]:
        'import unittest\nimport subject as code\n\nclass Test(unittest.TestCase):\n' +
        each(tests, (name, body) => `    def test_${name}(self):\n        ${body}\n`),
    }),
  },
  pytest: {
    ...inPython,
    share: 0.05,
    needs: 'python3 -m pytest --version',
    cmd: 'python3 -m pytest',
    testFile: (file, tests) => ({
      [`test_${file}.py`]:
        'import subject as code\n' +
        each(tests, (name, body) => `\ndef test_${name}():\n    ${body}\n`),
    }),
  },
  mocha: {
    ...inJavascript({}),
    share: 0.07,
    linked: 'mocha',
    cmd: 'node_modules/.bin/mocha',
    testFile: (file, tests) => ({
      [`test/${file}.js`]: requires('../subject.js') + calls('it', tests),
    }),
  },
  'node-test': {
    ...inJavascript({}),
    share: 0,
    isolatesFiles: true,
    cmd: 'node --test',
    testFile: (file, tests) => ({
      [`${file}.test.js`]: `const { test } = require('node:test');\n${requires('./subject.js')}${calls('test', tests)}`,
    }),
  },
  jest: {
    ...inJavascript({ jest: { transform: {} } }),
    share: 0,
    isolatesFiles: true,
    linked: 'jest',
    cmd: 'node_modules/.bin/jest --runInBand',
    testFile: (file, tests) => ({
      [`${file}.test.js`]: requires('./subject.js') + calls('test', tests),
    }),
  },
  vitest: {
    ...inJavascript({ type: 'module' }),
    share: 0,
    isolatesFiles: true,
    linked: 'vitest',
    cmd: 'node_modules/.bin/vitest run',
    source: (text, names) => ({
      'subject.js': `import ledger from 'ledger';\n\n${text}\n\nexport { ${names} };\n`,
    }),
    testFile: (file, tests) => ({
      [`${file}.test.js`]: `import assert from 'node:assert';
import { test } from 'vitest';
import * as code from './subject.js';
${calls('test', tests)}`,
    }),
  },
  go: {
    printer: go,
    share: 0,
    needs: 'go version',
    cmd: 'go test -vet=off .',
    source: (text) => ({
      'subject.go': `package subject\n\nimport "subject/ledger"\n\nvar _ = ledger.Add\n\n${text}\n`,
    }),
    testFile: (file, tests) => ({
      [`${file}_test.go`]:
        'package subject\n\nimport "testing"\n' +
        each(tests, (name, body) => `\nfunc Test_${name}(t *testing.T) {\n${body}\n}\n`),
    }),
    files: () => ({
      'go.mod': 'module subject\n\ngo 1.21\n',
      'ledger/ledger.go': `package ledger

var values = map[string]int{}

func Keep(key string, value int) int {
	if _, found := values[key]; !found {
		values[key] = value
	}
	return values[key]
}

func Add(key string, value int) int {
	values[key] += value
	return values[key]
}
`,
    }),
  },
  cargo: {
    printer: rust,
    share: 0,
    needs: 'cargo --version',
    cmd: 'cargo test -- --test-threads=1',
    source: (text) => ({
      'src/lib.rs': `#![allow(warnings)]
use std::collections::BTreeMap;
use std::sync::{LazyLock, Mutex};
mod ledger;

${text}
`,
    }),
    testFile: (file, tests) => ({
      [`tests/suite/${file}.rs`]: each(
        tests,
        (name, body) => `#[test]\nfn ${name}() { ${body} }\n`,
      ),
    }),
    // One test binary, since linking is most of the cost.
    files: (testFiles) => ({
      'Cargo.toml': `[package]\nname = "subject"\nversion = "0.1.0"\nedition = "2021"
[lib]\ntest = false\ndoctest = false
[profile.dev]\ndebug = false
`,
      'tests/suite/main.rs': testFiles.map(({ name }) => `mod ${name};\n`).join(''),
      'src/ledger.rs': `use std::{collections::BTreeMap, sync::Mutex};
static VALUES: Mutex<BTreeMap<&str, i64>> = Mutex::new(BTreeMap::new());
pub fn keep(key: &'static str, value: i64) -> i64 {
    *VALUES.lock().unwrap().entry(key).or_insert(value)
}
pub fn add(key: &'static str, value: i64) -> i64 {
    *VALUES.lock().unwrap().entry(key).and_modify(|sum| *sum += value).or_insert(value)
}
`,
    }),
  },
};

/** The files of a generated project: `base` is committed, and `change` is written on top. */
export function projectFor(runner, seed, shapes) {
  const { printer, isolatesFiles, cmd, linked } = runner;
  const { declarations, names, testFiles } = generate(seed, shapes, isolatesFiles);
  // Some runners sort tests by name.
  const named = (file) => (test, index) => [
    `${file}_${String(index).padStart(3, '0')}`,
    print(printer, test),
  ];
  const base = Object.assign(
    { '.gitignore': 'node_modules\n__pycache__\n.pytest_cache\ntarget\nCargo.lock\n' },
    runner.files(testFiles),
    ...testFiles.map(({ name, tests }) => runner.testFile(name, tests.map(named(name)))),
  );
  const text = declarations.map((tree) => print(printer, tree)).join('\n\n');
  return { base, change: runner.source(text, names.join(', ')), cmd, linked };
}
