import { enclosing, type Node, type Site } from '../../model/language.js';
import { childrenOf, isDivisor, isLast, perNode } from '../syntax.js';
import { isReturned } from './returns.js';

/** One more than the largest value of an integer type, which the literal may well have. */
const OVERFLOWS = new Set([7, 8, 15, 16, 31, 32, 63, 64, 127, 128].map((bits) => 2 ** bits));
const DIVERGES = /^(\w+::)*(exit|abort|unreachable_unchecked|resume_unwind|panic_any|bail!)\(/;
const TAKES_ANY_RANGE =
  /\.(get(_unchecked)?(_mut)?|drain|splice|range(_mut)?|(gen|random|replace)_range|slice|extend|zip|chain)$/;

const fieldOf = (node: Node | null | undefined, name: string) => node?.childForFieldName(name);
const valueOf = (literal = '') => Number(literal.replace(/_|[ui](\d+|size)$/g, ''));

/** A changed pattern leaves a value unmatched, unless the last arm takes everything. */
function breaksMatch(literal: Node): boolean {
  let pattern = literal;
  while (/_pattern$|^negative_literal$/.test(pattern.parent?.type ?? '')) {
    if (fieldOf(pattern.parent, 'condition')?.id === pattern.id) return false;
    pattern = pattern.parent!;
  }
  if (pattern.type !== 'match_pattern') return false;
  let last = pattern.parent?.parent?.lastNamedChild;
  while (last?.isExtra) last = last.previousNamedSibling;
  return !/^(?!true|false)[a-z_]\w*$/.test(fieldOf(last, 'pattern')?.text ?? '');
}

/** `a..b` and `a..=b` have different types, so only some places take both. */
function takesAnyRange({ parent }: Node): boolean {
  if (parent?.type === 'parenthesized_expression') {
    return parent.parent?.type === 'field_expression' || takesAnyRange(parent);
  }
  if (parent?.type === 'arguments') {
    return TAKES_ANY_RANGE.test(fieldOf(parent.parent, 'function')?.text ?? '');
  }
  return parent?.type === 'for_expression' || parent?.type === 'index_expression';
}

/** Whether the block that this call ends has no type unless the call never returns. */
function mustDiverge(site: Site): boolean {
  const statement = site.node.parent?.type === 'block' ? site.node : site.node.parent;
  const block = statement?.parent;
  if (!block || !isLast(statement)) return false;
  const owner = block.parent;
  if (owner?.type === 'let_declaration') return true;
  if (owner?.type === 'if_expression' && !fieldOf(owner, 'alternative')) return false;
  const hasResult = Boolean(fieldOf(enclosing(site, 'function')?.node, 'return_type'));
  return DIVERGES.test(site.node.text) || (hasResult && isReturned(block));
}

function endsInCast(node: Node | null | undefined): boolean {
  if (node?.type === 'binary_expression') return endsInCast(fieldOf(node, 'right'));
  return node?.type === 'type_cast_expression';
}

function isInLetChain({ parent }: Node): boolean {
  return parent?.type === 'binary_expression' ? isInLetChain(parent) : parent?.type === 'let_chain';
}

const hasBareBreak = perNode(({ text }) => /\bbreak\s*[;,}]/.test(text));

export function refuses(site: Site, mutated: string): boolean {
  const { role, node, parts } = site;
  switch (role) {
    case 'comparison':
      // In `a as usize < b`, the `<` opens type arguments.
      return mutated === '<' && endsInCast(fieldOf(node, 'left'));
    case 'arithmetic':
      return (
        (mutated === '/' && valueOf(parts.right?.text) === 0) ||
        (mutated.startsWith('-') && parts.right?.type === 'reference_expression') ||
        (mutated === '+' && childrenOf(node).some(({ text }) => text.endsWith('::now()')))
      );
    case 'logic':
      return isInLetChain(node);
    case 'boolean':
      return breaksMatch(node);
    case 'number':
      return (
        (node.type === 'integer_literal' && OVERFLOWS.has(valueOf(mutated))) ||
        (valueOf(mutated) === 0 && isDivisor(node)) ||
        breaksMatch(node)
      );
    case 'range':
      return !takesAnyRange(node);
    case 'call':
      // A value that is not dropped may still be borrowed.
      return /^(\w+::)*drop\(/.test(node.text) || mustDiverge(site);
    case 'jump': {
      // A bare `break` gives `()`, which need not be the type of a `loop` that has none.
      const loop = enclosing(site, 'loop')?.node;
      return mutated === 'break' && loop?.type === 'loop_expression' && !hasBareBreak(loop);
    }
    default:
      return false;
  }
}
