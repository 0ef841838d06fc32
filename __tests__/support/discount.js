// One small pull request in three languages: it adds a members' discount with three weak tests.

const WEAK = [
  [200, true, 190],
  [50, true, 50],
  [50, false, 50],
];
const THOROUGH = [...WEAK, [100, true, 90], [200, false, 200]];

/** `line` is the new condition's. The files of `moved` are the base's, with lines added above it. */
function sample({ file, line, survivors, source, rule, header, testFile, tests, others = {} }) {
  return {
    file,
    line,
    survivors,
    base: { ...others, [file]: source('') },
    moved: { [file]: header + source('') },
    weak: { [file]: source(rule), [testFile]: tests(WEAK) },
    thorough: { [testFile]: tests(THOROUGH) },
  };
}

export const python = sample({
  file: 'shop.py',
  line: 5,
  survivors: ['is_member -> True', '>= -> >', '100 -> 101'],
  source: (rule) => `"""Prices."""\n\n\ndef total(price, is_member):\n${rule}    return price\n`,
  rule: '    if is_member and price >= 100:\n        return price - 10\n',
  header: '# Three\n# new\n# lines.\n',
  testFile: 'test_shop.py',
  tests: (cases) =>
    `from shop import total\n\n\ndef test_total():\n${cases
      .map(
        ([price, member, due]) =>
          `    assert total(${price}, ${member ? 'True' : 'False'}) == ${due}\n`,
      )
      .join('')}`,
});

export const javascript = sample({
  file: 'shop.js',
  line: 4,
  survivors: ['isMember -> true', '>= -> >', '100 -> 101'],
  source: (rule) =>
    `// Prices.\n\nexport function total(price, isMember) {\n${rule}  return price;\n}\n`,
  rule: '  if (isMember && price >= 100) return price - 10;\n',
  header: '// Three\n// new\n// lines.\n',
  testFile: 'shop.test.js',
  tests: (cases) => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { total } from './shop.js';

test('total', () => {
${cases.map(([price, member, due]) => `  assert.equal(total(${price}, ${member}), ${due});`).join('\n')}
});
`,
  others: { 'package.json': '{ "type": "module", "scripts": { "test": "node --test" } }\n' },
});

export const go = sample({
  file: 'shop.go',
  line: 4,
  survivors: ['isMember -> true', '>= -> >', '100 -> 101'],
  source: (rule) =>
    `package shop\n\nfunc Total(price int, isMember bool) int {\n${rule}\treturn price\n}\n`,
  rule: '\tif isMember && price >= 100 {\n\t\treturn price - 10\n\t}\n',
  header: '// Three\n// new\n// lines.\n',
  testFile: 'shop_test.go',
  tests: (cases) =>
    `package shop\n\nimport "testing"\n\nfunc TestTotal(t *testing.T) {\n${cases
      .map(
        ([price, member, due]) =>
          `\tif Total(${price}, ${member}) != ${due} {\n\t\tt.Fail()\n\t}\n`,
      )
      .join('')}}\n`,
  others: { 'go.mod': 'module example.invalid/shop\n\ngo 1.19\n' },
});
