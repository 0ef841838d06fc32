import { between, isProse, mendBy } from '../mending.js';

export const mend = mendBy([
  // Type parameters with defaults. They hold nothing to mutate.
  [
    new RegExp(String.raw`\b(?:def|class|type) +\w+ *\[(${between('[]')})\]`, 'dg'),
    (found, node) =>
      found.includes('=') && !isProse(node) ? `${/^\s*/.exec(found)![0]}T` : undefined,
  ],
  [/^[ \t]*(?:(lazy +import)|(lazy +from)) /dgm, 'import', 'from'],
  [/\{\s*(\*\*)[^{},:]{1,200}\sfor\s/dg],
]);
