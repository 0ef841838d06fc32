import { conditionForm } from './respelling.js';
import type { Shape } from './shape.js';
import { partsOf } from './units.js';

/** Equal for equal code. The statements inside a shape do not count. */
export type Key = (shape: Shape) => number;

/** The keys of the expressions that variables stand for. */
export type Aliases = ReadonlyMap<string, number>;

/** Makes keys that can be compared with each other. `spell` says what a name counts as. */
export type Keys = (spell?: (name: Shape) => string, aliases?: Aliases) => Key;

export function keyMaker(): Keys {
  const numbers = new Map<string, number>();
  return (spell, aliases) => {
    const known = new Map<Shape, number>();
    return function key(shape): number {
      let number = shape.name === 'variable' ? aliases?.get(shape.text!) : undefined;
      number ??= known.get(shape);
      if (number !== undefined) return number;
      const condition = conditionForm(shape, key);
      const content =
        condition ??
        (shape.name && spell?.(shape)) ??
        shape.text ??
        partsOf(shape).map((part) => part.field + key(part));
      const whole = `${condition ? 'condition' : shape.kind} ${shape.name ?? ''} ${content}`;
      number = numbers.get(whole) ?? numbers.size;
      numbers.set(whole, number);
      known.set(shape, number);
      return number;
    };
  };
}

/** Takes all variables for alike. */
export const blind = ({ name, text }: Shape): string => (name === 'variable' ? '' : text!);
