import { groupBy } from '../../model/group-by.js';
import { enclosing, type Node, type Site } from '../../model/language.js';
import { above, childrenOf, isDivisor, perNode } from '../syntax.js';
import { asserts, guardsCast, isReliedOn } from './casts.js';
import { isNeeded } from './effects.js';
import { calleeOf, decidesFirstValue, field, isUsed, mustLeave, resultOf } from './flow.js';

const valueOf = (literal = '') => Number(literal.replace(/_|u?l?$/gi, ''));
const decidesCast = (node?: Node) => !!node && (isReliedOn(node, true) || isReliedOn(node, false));

/** Types that have `plus` and no `minus` for the same operands. */
const ONLY_JOINS =
  /^(String|CharSequence|(Mutable)?Map|\w*Array|Coroutine\w+|\w*Job|\w*(Path|Pointer)|Modifier)\b/;
const MAKES_ONE =
  /^(toString|joinToString|substring\w*|trim\w*|format|replace\w*|(lower|upper)case|pad(Start|End)|repeat|\w*([mM]ap|[aA]rray)Of|to\w*(Array|Map)|\w*Job|\w+Path|Coroutine\w+)$/;
const NAMES_ONE =
  /^(name|message|text|path|prefix|suffix|url|coroutineContext)$|[a-z](Name|Path|Url)$/;

/** Whether a literal or a call evidently gives such a value. */
function makesJoined(node: Node): boolean {
  if (node.type === 'call_expression') return MAKES_ONE.test(calleeOf(node));
  if (node.type === 'infix_expression') return childrenOf(node)[1]?.text === 'to';
  return /^(\$*"|'\W'|Dispatchers\.)/.test(node.text.slice(0, 20));
}

const DECLARATIONS = ['variable_declaration', 'parameter', 'class_parameter'];

/** For each name, whether all of its declarations in the file have such a type or value. */
const joinedNames = perNode((root) => {
  const names = new Map<string, boolean>();
  for (const node of root.descendantsOfType(DECLARATIONS)) {
    const name = childrenOf(node).find(({ type }) => type === 'identifier')?.text ?? '';
    const [type, value] = [field(node, 'type'), field(node.parent, 'value')];
    if (type) names.set(name, ONLY_JOINS.test(type.text) && names.get(name) !== false);
    else if (value && !names.has(name) && makesJoined(value)) names.set(name, true);
  }
  return names;
});

/** Each `+` of a chain asks about all that lies to its left. */
const isJoined: (node: Node) => boolean = perNode((node) => {
  if (node.type === 'parenthesized_expression') return isJoined(childrenOf(node)[0]!);
  if (/^(\+=?|\?:)$/.test(field(node, 'operator')?.type ?? ''))
    return childrenOf(node).some(isJoined);
  const name = field(node, 'field') ?? node;
  if (name.type !== 'identifier' || makesJoined(node)) return makesJoined(node);
  return joinedNames(node.tree.rootNode).get(name.text) ?? NAMES_ONE.test(name.text);
});

function refusesMinus(site: Site): boolean {
  const isResult = /^(return_expression|function_body)$/.test(site.node.parent!.type);
  const result = isResult ? resultOf(enclosing(site, 'function')?.node) : undefined;
  return isJoined(site.node) || ONLY_JOINS.test(result ?? '');
}

const characterNames = perNode((root) => {
  const typed = root.descendantsOfType(DECLARATIONS).filter((one) => field(one, 'type'));
  const byName = groupBy(
    typed,
    (one) => childrenOf(one).find(({ type }) => type === 'identifier')?.text,
  );
  return new Set(
    [...byName].flatMap(([name, all]) =>
      all.every((one) => field(one, 'type')!.text === 'Char') ? [name] : [],
    ),
  );
});

/** One can be taken from another, but not added to it. */
const isCharacter = (node?: Node) =>
  !!node &&
  (node.type === 'character_literal' || characterNames(node.tree.rootNode).has(node.text));

/** Without such an argument, `all` is likely a repository's, which has no `any`. */
const PREDICATE = /^\{|^\(\s*(\{|[\w.]*::|(predicate|condition|test|is[A-Z]\w*)\))/;

function refusesNumber(number: Node, mutated: string): boolean {
  const value = valueOf(mutated);
  if (value === 0) return isDivisor(number);
  if (value === 2 ** 63 || value === 2 ** 64) return true;
  if (value === 2 ** 31 || value === 2 ** 32) return !/l$/i.test(mutated);
  if (![128, 129, 256, 32768, 32769, 65536].includes(value)) return false;
  const holder = above(number, /^(property_declaration|call_expression|class_parameter)$/);
  return /: U?(Byte|Short)\b|^u?(byte|short)ArrayOf/.test(holder?.text.slice(0, 100) ?? '');
}

/** An open end suits `in`, and whole numbers anywhere but in `coerceIn`. */
function refusesOpenEnd(range: Node): boolean {
  if (/^(in_expression|range_test)$/.test(range.parent!.type)) return false;
  return /\d\.\d|\df\b/.test(range.text) || /^\w+\.\w+\.\.\w+\.[A-Z]/.test(range.text);
}

/** The `!` of `!a.b()` is read as a part of its first name. */
function wholeChain(node: Node): Node {
  const parent = node.parent!;
  const goesOn = /^(call|navigation)_/.test(parent.type) && parent.startIndex === node.startIndex;
  return goesOn ? wholeChain(parent) : node;
}

export function refuses(site: Site, mutated: string): boolean {
  const { role, node, parts } = site;
  const holder = node.parent!;
  switch (role) {
    case 'arithmetic':
      if (mutated.startsWith('-')) return refusesMinus(site);
      if (mutated === '+') return isCharacter(parts.right);
      return mutated === '/' && valueOf(parts.right?.text) === 0;
    case 'number':
      return refusesNumber(node, mutated);
    case 'range':
      return mutated === '..<' && refusesOpenEnd(node);
    case 'boolean':
      // A loop's constant condition decides what is reachable, and a `when` must stay exhaustive.
      if (holder.type !== 'if_expression' && field(holder, 'condition')?.id === node.id)
        return true;
      return holder.type === 'binary_expression' && decidesCast(holder);
    case 'callee':
      return (
        /^(any|all)$/.test(mutated) &&
        !PREDICATE.test(field(holder.parent, 'arguments')?.text ?? '')
      );
    case 'logic':
      return decidesCast(node) || decidesCast(field(node, 'left'));
    case 'negation':
      return decidesCast(wholeChain(node));
    case 'comparison':
    case 'loopCondition':
      return decidesCast(node);
    case 'clause':
    case 'condition':
      return isReliedOn(node, mutated === 'true') || asserts(node) || decidesFirstValue(node);
    case 'call':
    case 'raise':
      return (
        isNeeded(node) ||
        mustLeave(node) ||
        decidesFirstValue(node) ||
        guardsCast(node) ||
        asserts(node)
      );
    case 'write':
      return (
        (node.type !== 'assignment' && isUsed(node)) || decidesFirstValue(node) || asserts(node)
      );
    case 'jump':
      return mustLeave(enclosing(site, 'loop')!.node);
    default:
      return false;
  }
}
