// Guards that only save work. No test can show that such a guard is needed, so it is no gap once
// a test has taken it, checked the answer, and got the same answer with the guard skipped.
import { above, childrenOf, nextOf } from '../../languages/syntax.js';
import type { Span } from '../../model/edit.js';
import { enclosing, type Node, type Site } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';
import type { Candidate } from '../candidates.js';
import { functionName } from '../identity.js';
import { spanOf, within } from '../spans.js';
import { hasEffect, madeOf } from './effects.js';
import { asksIfEmpty, guardsNothing, onlyLoopsOver } from './evident.js';
import { cacheStores, memoStores } from './memo.js';
import { compact, emptySubjects, filledSubject, holdersOf, isIdentityCheck } from './shapes.js';
import { isNeutral, mayStoreInto, mentionOf, storeInto } from './shapes.js';

/** Longer code is no idiom, and reading it for each guard would cost the square of its length. */
const LONGEST_CONDITION = 200;
const LONGEST_REST = 6000;

export const SHORTCUT = 'it only skips a shortcut, and the long way gives the same result';

interface Shortcut {
  /** The value that the condition has when the long way is taken. */
  longWay: boolean;
  /** Where a caught mutant shows that a test takes the shortcut and checks what it gives. */
  witness: Span;
  /** No input tells the two ways apart, so no witness is needed. */
  isEvident?: boolean;
  /** The statements that fill a cache. */
  stores?: Span[];
}

const CHOICE = /^(if|unless|ternary|conditional)(_statement|_expression|_modifier)?$/;
const BLOCK = /^(block|statement_block|compound_statement|statement_list|then|else|else_clause)$/;

function unwrapped(node: Node | null | undefined, wrapper: RegExp): Node | undefined {
  const [only, second] = childrenOf(node);
  return node && only && !second && wrapper.test(node.type)
    ? unwrapped(only, wrapper)
    : (node ?? undefined);
}

function choiceRound(condition: Node): Node | undefined {
  let outer = condition.parent;
  while (outer && /^(parenthesized_|condition_clause)/.test(outer.type)) outer = outer.parent;
  return outer && CHOICE.test(outer.type) ? outer : undefined;
}

const statementOf = (choice: Node) =>
  choice.parent?.type === 'expression_statement' ? choice.parent : choice;

/** All that may run after `statement` in its function. */
function restAfter(statement: Node, owner: Node): Node[] {
  const rest: Node[] = [];
  for (let at: Node | null = statement; at && at.id !== owner.id; at = at.parent) {
    for (let next = nextOf(at); next; next = nextOf(next))
      if (!/^(else|elif)/.test(next.type)) rest.push(next);
  }
  return rest;
}

const valueOf = (node: Node) => compact(node.text).replace(/^return ?|[;!]+$/g, '');

/** An `if`, by what it does for the shortcut and what it does otherwise. */
interface Guard {
  choice: Node;
  condition: string;
  /** The statement that gives the quick answer. */
  short: Node;
  /** All that runs in its place. */
  rest(): Node[];
  longWay: boolean;
}

function forEmpty(subjects: string[], guard: Guard, code: Code): Shortcut | undefined {
  const { choice, condition, short, longWay } = guard;
  const isSkip = /^(continue|next);?$/.test(short.text);
  const value = isSkip ? '' : valueOf(short);
  if (!isNeutral(value, subjects)) return undefined;
  const rest = guard.rest();
  const text = rest.map((node) => node.text).join('\n');
  // A guard on something that the rest never uses is a rule of its own, as `if not enabled`.
  if (!subjects.every((one) => mentionOf(one).test(text))) return undefined;
  // So is one that keeps two absent values from counting as equal.
  const isCompared = (one: string) =>
    new RegExp(`${mentionOf(one).source} *[=!]=|[=!]= *${mentionOf(one).source}(?![.[])`).test(
      text,
    );
  if (/^(true|false)$/i.test(value) && subjects.some(isCompared)) return undefined;
  const empty = /[=<]=1|<2/.test(condition) ? [] : madeOf(subjects, text);
  if (rest.some((node) => hasEffect(node, code, { empty }))) return undefined;
  const isEvident =
    !longWay && asksIfEmpty(condition, choice) && onlyLoopsOver(subjects[0]!, rest, value, code);
  return isSkip && !isEvident ? undefined : { longWay, witness: spanOf(short), isEvident };
}

