import type { Pair } from '../model/language.js';
import { exchange, type Operator } from './operator.js';

const BOUNDARIES: Pair[] = [
  ['<', '<='],
  ['>', '>='],
];

export const comparison: Operator = {
  name: 'comparison',
  rewrites: {
    comparison: ({ parts }, { spelling }) =>
      exchange(parts.operator, [...BOUNDARIES, ...spelling.opposites]),
    range: ({ parts }, { spelling }) => exchange(parts.operator, spelling.ranges ?? []),
  },
};
