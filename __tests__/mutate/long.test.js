import { describe, expect, test } from 'vitest';
import { dialectOf } from '../../src/languages/index.ts';
import { groupsOf } from '../../src/model/group-by.ts';
import { grammarOf } from '../../src/mutate/grammar.ts';
import { matchesByBand } from '../../src/mutate/matches.ts';
import { planMutants } from '../../src/mutate/plan.ts';
import { targetFor } from '../../src/mutate/target.ts';
import { CHAINS, SHAPES } from './long-shapes.js';
import { fileOf, mutantsOf, summary } from './support.js';

/** Plans a file, and writes its probes and switches as the engine would. */
async function prepare(path, text) {
  const file = fileOf(path, text);
  const { mutants } = await planMutants([file]);
  let key = 0;
  const sites = groupsOf(
    mutants.filter(({ site }) => site),
    ({ site }) => `${site.start} ${site.end}`,
  ).map((group) => ({
    site: group[0].site,
    key: (key += 1),
    mutants: group.map((mutant) => ({ mutant, key: (key += 1) })),
  }));
  const target = await targetFor(file.source);
  target.probed({ folder: '/probes', probes: sites, loadKey: 0 });
  return { mutants, switched: target.switched?.({ folder: '/probes', sites, loadKey: 0 }) };
}

/** How often `work` asks a node for its kind, its text or its neighbours. */
async function countQuestions(path, work) {
  const grammar = await grammarOf(dialectOf(path));
  const prototype = grammar.withTree('', Object.getPrototypeOf);
  const originals = Object.getOwnPropertyDescriptors(prototype);
  let count = 0;
  for (const name of ['typeId', 'text', 'isExtra', 'isNamed', 'endIndex', 'parent']) {
    Object.defineProperty(prototype, name, {
      get() {
        count += 1;
        return originals[name].get.call(this);
      },
    });
  }
  await work().finally(() => Object.defineProperties(prototype, originals));
  return count;
}

describe.each(Object.entries(SHAPES))('a long .%s file', (extension, shapes) => {
  const path = `long.${extension}`;
  const names = Object.keys(shapes);

  test.each(names.filter((name) => !CHAINS.includes(name)))(
    'of %s takes work in step with its length',
    async (name) => {
      const cost = (n) => countQuestions(path, () => prepare(path, shapes[name](n)));
      const [short, long] = [await cost(25), await cost(100)];
      expect(long / short).toBeGreaterThan(1);
      // Four times the entries, and a little for binary searches.
      expect(long / short).toBeLessThan(5.5);
    },
  );

  test.each(names.filter((name) => CHAINS.includes(name)))(
    'of %s has the same matches in bands as whole',
    async (name) => {
      const { query, withTree } = await grammarOf(dialectOf(path));
      const keys = (matches) =>
        matches.map((one) => [one.patternIndex, ...one.captures.map(({ node }) => node.id)].join());
      withTree(shapes[name](100), (root) => {
        const bands = [...matchesByBand(root, query)];
        expect(bands.length).toBeGreaterThan(1);
        expect(keys(bands.flat()).sort()).toEqual(keys(query.matches(root)).sort());
      });
    },
  );
});

test('one changed line in a list of 50,000 gives its mutant', async () => {
  const mutants = await mutantsOf('rates.py', SHAPES.py.list(50_000), [50_000]);
  expect(mutants.map(summary)).toEqual(['50000 → 50001']);
});

test('a spelled-out number has one mutant, in brackets or not', async () => {
  const mutants = await mutantsOf('a.py', 'a = (40 * 1000)\nb = 2 * (3 + 4) * 5\n');
  expect(mutants.map(summary)).toEqual(['40 → 41', '2 → 3']);
});

test('a long table in one statement is copied for only some of its mutants', async () => {
  const { mutants, switched } = await prepare('rates.go', SHAPES.go.list(2000));
  expect(mutants).toHaveLength(2000);
  expect(switched.switches.size).toBeGreaterThan(50);
  expect(switched.text.length).toBeLessThan(1_100_000);
});

test('steps between nodes agree with a cursor, even round a node without text', async () => {
  const { withTree } = await grammarOf(dialectOf('a.c'));
  withTree('int f(int x) { /* a */ g(x, 1) return (x + 2; }\nint y\n', (root) => {
    expect(root.toString()).toMatch(/MISSING/);
    expect(root.parent).toBeNull();
    const cursor = root.walk();
    function visit(parent) {
      if (!cursor.gotoFirstChild()) return;
      const nodes = [];
      do {
        nodes.push(cursor.currentNode);
        visit(cursor.currentNode);
      } while (cursor.gotoNextSibling());
      cursor.gotoParent();
      for (const [index, node] of nodes.entries()) {
        const named = nodes.slice(index + 1).find(({ isNamed }) => isNamed);
        const ids = (steps) => steps.map((step) => step?.id);
        expect(ids([node.parent, node.previousSibling, node.nextNamedSibling])).toEqual(
          ids([parent, nodes[index - 1], named]),
        );
      }
    }
    visit(root);
    cursor.delete();
  });
});

test('planning gives way within one file, and stops once aborted', async () => {
  await grammarOf(dialectOf('a.py'));
  const controller = new AbortController();
  // With the grammar loaded, nothing but a pause lets this run.
  setImmediate(() => controller.abort(new Error('enough')));
  const planning = planMutants([fileOf('a.py', SHAPES.py.guards(20_000))], controller);
  await expect(planning).rejects.toThrow('enough');
});
