import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { dialectOf } from '../../src/languages/index.ts';
import { grammarOf } from '../../src/mutate/grammar.ts';
import { claimId } from '../../src/mutate/identity.ts';
import { indexLines } from '../../src/mutate/lines.ts';
import { pauser } from '../../src/system/pause.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { unparsable } from '../../src/mutate/syntax.ts';
import { fileOf, mutantsOf, summary, written } from './support.js';

const SHOP = `def total(price, is_member):
    if is_member and price >= 100: return price - 10
    log(
        price + 1,
    )
    return price + 1
`;
const summaries = async (...given) => (await mutantsOf(...given)).map(summary);

test('a changed line gives its mutants in order of column', async () => {
  const mutants = await mutantsOf('shop.py', SHOP, [2]);
  expect(mutants.map(summary)).toEqual([
    'is_member → True',
    'is_member and price >= 100 → True',
    'is_member and price >= 100 → False',
    'price >= 100 → True',
    '>= → >',
    '100 → 101',
    'price - 10 → None',
    '- → +',
    '10 → 11',
  ]);
  expect(mutants[4]).toMatchObject({
    id: expect.stringMatching(/^[\da-f]{8}$/),
    file: 'shop.py',
    line: 2,
    column: 28,
    endLine: 2,
    endColumn: 30,
    operator: 'comparison',
    function: 'total',
    after: '    if is_member and price > 100: return price - 10',
  });
});

test('a mutant belongs to the line of its own token', async () => {
  expect(await summaries('a.py', 'x = (a\n  + b\n  - c)\n', [2])).toEqual(['+ → -']);
  expect(await summaries('shop.py', SHOP, [4])).toEqual(['+ → -', '1 → 0']);
});

test('wide characters before the token do not shift the edit', async () => {
  const text = 'x = "é日😀", a < b\n';
  expect(written(text, (await mutantsOf('a.py', text))[0])).toBe(text.replace('<', '<='));
});

