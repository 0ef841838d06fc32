import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_statement',
    'conditional_expression',
    'for_statement',
    'foreach_statement',
    'while_statement',
    'do_statement',
    'catch_clause',
    'catch_filter_clause',
    'when_clause',
  ],
  decisionsIf: {
    binary_expression: operatorIn('&&', '||', '??'),
    assignment_expression: operatorIn('??='),
    switch_section: (node) => node.firstChild?.type === 'case',
    switch_expression_arm: (node) => node.firstNamedChild?.type !== 'discard',
  },
  // A property keeps its code in its accessors.
  hasCode: (node) =>
    node.type === 'lambda_expression' ||
    node.descendantsOfType(['block', 'arrow_expression_clause']).length > 0,
};
