/** The operators that are used unless the `operators` option says otherwise. */
export const DEFAULT_OPERATORS = [
  'comparison',
  'arithmetic',
  'logic',
  'constant',
  'return',
  'swap',
  'loop',
  'branch',
  'deletion',
  'regex',
  'body',
] as const;

export const OPERATOR_NAMES = [...DEFAULT_OPERATORS, 'string'] as const;

export type OperatorName = (typeof OPERATOR_NAMES)[number];
