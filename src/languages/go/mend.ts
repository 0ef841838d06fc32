import { between, mendBy } from '../mending.js';

/** The grammar gives `new` only a type, but any other name an expression. */
export const mend = mendBy([
  [/\b(n)ew\(/dg, (_, { parent }) => (parent?.hasError ? '_' : undefined)],
  // A method's own type parameters.
  [new RegExp(String.raw`^func \([^()]*\) \w+(\[${between('[]')}\])\(`, 'dgm')],
]);

export const misleading = mendBy([[/\b(n)ew\((?:true|false)\)/dg, '_']]);
