import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_statement',
    'ternary_expression',
    'for_statement',
    'enhanced_for_statement',
    'while_statement',
    'do_statement',
    'catch_clause',
    'guard',
  ],
  decisionsIf: {
    binary_expression: operatorIn('&&', '||'),
    switch_label: (node) => node.firstChild?.type === 'case',
  },
};
