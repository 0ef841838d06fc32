import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_expression',
    'for_statement',
    'while_statement',
    'do_while_statement',
    'catch_block',
  ],
  decisionsIf: {
    binary_expression: operatorIn('&&', '||', '?:'),
    when_entry: (node) => node.firstChild?.type !== 'else',
  },
  hasCode: (node) => node.type === 'lambda_literal' || node.childForFieldName('body') !== null,
};
