// The smallest projects with a known answer: one discount rule, and tests that miss three bugs in it.

export const PYTHON = {
  base: {
    '.gitignore': '__pycache__\n.pytest_cache\n',
    'shop.py': 'def total(price, is_member):\n    return price\n',
    'test_shop.py': `from shop import total

def test_member():
    assert [total(500, True), total(20, True)] == [490, 20]

def test_guest():
    assert total(20, False) == 20
`,
  },
  change: {
    'shop.py': `def total(price, is_member):
    if is_member and price >= 100:
        return price - 10
    return price
`,
  },
  survivors: ['2: is_member -> True', '2: >= -> >', '2: 100 -> 101'],
};

export const NODE = {
  base: {
    'package.json': '{ "scripts": { "test": "node --test" } }\n',
    'shop.js': 'exports.total = (price, isMember) => {\n  return price;\n};\n',
    'shop.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const { total } = require('./shop.js');

test('member', () => assert.deepEqual([total(500, true), total(20, true)], [490, 20]));
test('guest', () => assert.equal(total(20, false), 20));
`,
  },
  change: {
    'shop.js': `exports.total = (price, isMember) => {
  if (isMember && price >= 100) return price - 10;
  return price;
};
`,
  },
  survivors: ['2: isMember -> true', '2: >= -> >', '2: 100 -> 101'],
};

/**
 * A project whose one changed line has one mutant (`<` to `<=`), tested by a bare script that
 * starts in milliseconds. `script` sees `small`, and `mutated`, which is true under the mutant.
 */
export function oneMutant(script, files = {}) {
  const code = (comparison) => `exports.small = function (n, limit) {
  const answer = n ${comparison} limit;
  return answer;
};
`;
  const check = `const fs = require('node:fs');
const { small } = require('../small.js');
const mutated = small(1, 1);
${script}
`;
  return [{ 'small.js': code('>'), 'test/check.js': check, ...files }, { 'small.js': code('<') }];
}

export const CHECK = ['--cmd', 'node test/check.js'];