test('ids and what is shown depend neither on the change, nor on line numbers or endings', async () => {
  const all = await mutantsOf('shop.py', SHOP);
  const facts = ({ id, original, before, after, column }) => ({
    id,
    original,
    before,
    after,
    column,
  });
  const numbers = fc.subarray([1, 2, 3, 4, 5, 6]);
  await fc.assert(
    fc.asyncProperty(
      numbers,
      fc.nat(3),
      fc.constantFrom('\n', '\r\n'),
      async (lines, shift, eol) => {
        const text = ('x = 1 + y\n'.repeat(shift) + SHOP).replaceAll('\n', eol);
        const mutants = await mutantsOf(
          'shop.py',
          text,
          lines.map((line) => line + shift),
        );
        expect(mutants.map(facts)).toEqual(
          all.filter(({ line }) => lines.includes(line)).map(facts),
        );
        for (const mutant of mutants) {
          expect(written(text, mutant).match(/\r?\n/g)).toEqual(text.match(/\r?\n/g));
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('an id that is taken gives way to another', () => {
  const taken = new Set();
  expect(claimId('0000aaaa', taken)).toBe('0000aaaa');
  expect(claimId('0000aaaa', taken)).toMatch(/^(?!0000aaaa)[\da-f]{8}$/);
});

test.each([
  ['a.py', 'class A:\n  def m(self):\n    def inner(): x = 1', 'A.m.inner'],
  ['a.js', 'class A { m() { const inner = () => { x = a.map(() => { y = 1 }) } } }', 'A.m.inner'],
  ['a.go', 'package p\nfunc (a *A[T]) M() { _ = func() { x = 1 } }', 'A.M'],
  ['a.js', 'x = 1', ''],
])('%s names the enclosing function', async (path, text, name) => {
  expect((await mutantsOf(path, text)).map((mutant) => mutant.function)).toEqual([name]);
});

test.each([
  ['a.py', 'x = 1  # bugbait: ignore', ''],
  ['a.py', 'x = 1  # noqa # teeth: ignore - tuned by hand\r\n', 'tuned by hand'],
  ['a.js', 'x = 1 /* wouldcatch: ignore legacy */', 'legacy'],
  ['a.go', 'package p\nvar x = 1 //bugbait:ignore: why', 'why'],
  ['a.py', 'x = 1, "# bugbait: ignore"', undefined],
  ['a.py', 'x = 1  # bugbait: ignored', undefined],
  ['a.py', '# bugbait: ignore\nx = 1', undefined],
])('waiver in %s %j', async (path, text, reason) => {
  expect((await mutantsOf(path, text)).map(({ waiver }) => waiver)).toEqual([reason]);
});

describe('only code that runs is mutated', () => {
  test.each([
    [
      'a.ts',
      'type A = 1 | -2 | true; declare const d = 1; let m: Map<string, 3> = f<4>(x as 5)',
      [],
    ],
    ['a.jsx', 'x = <a b="1">2 + 3 {c && <d />}</a>', ['c → true']],
    ['a.tsx', 'x = <A<1> b={2} />', ['2 → 3']],
    ['a.py', 'def f(a: A[1] = 2) -> B[3 + 4]: pass', ['2 → 3']],
    ['a.py', 'class T(unittest.TestCase):\n  def test(self): f(1)', []],
    ['a.py', '@pytest.fixture\ndef one(): return 1', []],
    ['a.ts', 'if (import.meta.vitest) { it("a", () => f(1)) }', []],
  ])('%s %j', async (path, text, expected) => {
    expect(await summaries(path, text)).toEqual(expected);
  });
});

test('two operators that make the same mutant list it once', async () => {
  expect(await summaries('a.go', 'package p\nfunc f() int { return 1 }')).toEqual(['1 → 0']);
});

test('a region that does not parse is named, and the rest is mutated', async () => {
  const text = 'a = 1;\nb = 2 @@ 3;\nc = 4;\n';
  const { mutants, notAssessed } = await planMutants([fileOf('a.js', text)]);
  expect(mutants.map(({ line }) => line)).toEqual([1, 3]);
  expect(notAssessed).toEqual([
    { file: 'a.js', line: 2, cause: expect.stringContaining('syntax') },
  ]);
  expect((await planMutants([fileOf('a.js', text, [3])])).notAssessed).toEqual([]);
});

test('an edit that breaks the syntax is picked out of its batch', async () => {
  const edits = ['1', '(', '2', '3'].map((text, line) => ({
    written: { start: line * 7 + 4, end: line * 7 + 5, text },
  }));
  const grammar = await grammarOf(dialectOf('a.js'));
  const text = 'a = b;\n'.repeat(4);
  const broken = await grammar.withTreeAsync(text, (root) =>
    unparsable(grammar, { root, text, lines: indexLines(text) }, 0, edits, pauser()),
  );
  expect([...broken]).toEqual([edits[1]]);
});

test('a line alone gives the ids that it has in the whole file, where names repeat', async () => {
  const text = 'x = 5\ndef f(): g(5)\ndef h(): g(5)\ny = 5\ndef f(a=5):\n  def i(): g(5)\n  g(5)\n';
  const alone = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7].map((line) => mutantsOf('a.py', text, [line])),
  );
  expect(alone.flat()).toEqual(await mutantsOf('a.py', text));
});

test.each([
  ['a.py', '', '#'],
  ['a.ts', '', '//'],
  ['a.go', 'package p\nvar ', '//'],
])('the end of a large %s is mutated', async (path, head, comment) => {
  const text = `${comment} ${'é'.repeat(70)}\n`.repeat(2000) + `${head}x = 7\n`;
  expect(written(text, (await mutantsOf(path, text))[0])).toBe(text.replace('7', '8'));
});

test('what is past a limit or has no grammar is not assessed, in order of file', async () => {
  const { mutants, notAssessed } = await planMutants([
    fileOf('d.js', `x = a${'\n+ b'.repeat(5000)}`),
    fileOf('c.scala', 'val x = 1'),
    fileOf('b.js', `a = 1\nb = [${'1,'.repeat(1000)}]`),
    fileOf('a.py', 'x = 1\n'.repeat(200_000)),
  ]);
  expect(mutants).toMatchObject([{ file: 'b.js', line: 1 }]);
  expect(notAssessed).toEqual([
    { file: 'a.py', cause: 'file longer than 1,000,000 characters' },
    { file: 'b.js', line: 2, cause: 'line longer than 2000 characters' },
    { file: 'c.scala', cause: 'no grammar for this language' },
    { file: 'd.js', cause: 'syntax nested more than 500 levels deep' },
  ]);
});

test('TypeScript keeps a `?.` after an index, which its checker may demand', async () => {
  const mutated = async (path) => {
    const source = { path, text: 'export const name = (rows, at) => rows[at]?.name;\n' };
    const { mutants } = await planMutants([{ source, lines: 'all' }], { operators: ['logic'] });
    return mutants.map(({ original }) => original);
  };
  expect([await mutated('a.js'), await mutated('a.ts')]).toEqual([['?.'], []]);
});
