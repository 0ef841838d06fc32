import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spreadOrder } from '../../src/mutate/sample.ts';

const plans = fc
  .array(
    fc.record({
      file: fc.constantFrom('a', 'b', 'c'),
      line: fc.nat(3),
      operator: fc.constantFrom('x', 'y', 'z'),
    }),
    { size: 'medium' },
  )
  .map((mutants) => mutants.map((mutant, index) => ({ ...mutant, id: String(index) })));

/** No value of `key` comes twice before each has come once. */
function expectSpread(mutants, key) {
  const values = mutants.map((mutant) => mutant[key]);
  const distinct = new Set(values).size;
  expect(new Set(values.slice(0, distinct)).size).toBe(distinct);
}

test('the order is spread over files, then lines, then operators, whatever order it is given', () => {
  fc.assert(
    fc.property(plans, fc.nat(), (mutants, seed) => {
      const order = spreadOrder(mutants, seed);
      expect(order.toSorted((a, b) => a.id - b.id)).toEqual(mutants);
      expect(spreadOrder(mutants.toReversed(), seed)).toEqual(order);
      expectSpread(order, 'file');
      const inFile = order.filter(({ file }) => file === 'a');
      expectSpread(inFile, 'line');
      expectSpread(
        inFile.filter(({ line }) => line === 1),
        'operator',
      );
    }),
    { seed: 1 },
  );
});

test('another seed gives another order', () => {
  const mutants = [...'abcdefgh'].map((id, line) => ({ id, file: 'a', line, operator: 'x' }));
  expect(spreadOrder(mutants, 1)).not.toEqual(spreadOrder(mutants, 2));
});
