import { replace, type Node, type Rewrite, type Site } from '../../model/language.js';
import { nextOf } from '../syntax.js';

const METHOD = /^(singleton_)?method$/;
const LIST = /^(body_statement|then|else|begin)$/;
const CLAUSE = /^(rescue|else|ensure)$/;
const BRANCHING = /^(if|unless|elsif|case|when|case_match|in_clause|rescue|(if|unless)_modifier)$/;
/** These have no value of their own to replace, or have it already. */
const NOT_A_VALUE = /^(nil|splat_argument|hash_splat_argument|pair)$/;

function isLastStatement(node: Node): boolean {
  const next = nextOf(node);
  return !next || CLAUSE.test(next.type);
}

/** Whether a method returns this node's value for its callers to use. */
function isResult(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.type === 'argument_list')
    return parent.parent?.type === 'return' && parent.namedChildCount === 1;
  if (['condition', 'value'].some((field) => parent.childForFieldName(field)?.id === node.id))
    return false;
  if (METHOD.test(parent.type))
    return !/^initialize|\w=$/.test(parent.childForFieldName('name')?.text ?? '');
  const passesOn = LIST.test(parent.type) ? isLastStatement(node) : BRANCHING.test(parent.type);
  return passesOn && isResult(parent);
}

export function emptyReturn({ node }: Site): Rewrite | undefined {
  if (NOT_A_VALUE.test(node.type) || !isResult(node)) return undefined;
  return { shown: replace(node, 'nil'), written: replace(node, `nil && (${node.text})`) };
}

export const EARLY_RETURN = 'return if true; ';

export function emptyBody({ node }: Site): Rewrite | undefined {
  if (/^(nil|raise\b.*)$/.test(node.text)) return undefined;
  return { shown: replace(node, 'nil'), written: replace(node, EARLY_RETURN + node.text) };
}
