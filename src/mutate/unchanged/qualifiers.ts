// The callers of a function that has moved name its new home: `save(x)` becomes `store.save(x)`.
import { posix } from 'node:path';
import type { Shape } from './shape.js';
import { allOf, leavesOf, partsOf, type Unit } from './units.js';

/** The names of its module, its package and its class. */
export function homesOf({ path, fullName }: Unit): string[] {
  const { name, dir } = posix.parse(path);
  return [name, posix.basename(dir), fullName.split('.').at(-2) ?? ''];
}

/** Rewrites `units`, so that they call each of the `moved` ones by its bare name. */
function dropFrom(units: Unit[], moved: Unit[]): void {
  const names = new Set(
    moved.flatMap((unit) => homesOf(unit).map((home) => `${home} ${unit.name}`)),
  );
  function drop(shape: Shape): boolean {
    const [home, dot, name, ...rest] = shape.children;
    const isQualified =
      /^(\.|::)$/.test(dot?.text ?? '') && names.has(`${home!.text} ${name?.text}`);
    if (isQualified && rest.length > 0) shape.children = [name!, ...rest];
    else if (isQualified)
      Object.assign(shape, { kind: 'name', name: 'variable', text: name!.text, children: [] });
    return partsOf(shape).map(drop).includes(true) || isQualified;
  }
  for (const statement of names.size > 0 ? units.flatMap(allOf) : [])
    if (drop(statement.shape)) statement.leaves = leavesOf(statement.shape);
}

export function dropQualifiers(olds: Unit[], news: Unit[], pairs: ReadonlyMap<Unit, Unit>): void {
  const moved = [...pairs].filter(([now, old]) => homesOf(now).join() !== homesOf(old).join());
  dropFrom(
    olds,
    moved.map(([, old]) => old),
  );
  dropFrom(
    news,
    moved.map(([now]) => now),
  );
}
