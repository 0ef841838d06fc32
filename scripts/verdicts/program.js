// A seeded program with two files of tests, in no particular language.
import { seeded } from '../soak/random.js';
import { javascript, print } from './printers.js';
import { SHAPES } from './shapes.js';

/** The reference for the package that each language supplies. */
export const LEDGER = `const values = {};
exports.keep = (key, value) => (values[key] ??= value);
exports.add = (key, value) => (values[key] = (values[key] ?? 0) + value);
`;

function drawing(random) {
  const { below, pick, oneIn } = random;
  const small = () => 1 + below(5);
  const comparison = (name) => ['infix', name, pick(['<', '<=', '>', '>=']), small()];
  return {
    ...random,
    small,
    value: () => ['infix', 'b', pick(['+', '-', '*']), pick(['a', 'a', small()])],
    condition: () =>
      oneIn(3) ? [pick(['and', 'or']), comparison('a'), comparison('b')] : comparison('a'),
    loosely: (check) => pick([check, check, 'weak', 'none']),
    step: (name, check, a = small(), b = small()) => ({ name, check, a, b }),
  };
}

/** Mixes the lists, and keeps the order within each. */
function interleave(lists, { pick }) {
  const turns = lists.flatMap((list) => list.map(() => list));
  return turns.map(() => pick(lists.filter((list) => list.length > 0)).shift());
}

/** Every shape comes once before any comes again. */
export function drawShapes(seed, count) {
  const random = seeded(`shapes/${seed}`);
  const shapes = [];
  while (shapes.length < count) {
    const singles = Object.keys(SHAPES).map((name) => [name]);
    shapes.push(...interleave(singles, random));
  }
  return shapes.slice(0, count);
}

/** The program's functions, with fresh state. Expected values come from calling them. */
function load(declarations, names) {
  const ledger = {};
  new Function('exports', LEDGER)(ledger);
  const source = print(javascript, ['block', ...declarations]);
  return new Function('ledger', `${source}\nreturn { ${names} };`)(ledger);
}

function testOf({ name, check, a, b }, code, { below }) {
  const [call, result] = [['tested', name, a, b], code[name](a, b)];
  if (check === 'exact') return ['equals', call, result];
  return check === 'weak' ? ['atMost', call, result + below(20)] : ['statement', call];
}

/** `isolatesFiles`: each file of tests gets the program's state afresh. */
export function generate(seed, shapes, isolatesFiles) {
  const draw = drawing(seeded(seed));
  const parts = shapes.map((shape, index) => SHAPES[shape](index, draw));
  const declarations = parts.flatMap((part) => part.declarations);
  const names = declarations
    .filter(([tag]) => tag === 'function' || tag === 'procedure')
    .map(([, name]) => name);

  // Each shape's steps are cut anywhere, so that its state may or may not cross the files.
  const cuts = parts.map(({ steps }) => draw.below(steps.length + 1));
  const steps = {
    one: parts.map((part, index) => part.steps.slice(0, cuts[index])),
    two: parts.map((part, index) => part.steps.slice(cuts[index])),
  };
  const shared = load(declarations, names);
  const testFiles = Object.entries(steps)
    .map(([name, lists]) => {
      const code = isolatesFiles ? load(declarations, names) : shared;
      return { name, tests: interleave(lists, draw).map((step) => testOf(step, code, draw)) };
    })
    .filter(({ tests }) => tests.length > 0);
  return { declarations, names, testFiles };
}
