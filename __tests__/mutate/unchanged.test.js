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

test('a new function with no finer mutant still loses its body', async () => {
  const old = 'import os\n';
  const text = `${old}def f(a):\n    b = a.c\n    d = b.e\n`;
  const { mutants } = await planned({ 'a.py': old }, { 'a.py': text });
  expect(mutants.map(({ operator }) => operator)).toEqual(['body']);
});

test('a step that goes from one callback to the next is mutated', async () => {
  const plan = await planned(
    { 'a.js': 'job.then(() => { a(); b(); }, () => { c(); });\n' },
    { 'a.js': 'job.then(() => { a(); }, () => { b(); c(); });\n' },
  );
  expect(originals(plan)).toContain('b()');
  expect(originals(plan)).not.toContain('c()');
});

test('a call may name the new home of its function, but no other', async () => {
  const save = 'def save(a):\n    a.write(a.rows, a.size, 7)\n';
  const documented = save.replace('save(a):', 'put(a):\n    "Stores it."');
  const calling = (name) => `def f(a):\n    ${name}(a)\n`;
  const asked = async (name) =>
    originals(
      await planned(
        { 'a.py': save + calling('save') },
        { 'a.py': calling(name), 'store.py': documented },
      ),
    );
  expect(await asked('store.put')).toEqual([]);
  expect(await asked('backup.put')).toEqual(['backup.put(a)']);
});

test('an expression may be given a name, but not leave its loop', async () => {
  const loop = 'for a in rows:\n';
  const asked = async (text) =>
    originals(await planned({ 'a.py': `${loop}    send(a, b.size * 7)\n` }, { 'a.py': text }));
  expect(await asked(`${loop}    n = b.size * 7\n    send(a, n)\n`)).toEqual(['send(a, n)']);
  expect(await asked(`n = b.size * 7\n${loop}    send(a, n)\n`)).toContain('*');
});

test('a very short function under another name in another file is new', async () => {
  const plan = await planned(
    { 'a.py': 'def adult(age):\n    return age > 17\n' },
    { 'b.py': 'def late(hour):\n    return hour > 17\n' },
  );
  expect(originals(plan)).toContain('>');
});
