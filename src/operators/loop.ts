import { enclosing } from '../model/language.js';
import { exchange, type Operator } from './operator.js';

export const loop: Operator = {
  name: 'loop',
  rewrites: {
    // Inside a switch, `break` does not leave the loop, so the two are not opposites.
    jump: (site, { spelling }) =>
      enclosing(site, 'loop', 'switch')?.role === 'loop'
        ? exchange(site.node, [spelling.jumps])
        : [],
  },
};
