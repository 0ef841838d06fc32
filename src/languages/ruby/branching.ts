import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: [
    'if',
    'elsif',
    'unless',
    'if_modifier',
    'unless_modifier',
    'conditional',
    'for',
    'while',
    'until',
    'while_modifier',
    'until_modifier',
    'when',
    'in_clause',
    'if_guard',
    'unless_guard',
    'rescue',
    'rescue_modifier',
  ],
  decisionsIf: {
    binary: operatorIn('&&', '||', 'and', 'or'),
    operator_assignment: operatorIn('&&=', '||='),
  },
};
