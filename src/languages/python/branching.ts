import type { Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_statement',
    'elif_clause',
    'conditional_expression',
    'for_statement',
    'while_statement',
    'for_in_clause',
    'if_clause',
    'except_clause',
    'boolean_operator',
  ],
  decisionsIf: { case_clause: (node) => node.firstNamedChild?.text !== '_' },
  closures: ['lambda'],
};
