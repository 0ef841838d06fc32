import { present, type Operator } from './operator.js';

export const emptyReturn: Operator = {
  name: 'return',
  rewrites: {
    returned(site, { spelling, sitesAt }) {
      // `constant` flips a boolean, and few callers could tell none from false.
      if (sitesAt(site.node, 'boolean').length > 0) return [];
      return present(spelling.emptyReturn(site));
    },
  },
};
