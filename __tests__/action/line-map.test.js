import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changedLines, mapLines } from '../../src/changes/line-map.ts';

test('every line that both files have maps there and back, whatever the line endings', () => {
  const sides = fc.array(fc.constantFrom('both', 'head', 'workspace'), { maxLength: 40 });
  const property = fc.property(sides, fc.constantFrom('\n', '\r\n'), (kinds, ending) => {
    const lines = kinds.map((kind, index) => `${kind} ${index}`);
    const head = lines.filter((line) => !line.startsWith('workspace'));
    const workspace = lines.filter((line) => !line.startsWith('head'));
    const map = mapLines(head.join('\n'), workspace.join(ending));
    head.forEach((line, index) => {
      const there = workspace.indexOf(line) + 1 || undefined;
      expect(map.toWorkspace(index + 1)).toBe(there);
      if (there) expect(map.toHead(there)).toBe(index + 1);
    });
  });
  fc.assert(property, { seed: 1 });
});

test('follows a line that the base moved a block past', () => {
  expect(mapLines('a\nb\nc\nnew\n', 'new\na\nb\nc\n').toWorkspace(4)).toBe(1);
});

test('a line that only the workspace has goes to the shared line above', () => {
  const map = mapLines('a\nb\nc\n', 'top\na\nb\nextra\nc\n');
  expect([1, 4].map(map.toHead)).toEqual([1, 2]);
});

test('changed lines are those added or edited, repeats included', () => {
  expect([...changedLines('a\nb\nc\n', 'a\nB\nc\nc')]).toEqual([2, 4]);
  expect([...changedLines('', 'a\nb\n')]).toEqual([1, 2]);
});
