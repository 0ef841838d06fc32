import { replace } from '../model/language.js';
import type { Operator } from './operator.js';

export const string: Operator = {
  name: 'string',
  optIn: true,
  rewrites: {
    string({ node }, { spelling, sitesAt }) {
      const empty = sitesAt(node, 'pattern').length > 0 ? undefined : spelling.emptyString?.(node);
      return empty === undefined ? [] : [{ shown: replace(node, empty) }];
    },
  },
};
