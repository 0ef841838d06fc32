import { enclosing, type Node, type Site } from '../../model/language.js';
import { above, isDivisor } from '../syntax.js';
import { leavesUnassigned } from './assignment.js';
import { resultType } from './syntax.js';

const LIMITS = new Set([7, 8, 15, 16, 31, 32, 63, 64].map((bits) => 2 ** bits));
const DATE = /\.(Utc)?Now$|\.Today$|(Date|At|Utc)$/;

const stringMembers = new WeakMap<Node['tree'], Set<string>>();

/** Whether `node` names a field or property that the file declares as a string. */
function isStringMember(node: Node): boolean {
  if (!stringMembers.has(node.tree)) {
    const declared = node.tree.rootNode.text.matchAll(/\bstring\?? +(\w+)\s*[{=;]/g);
    stringMembers.set(node.tree, new Set([...declared].map(([, name]) => name!)));
  }
  const name = node.type === 'member_access_expression' ? node.childForFieldName('name') : node;
  return name?.type === 'identifier' && stringMembers.get(node.tree)!.has(name.text);
}

/** The switch in one of whose labels `node` lies. */
function switchOf(node: Node): Node | undefined {
  const pattern =
    node.type === 'relational_pattern'
      ? node
      : above(node, /_pattern$|_statement$|^switch_expression_arm$/);
  if (!pattern?.type.endsWith('_pattern')) return undefined;
  const owner = above(pattern, /^(switch_body|switch_expression|is_pattern_expression)$/);
  return owner?.type === 'is_pattern_expression' ? undefined : owner;
}

/** A label that an earlier one covers is an error. Labels mostly ascend, so neighbours suffice. */
function mayClash(node: Node, mutated: string): boolean {
  if (!switchOf(node)) return false;
  if (node.type !== 'integer_literal' || node.parent?.type !== 'constant_pattern') return true;
  const arm = above(node, /^switch_(section|expression_arm)$/);
  return [arm?.previousNamedSibling, arm, arm?.nextNamedSibling].some((one) => {
    const label = one?.firstNamedChild?.text ?? '';
    return /[<>]/.test(label) || label.split(/\W+/).includes(mutated);
  });
}

/** Only a probe inside an `#if` region can tell that it is left out, and not merely untested. */
function isUnprovable(node: Node): boolean {
  const REGION = /^preproc_(if|elif|else)$/;
  if (!above(node, REGION) || /_statement$|^block$/.test(node.type)) return false;
  const holder = above(node, /^(preproc_\w+|parameter|arrow_\w+)$|_statement$|(field|property)_d/)!;
  return /^(preproc_|parameter)/.test(holder.type) || /^[\w\s]*\bconst\s/.test(holder.text);
}

/** The grammar reads `a && b?.c` as `(a && b)?.c`, and `a is > 1 && b` as one long pattern. */
function isMisread(clause: Node): boolean {
  let whole = clause;
  while (whole.parent?.type === 'binary_expression' && whole.parent.endIndex === clause.endIndex)
    whole = whole.parent;
  return whole.parent?.type === 'conditional_access_expression' || !!above(clause, /_pattern$/);
}

function breaksRule(site: Site, mutated: string): boolean {
  const { role, node, parts } = site;
  switch (role) {
    case 'arithmetic': {
      const operands = [parts.left!, parts.right!];
      if (mutated === '/') return Number(parts.right?.text) === 0;
      if (mutated === '+') return DATE.test(parts.right?.text ?? '');
      return mutated.startsWith('-') && operands.some(isStringMember);
    }
    case 'comparison':
      return node.type === 'relational_pattern' && mutated.endsWith('=') && !!switchOf(node);
    case 'number': {
      const value = Number(mutated.replace(/[ul]+$/i, ''));
      return LIMITS.has(value) || (value === 0 && isDivisor(node)) || mayClash(node, mutated);
    }
    case 'boolean':
    case 'string':
      return mayClash(node, mutated);
    case 'condition':
      // The grammar reads `a is > 1 && b ? c : d` as one long pattern.
      return /_pattern$/.test(node.parent?.parent?.type ?? '');
    case 'clause':
      return isMisread(node);
    case 'call':
      return node.parent?.type === 'arrow_expression_clause' && resultType(node) !== 'void';
    case 'jump': {
      const loop = enclosing(site, 'loop')?.node;
      const condition = loop?.childForFieldName('condition')?.text ?? 'true';
      return mutated === 'break' && loop?.type !== 'foreach_statement' && condition === 'true';
    }
    default:
      return false;
  }
}

export const refuses = (site: Site, mutated: string): boolean =>
  breaksRule(site, mutated) || leavesUnassigned(site, mutated) || isUnprovable(site.node);
