import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_statement',
    'ternary_expression',
    'for_statement',
    'for_in_statement',
    'while_statement',
    'do_statement',
    'switch_case',
    'catch_clause',
  ],
  decisionsIf: {
    binary_expression: operatorIn('&&', '||', '??'),
    augmented_assignment_expression: operatorIn('&&=', '||=', '??='),
  },
  closures: ['arrow_function', 'function_expression', 'generator_function'],
};
