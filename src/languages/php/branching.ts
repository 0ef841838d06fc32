import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_statement',
    'else_if_clause',
    'conditional_expression',
    'for_statement',
    'foreach_statement',
    'while_statement',
    'do_statement',
    'case_statement',
    'match_conditional_expression',
    'catch_clause',
  ],
  decisionsIf: {
    binary_expression: operatorIn('&&', '||', 'and', 'or', '??'),
    augmented_assignment_expression: operatorIn('??='),
  },
};