function earlyReturn(site: Site, owner: Node, guard: Guard, code: Code): Shortcut | undefined {
  const { choice, condition, short } = guard;
  const value = valueOf(short);
  const isIdentity = isIdentityCheck(condition, value, functionName(site));
  const before = statementOf(choice).previousNamedSibling?.text.slice(0, LONGEST_CONDITION) ?? '';
  const head = code.text.slice(choice.startIndex, short.startIndex);
  const after = code.text.slice(short.endIndex, owner.endIndex);
  const holders = holdersOf(value, compact(`${before};${head};${condition}`))
    .filter((name) => mayStoreInto(name).test(after))
    .map(storeInto);
  // Most guards are no shortcut, and are dismissed without a walk through all that follows them.
  if (!isIdentity && holders.length === 0) return undefined;

  const rest = guard.rest();
  const isStore = (node: Node) => holders.some((store) => store.test(compact(node.text)));
  const stores = rest.filter(isStore);
  if (!isIdentity && stores.length === 0) return undefined;
  if (rest.some((node) => hasEffect(node, code, { isExempt: isStore }))) return undefined;
  return { longWay: false, witness: spanOf(short), stores: stores.map(spanOf) };
}

/** The statements of a branch. */
function stepsOf(branch: Node | null | undefined): readonly Node[] {
  if (!branch) return [];
  return BLOCK.test(branch.type) ? childrenOf(branch).flatMap(stepsOf) : [branch];
}

function statementShortcut(
  site: Site,
  choice: Node,
  condition: string,
  code: Code,
): Shortcut | undefined {
  const named = enclosing(site, 'function')?.node;
  // JavaScript's callbacks are not labelled as functions.
  const callback = above(choice, /^(arrow_function|function_expression)$/);
  const owner = callback && callback.startIndex > (named?.startIndex ?? -1) ? callback : named;
  if (!owner || owner.endIndex - choice.endIndex > LONGEST_REST) return undefined;
  const statement = statementOf(choice);
  const steps = stepsOf(
    choice.childForFieldName('consequence') ?? choice.childForFieldName('body'),
  );
  const others = choice.childrenForFieldName('alternative').flatMap(stepsOf);
  const isUnless = choice.type.startsWith('unless');
  const filled = filledSubject(condition);
  const isReturn = (node?: Node) => /^return\b/.test(node?.text ?? '');
  const then = steps.length === 1 ? unwrapped(steps[0], /^expression_statement$/) : undefined;
  const isSkip = /^(continue|next);?$/.test(then?.text ?? '');
  // Ruby's and Rust's last `if` gives its value without a `return`.
  const isValue = (node?: Node) =>
    isReturn(node) ||
    (others.length > 0 && node !== undefined && code.sitesAt(node, 'returned').length > 0);

  if (then && others.length === 0 && guardsNothing(condition, isUnless, then, code))
    return { longWay: !isUnless, witness: spanOf(then), isEvident: true };
  if (then && (isSkip || isValue(then))) {
    const scope = isSkip ? statement.parent! : owner;
    const rest = () => [...others, ...restAfter(statement, scope)];
    const guard = { choice, condition, short: then, rest, longWay: isUnless };
    const subjects = isUnless ? filled && [filled] : emptySubjects(condition);
    // A skip inside a branch also passes over what follows that branch.
    const isInLoop =
      !isSkip ||
      !CHOICE.test((scope.type === 'statement_list' ? scope.parent : scope)?.parent?.type ?? '');
    const found =
      (subjects && isInLoop && forEmpty(subjects, guard, code)) ||
      (!isUnless && !isSkip && earlyReturn(site, owner, guard, code));
    if (found) return found;
  }
  if (isUnless) return undefined;
  const [short] = others.length > 0 ? others : [nextOf(statement)];
  if (filled && short && isValue(short) && isValue(steps.at(-1)))
    return forEmpty(
      [filled],
      { choice, condition, short, rest: () => [...steps], longWay: true },
      code,
    );
  const fill = { statement, owner, condition, steps };
  const stores = others.length === 0 && (memoStores(fill, code) ?? cacheStores(fill, code));
  return stores
    ? { longWay: true, witness: spanOf(choice), stores: stores.map(spanOf) }
    : undefined;
}

