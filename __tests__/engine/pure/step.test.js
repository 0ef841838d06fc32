import { join } from 'node:path';
import { expect, test } from 'vitest';
import { closestStep } from '../../../src/engine/baseline/step.ts';

const ROOT = join('/', 'c++', 'shop');
const ONCE = { once: () => [] };
const step = (kind, label, more) => ({ kind, label, command: '', cwd: ROOT, ...more });

const testsIn = (directory, more = {}) =>
  step('test', directory, {
    home: { directory: join(ROOT, directory), languages: [more.language ?? 'js'] },
    ...more,
  });

function chosenFor(files, ...steps) {
  const targets = new Map(files.map((file) => [file, { language: file.split('.').pop() }]));
  const mutants = files.map((file) => ({ file }));
  return closestStep(
    { targets, workspace: { root: ROOT }, changedPaths: ['test/unit/a.js'] },
    mutants,
    { steps },
  );
}

test.each([
  ['its own package', ['cart/a.js'], testsIn('cart'), testsIn('stockroom', { fast: ONCE })],
  ['most mutants', ['a/1.js', 'a/2.js', 'stock/3.js'], testsIn('a'), testsIn('stock')],
  ['the innermost package', ['cart/a.js'], testsIn('cart'), testsIn('.', { fast: ONCE })],
  ['its language', ['lib/a.js'], testsIn('web'), testsIn('lib', { language: 'py', fast: ONCE })],
  ['a known runner', ['a.js'], testsIn('web'), step('test', 'unknown', { fast: ONCE })],
  ['a fast path', ['a.js'], testsIn('.', { fast: ONCE }), testsIn('.', { fast: 'it has a pool' })],
  [
    'a changed test',
    ['a.js'],
    testsIn('.', { command: 'mocha "test/unit/**"' }),
    testsIn('.', { command: 'mocha test/e2e' }),
  ],
  ['a fast path, from outside', ['a.js'], testsIn('a', { fast: ONCE }), testsIn('stockroom')],
])('of two test steps, in either order, the choice goes by %s', (_, files, closer, other) => {
  expect(chosenFor(files, closer, other)).toBe(closer);
  expect(chosenFor(files, other, closer)).toBe(closer);
});

test('a step that does not test is never chosen', () => {
  expect(chosenFor(['a.js'], step('build'), step('opaque'))).toBeUndefined();
});
