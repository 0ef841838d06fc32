import { present, type Operator } from './operator.js';

/** A last resort: `redundant.ts` keeps it only in a new function that has no finer mutant. */
export const body: Operator = {
  name: 'body',
  rewrites: { body: (site, { spelling }) => present(spelling.emptyBody?.(site)) },
};
