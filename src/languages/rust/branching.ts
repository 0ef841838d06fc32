import { operatorIn, type Branching } from '../../model/complexity.js';

export const branching: Branching = {
  decisions: ['if_expression', 'for_expression', 'while_expression', 'loop_expression'],
  decisionsIf: {
    binary_expression: operatorIn('&&', '||'),
    // A match is exhaustive, so its last arm is the default, however that is written.
    match_arm(node) {
      let next = node.nextNamedSibling;
      while (next && next.type !== 'match_arm') next = next.nextNamedSibling;
      return next !== null;
    },
    match_pattern: (node) => node.childForFieldName('condition') !== null,
    let_declaration: (node) => node.childForFieldName('alternative') !== null,
  },
};
