import { forceClause } from './clauses.js';
import { exchange, present, type Operator } from './operator.js';

export const logic: Operator = {
  name: 'logic',
  rewrites: {
    // Only the token changes, as in a slip of the hand, so `a or b and c` regroups as it reads.
    logic: ({ parts }, { spelling }) => exchange(parts.operator, spelling.logic),
    clause: forceClause,
    optional: (site, { spelling }) => present(spelling.unguard?.(site)),
    fallback: (site, { spelling }) => present(spelling.dropFallback?.(site)),
    negation({ parts: { operator } }, { text }) {
      if (!operator) return [];
      let end = operator.endIndex;
      while (text[end] === ' ' || text[end] === '\t') end += 1;
      return [{ shown: { start: operator.startIndex, end, text: '' } }];
    },
  },
};
