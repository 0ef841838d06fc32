import { describe, expect, test } from 'vitest';
import { changedLines } from '../../src/changes/line-map.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { fileOf, summary } from './support.js';
import { EDITS, REFACTORINGS } from './unchanged-examples.js';

/** Plans a change, given the files before and after it. `byLines` withholds the base. */
function planned(before, after, { byLines, ...options } = {}) {
  const files = Object.entries(after).map(([path, text]) =>
    fileOf(path, text, changedLines(before[path] ?? '', text)),
  );
  const bases = Object.entries(before).map(([from, text]) => ({
    from,
    to: from in after ? from : undefined,
    text,
  }));
  return planMutants(files, { bases: byLines ? [] : bases, ...options });
}

const inFile = (extension, text) =>
  typeof text === 'string' ? { [`a.${extension}`]: text } : text;
const originals = ({ mutants }) => [...new Set(mutants.map(({ original }) => original))];

test.each(REFACTORINGS)('%s: %s is left alone', async (extension, _, before, after) => {
  const plan = await planned(inFile(extension, before), inFile(extension, after));
  expect(plan.mutants.map(summary)).toEqual([]);
  expect(plan.notAssessed).toEqual([]);
  expect(plan.unchanged).toBeGreaterThan(0);
});

test.each(EDITS)('%s: %s is mutated', async (extension, _, before, after, asked, spared = []) => {
  const found = originals(await planned(inFile(extension, before), inFile(extension, after)));
  expect(found).toEqual(expect.arrayContaining(asked));
  expect(found.filter((original) => spared.includes(original))).toEqual([]);
});

describe('a reformatted function with one edit', () => {
  const before = { 'a.py': 'def f(a, b):\n    return g(a>7, b*3)\n' };
  const after = { 'a.py': 'def f(a, b):\n    return g(a > 8, b * 3)\n' };

  test('keeps the ids, and lists the rest as unchanged', async () => {
    const plan = await planned(before, after, { explain: true });
    const byLines = await planned(before, after, { byLines: true });
    expect(byLines.mutants).toEqual(expect.arrayContaining(plan.mutants));
    const left = plan.filtered.filter(({ reason }) => reason === 'unchanged');
    expect(left.map(({ original }) => original)).toEqual(['*', '3']);
    expect(plan.unchanged).toBe(2);
  });

  test('is judged by its lines if the base does not parse', async () => {
    const plan = await planned({ 'a.py': `${before['a.py']}def (:\n` }, after);
    expect(originals(plan)).toContain('*');
    expect(plan.unchanged).toBe(0);
  });
});

test('hundreds of reformatted statements and moved functions are matched', async () => {
  const many = (write) => Array.from({ length: 450 }, (_, n) => write(n)).join('');
  const functions = many((n) => `def f${n}(a):\n    a.x${n} = a\n`);
  const plan = await planned(
    { 'a.py': `${functions}${many((n) => `v${n}='a'\n`)}w=7\n` },
    { 'a.py': `${many((n) => `v${n} = "a"\n`)}w = 8\n`, 'b.py': functions },
  );
  expect(originals(plan)).toEqual(['8']);
});
