import { arithmetic } from './arithmetic.js';
import { body } from './body.js';
import { branch } from './branch.js';
import { comparison } from './comparison.js';
import { constant } from './constant.js';
import { deletion } from './deletion.js';
import { guard } from './guard.js';
import { logic } from './logic.js';
import { loop } from './loop.js';
import type { Operator } from './operator.js';
import { regex } from './regex.js';
import { emptyReturn } from './return.js';
import { string } from './string.js';
import { swap } from './swap.js';

/** Of two operators that make the same mutant, the earlier names it. */
export const OPERATORS: readonly Operator[] = [
  comparison,
  arithmetic,
  logic,
  constant,
  emptyReturn,
  swap,
  loop,
  branch,
  guard,
  deletion,
  regex,
  body,
  string,
];

export const OPERATOR_NAMES = OPERATORS.map(({ name }) => name);

export const DEFAULT_OPERATORS = OPERATORS.filter(({ optIn }) => !optIn).map(({ name }) => name);
