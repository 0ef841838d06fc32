// One small project for each runner. A test is `[name, expression]`, and passes if that is true.
const each = (tests, spell) => tests.map(([name, check]) => spell(name, check)).join('');

const python = {
  source: (refund) => ({
    'post.py': `def fee(w):\n    return w * 3\n\n\ndef refund(paid):\n    return paid - ${refund}\n\n\ndef tip(n):\n    return n + n\n`,
  }),
};

const javascript = (manifest, declare = (name) => `exports.${name} =`) => ({
  files: { 'package.json': JSON.stringify(manifest) },
  source: (refund) => ({
    'post.js': `${declare('fee')} (w) => w * 3;\n${declare('refund')} (paid) => paid - ${refund};\n${declare('tip')} (n) => n + n;\n`,
  }),
});
const REQUIRES = `const assert = require('node:assert');\nconst { fee, refund, tip } = require('../post.js');\n`;
const calls = (head, it) => (tests) =>
  head + each(tests, (name, check) => `${it}('${name}', () => {\n  assert.ok(${check});\n});\n`);

const rust = (refund) =>
  `pub fn fee(w: i32) -> i32 {\n    w * 3\n}\npub fn refund(paid: i32) -> i32 {\n    paid - ${refund}\n}\npub fn tip(n: i32) -> i32 {\n    n + n\n}\n`;

export const PROJECTS = {
  pytest: {
    ...python,
    needs: 'python3 -m pytest --version',
    cmd: 'python3 -m pytest',
    path: 'test_post.py',
    tests: (tests) =>
      `from post import *\n${each(tests, (name, check) => `\n\ndef test_${name}():\n    assert ${check}\n`)}`,
  },
  unittest: {
    ...python,
    needs: 'python3 --version',
    cmd: 'python3 -m unittest',
    path: 'test_post.py',
    tests: (tests) =>
      `import unittest\nfrom post import *\n\nclass Post(unittest.TestCase):\n${each(tests, (name, check) => `    def test_${name}(self):\n        self.assertTrue(${check})\n`)}`,
  },
  'node:test': {
    ...javascript({}),
    cmd: 'node --test',
    path: 'test/post.test.js',
    tests: calls(`const { test } = require('node:test');\n${REQUIRES}`, 'test'),
  },
  mocha: {
    ...javascript({}),
    linked: 'mocha',
    cmd: 'node_modules/.bin/mocha',
    path: 'test/post.js',
    tests: calls(REQUIRES, 'it'),
  },
  jest: {
    ...javascript({ jest: { transform: {} } }),
    linked: 'jest',
    cmd: 'node_modules/.bin/jest',
    path: 'test/post.test.js',
    tests: calls(REQUIRES, 'test'),
  },
  vitest: {
    ...javascript({ type: 'module' }, (name) => `export const ${name} =`),
    linked: 'vitest',
    cmd: 'node_modules/.bin/vitest run',
    path: 'test/post.test.js',
    tests: calls(
      `import assert from 'node:assert';\nimport { test } from 'vitest';\nimport { fee, refund, tip } from '../post.js';\n`,
      'test',
    ),
  },
  go: {
    needs: 'go version',
    cmd: 'go test -vet=off ./...',
    files: { 'go.mod': 'module example.test/post\n\ngo 1.21\n' },
    source: (refund) => ({
      'post.go': `package post\n\nfunc fee(w int) int { return w * 3 }\n\nfunc refund(paid int) int { return paid - ${refund} }\n\nfunc tip(n int) int { return n + n }\n`,
    }),
    path: 'post_test.go',
    tests: (tests) =>
      `package post\n\nimport "testing"\n${each(tests, (name, check) => `\nfunc Test_${name}(t *testing.T) {\n\tif !(${check}) {\n\t\tt.Fail()\n\t}\n}\n`)}`,
  },
  cargo: {
    needs: 'cargo --version',
    cmd: 'cargo test --offline --lib',
    files: { 'Cargo.toml': '[package]\nname = "post"\nversion = "0.1.0"\nedition = "2021"\n' },
    source: () => ({}),
    path: 'src/lib.rs',
    tests: (tests, refund) =>
      `${rust(refund)}\n#[cfg(test)]\nmod tests {\n    use super::*;\n${each(tests, (name, check) => `    #[test]\n    fn ${name}() {\n        assert!(${check});\n    }\n`)}}\n`,
  },
};
