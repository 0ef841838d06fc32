import { operatorIn, type Branching } from '../../model/complexity.js';

const shortCircuits = operatorIn('&&', '||', 'and', 'or');

export const branching: Branching = {
  decisions: [
    'if_statement',
    'conditional_expression',
    'for_statement',
    'for_range_loop',
    'while_statement',
    'do_statement',
    'catch_clause',
  ],
  decisionsIf: {
    binary_expression(node) {
      if (!shortCircuits(node)) return false;
      // The condition of an `#if` is settled before the program runs.
      let outer = node.parent;
      while (outer?.type.endsWith('_expression')) outer = outer.parent;
      return !outer?.type.startsWith('preproc_');
    },
    case_statement: (node) => node.firstChild?.type === 'case',
  },
};
