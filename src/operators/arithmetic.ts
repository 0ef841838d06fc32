import type { Pair } from '../model/language.js';
import { exchange, type Operator } from './operator.js';

const INVERSES: Pair[] = [
  ['+', '-'],
  ['*', '/'],
  ['+=', '-='],
];

export const arithmetic: Operator = {
  name: 'arithmetic',
  rewrites: { arithmetic: ({ parts }) => exchange(parts.operator, INVERSES) },
};