/** `items.length ? items.map(…) : []` */
function ternary(site: Site, choice: Node, condition: string, code: Code): Shortcut | undefined {
  const [first, second] = childrenOf(choice).filter(
    ({ startIndex, endIndex }) =>
      endIndex <= site.node.startIndex || startIndex >= site.node.endIndex,
  );
  const empty = emptySubjects(condition);
  const subjects = empty ?? [filledSubject(condition) ?? ''];
  const [short, long] = empty ? [first, second] : [second, first];
  if (!short || !long || !subjects.every((one) => one && mentionOf(one).test(long.text)))
    return undefined;
  if (hasEffect(long, code, { empty: subjects })) return undefined;
  const isEmptyValue = /^(\[\]|\{\}|""|'')$/.test(short.text);
  const onlyMaps = (one: string) =>
    new RegExp(
      `^${mentionOf(one).source}\\.(map|filter|join|flatMap)\\(|\\bin ${mentionOf(one).source}|\\.join\\(${mentionOf(one).source}\\)$`,
    ).test(long.text);
  const goesOn = /\)\s*(\.(?!(map|filter|join|flatMap)\()\w+\([^()]*\)$|\+[^()]*$)/.test(long.text);
  const isSized = /len|size/i.test(condition) && asksIfEmpty(condition, choice);
  const isEvident = isEmptyValue && isSized && !goesOn && subjects.every(onlyMaps);
  return isNeutral(compact(short.text), subjects)
    ? { longWay: !empty, witness: spanOf(short), isEvident }
    : undefined;
}

function shortcutAt(site: Site, code: Code): Shortcut | undefined {
  const choice = choiceRound(site.node);
  if (!choice || choice.endIndex - choice.startIndex > LONGEST_REST) return undefined;
  const condition = compact(unwrapped(site.node, /^parenthesized_/)?.text ?? '');
  if (condition.length > LONGEST_CONDITION) return undefined;
  return /^(if|unless)/.test(choice.type)
    ? statementShortcut(site, choice, condition, code)
    : ternary(site, choice, condition, code);
}

/** Whether a mutant of the condition can only make the long way more common. */
function leadsLongWay(
  { operator, shown }: Candidate,
  { longWay }: Shortcut,
  text: string,
): boolean {
  const original = text.slice(shown.start, shown.end);
  if (operator === 'branch' || operator === 'logic')
    return shown.text.toLowerCase() === String(longWay);
  if (longWay) return original === '>' && shown.text === '>=';
  return (
    (original === '<=' && shown.text === '<') ||
    (original === '1' && text.slice(shown.start - 3, shown.start).includes('<'))
  );
}

/**
 * The mutants that only skip a shortcut, each with its witnesses: if a test catches one of those
 * and misses none, the mutant is no gap. With no witness, it never is. `chosen` is in order.
 */
export function skippedShortcuts(
  sites: readonly Site[],
  chosen: readonly Candidate[],
  code: Code,
): Map<Candidate, Candidate[]> {
  const placed = chosen.map((candidate) => ({ ...candidate.shown, candidate }));
  const inside = (span: Span) => within(placed, span).map(({ candidate }) => candidate);
  const skips = new Map<Candidate, Candidate[]>();
  for (const site of sites.filter(({ role }) => role === 'condition')) {
    const own = inside(spanOf(site.node));
    // A look-up that declares its result cannot be forced, but the cache's write can be removed.
    const isAsked = own.length > 0 || /^\S+\.TryGetValue\(/.test(site.node.text);
    const shortcut = isAsked ? shortcutAt(site, code) : undefined;
    if (!shortcut) continue;
    const skipping = [
      ...own.filter((one) => leadsLongWay(one, shortcut, code.text)),
      ...(shortcut.stores ?? []).flatMap(inside).filter(({ operator }) => operator === 'deletion'),
    ];
    const witnesses = inside(shortcut.witness).filter((one) => !skipping.includes(one));
    if (!shortcut.isEvident && witnesses.length === 0) continue;
    for (const one of skipping) skips.set(one, shortcut.isEvident ? [] : witnesses);
  }
  return skips;
}
