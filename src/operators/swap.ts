import { exchange, type Operator } from './operator.js';

export const swap: Operator = {
  name: 'swap',
  rewrites: { callee: ({ node }, { spelling }) => exchange(node, spelling.callees) },
};
