import { replace, type Node } from '../model/language.js';
import { partnerOf, type Code, type Operator } from './operator.js';

/** Forcing a literal changes nothing one way, and repeats `constant` the other. */
function isLiteral(node: Node, { sitesAt }: Code): boolean {
  return sitesAt(node, 'boolean').length + sitesAt(node, 'number').length > 0;
}

/** Whether `logic` or `comparison` already negates the whole of this condition. */
function isNegatedElsewhere(node: Node, { sitesAt, spelling }: Code): boolean {
  const [only, ...chained] = sitesAt(node, 'comparison');
  const hasOpposite = partnerOf(only?.parts.operator, spelling.opposites) !== undefined;
  return sitesAt(node, 'negation').length > 0 || (hasOpposite && chained.length === 0);
}

export const branch: Operator = {
  name: 'branch',
  rewrites: {
    condition({ node }, code) {
      if (isLiteral(node, code)) return [];
      return code.spelling.booleans.map((literal, index) => ({
        shown: replace(node, literal),
        written: replace(node, code.spelling.force(node.text, index === 0)),
      }));
    },
    loopCondition({ node }, code) {
      if (isLiteral(node, code) || isNegatedElsewhere(node, code)) return [];
      return [{ shown: replace(node, code.spelling.negate(node.text)) }];
    },
  },
};
