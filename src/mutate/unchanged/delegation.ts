// A function may hand its work to new helpers that are no exact copy of it, such as a builder.
// Their calls are still mutated, but what they are given, and their names, are no news.
import { callsIn, shapesIn } from './calls.js';
import type { Key } from './keys.js';
import { namesUsedIn } from './renames.js';
import type { Helpers } from './replay.js';
import type { Shape } from './shape.js';
import { partsOf, type Statement, type Unit } from './units.js';

/** The helpers must use this many of the names that the function lost, and half of them. */
const LEAST_TAKEN = 3;

export function delegationFinder(helpers: Helpers, key: Key) {
  const vocabulary = new Map([...helpers].map(([name, units]) => [name, namesUsedIn(units)]));

  /** The parts of `added` that only hand over what `removed` did. */
  return (removed: Statement[], added: Statement[], now: Unit): Shape[] => {
    const calls = callsIn(added).filter(({ name }) => helpers.has(name));
    if (calls.length === 0) return [];
    const before = removed.flatMap(({ shape }) => shapesIn(shape));
    const [left, declared] = [namesUsedIn([now]), before.filter(({ declares }) => declares)];
    const lost = new Set(
      before.flatMap(({ name, text }) => (name && !left.has(text!) ? text! : [])),
    );
    for (const { text } of declared) lost.delete(text!);
    const called = [...new Set(calls.map(({ name }) => vocabulary.get(name)!))];
    const taken = [...lost].filter((name) => called.some((names) => names.has(name)));
    if (taken.length < Math.max(LEAST_TAKEN, lost.size / 2)) return [];

    // A lone literal may mean something else here.
    const known = new Set(before.filter((one) => one.name ?? one.text === undefined).map(key));
    const isKnown = (shape: Shape) => known.has(key(shape));
    const nameOf = (shape: Shape): Shape[] => {
      if (shape.name) return isKnown(shape) || helpers.has(shape.text!) ? [shape] : [];
      const isCall = shape.children.some(({ field }) => field === 'arguments');
      return isCall ? [] : partsOf(shape).flatMap(nameOf);
    };
    const results = [...new Set(calls.map(({ statement }) => statement))].flatMap(({ leaves }) =>
      leaves.filter(({ declares }) => declares),
    );
    return [
      ...results,
      ...calls.flatMap(({ callee, values }) => [
        ...callee.flatMap(nameOf),
        ...values.filter(isKnown),
      ]),
    ];
  };
}
