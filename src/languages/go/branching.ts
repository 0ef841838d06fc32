import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if_statement',
    'for_statement',
    'expression_case',
    'type_case',
    'communication_case',
  ],
  decisionsIf: { binary_expression: operatorIn('&&', '||') },
};
