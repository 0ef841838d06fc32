import { describe, expect, test } from 'vitest';
import { applyExcuses } from '../../src/model/excuse.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf, mutantsOf } from './support.js';

const linesWhere = (mutants, fits) => [...new Set(mutants.filter(fits).map(({ line }) => line))];
const isWaived = ({ waiver }) => waiver !== undefined;

describe('a waiver with operators', () => {
  test.each([
    ['ok = n >= 20  # bugbait: ignore[comparison] why\n'],
    ['# bugbait: ignore-next-line[ Comparison ]: why\nok = n >= 20\n'],
    ['# bugbait: ignore-start[comparison, logic] why\nok = n >= 20\n# bugbait: ignore-end\n'],
  ])('leaves the other mutants: %s', async (text) => {
    const mutants = await mutantsOf('a.py', text);
    expect(mutants.map(({ operator, waiver }) => [operator, waiver])).toEqual([
      ['comparison', 'why'],
      ['constant', undefined],
    ]);
  });

  test.each(['[comparsion]', '[]', '[comparison'])(
    '%s waives nothing, and is named',
    async (list) => {
      const plan = await planMutants([fileOf('a.py', `ok = n >= 20  # bugbait: ignore${list}\n`)]);
      expect(plan.mutants.filter(isWaived)).toEqual([]);
      expect(plan.notes).toEqual([expect.stringMatching(/^a\.py:1: .*comparison, arithmetic/)]);
    },
  );

  test('can be pasted after another', async () => {
    const text = 'ok = n >= 20  # bugbait: ignore[comparison] a  # bugbait: ignore[constant] b\n';
    expect((await mutantsOf('a.py', text)).map(({ waiver }) => waiver)).toEqual(['a', 'b']);
  });

  test('is new only where the change wrote it', async () => {
    const text = '# bugbait: ignore-next-line\nlimit = 20\n';
    expect((await mutantsOf('a.py', text, [1, 2]))[0].newWaiver).toBe(true);
    expect((await mutantsOf('a.py', text, [2]))[0].newWaiver).toBeUndefined();
  });
});

test.each([
  ['a.py', 'a = 2  # pragma: no mutate\nb = 3\n', [1]],
  ['a.py', '# pragma: no mutate start\na = 2\n# pragma: no mutate end\nb = 3\n', [2]],
  ['a.py', 'def f():  # pragma: no mutate block\n    return 2\nb = 3\n', [2]],
  ['a.py', 'a = len("# pragma: no mutate") + 2\n', []],
  ['a.js', '// Stryker disable next-line all: why\na = 2;\nb = 3;\n', [2]],
  ['a.js', '// Stryker disable all\na = 2;\n// Stryker restore all\nb = 3;\n', [2]],
  ['a.js', '// Stryker disable EqualityOperator\na = x < y;\nb = x * y;\n', [2]],
  ['A.cs', 'class A {\n// Stryker disable once all\nint a = 2;\nint b = 3;\n}\n', [3]],
  [
    'a.rs',
    '#[cfg_attr(test, mutants::skip)]\n#[inline]\nfn a() -> u8 { 2 }\nfn b() -> u8 { 3 }\n',
    [3],
  ],
  ['A.java', 'class A {\n@DoNotMutate\nint a() { return 2; }\nint b() { return 3; }\n}\n', [3]],
  ['a.php', '<?php\n/** @infection-ignore-all */\nfunction a() { return 2; }\n$b = 3;\n', [3]],
  ['a.rb', '# mutant:disable\ndef a\n  2\nend\nb = 3\n', [3]],
])("another tool's waiver holds in %s: %j", async (path, text, lines) => {
  const mutants = await mutantsOf(path, text);
  expect(linesWhere(mutants, isWaived)).toEqual(lines);
  expect(mutants.every(isWaived)).toBe(false);
});

test.each([
  ['a.py', 'if a:  # pragma: no cover\n    b = 2\nelse:\n    b = 3\n', [1, 2]],
  ['a.py', 'if a:\n    b = 2\nelse:  # pragma: no cover\n    b = 3\n', [4]],
  ['a.py', 'def f(\n    a,\n):  # pragma: no cover\n    return 2\nb = 3\n', [4]],
  ['a.py', 'if a:\n    raise Odd(a)  # pragma: no cover\nb = 3\n', [1, 2]],
  ['a.js', '/* istanbul ignore next */\nfunction f() {\n  return 2;\n}\nb = 3;\n', [3]],
  ['a.js', '/* istanbul ignore else */\nif (a)\n  b = 2;\nelse\n  b = 3;\n', [5]],
  ['a.ts', '/* c8 ignore next 2 */\na = 2;\nb = 3;\nc = 4;\n', [2, 3]],
  ['a.ts', '/* v8 ignore start */\na = 2;\n/* v8 ignore stop */\nb = 3;\n', [2]],
  ['a.rb', '# :nocov:\na = 2\n# :nocov:\nb = 3\n', [2]],
  ['a.c', 'int a = 2; // LCOV_EXCL_LINE\nint b = 3;\n', [1]],
  [
    'A.cs',
    'class A {\n[ExcludeFromCodeCoverage]\nint A1() { return 2; }\nint B() { return 3; }\n}\n',
    [3],
  ],
  [
    'a.php',
    '<?php\n// @codeCoverageIgnoreStart\n$a = 2;\n// @codeCoverageIgnoreEnd\n$b = 3;\n',
    [3],
  ],
])('what coverage leaves out may go unreached in %s: %j', async (path, text, lines) => {
  const mutants = await mutantsOf(path, text);
  expect(linesWhere(mutants, ({ excuse }) => excuse?.unreached)).toEqual(lines);
  expect(mutants.filter(isWaived)).toEqual([]);
});

test.each([
  ['unreached', 'ignored'],
  ['caught', 'missed'],
])('where an excluded branch is %s, a survivor in its condition is %s', async (body, expected) => {
  const mutants = await mutantsOf('a.py', 'if a > 2:  # pragma: no cover\n    b = 2\n');
  const rows = mutants.map((one) => ({ ...one, status: one.line === 1 ? 'missed' : body }));
  const boundary = applyExcuses(rows).find(({ operator }) => operator === 'comparison');
  expect(boundary.status).toBe(expected);
});
