// Guards that only save work. No test can show that such a guard is needed, so it is no gap once
// a test has taken it, checked the answer, and got the same answer with the guard skipped.
import { childrenOf, nextOf } from '../../languages/syntax.js';
import type { Span } from '../../model/edit.js';
import { enclosing, type Node, type Site } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';
import type { Candidate } from '../candidates.js';
import { functionName } from '../identity.js';
import { spanOf, within } from '../spans.js';
import { hasEffect } from './effects.js';
import { compact, emptySubjects, filledSubject, holdersOf, isIdentityCheck } from './shapes.js';
import { isNeutral, mayStoreInto, mentionOf, missingHolder, storeInto } from './shapes.js';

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
const WRAPPER =
  /^(block|statement_block|compound_statement|statement_list|then|expression_statement)$/;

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

const ITERATED_BEFORE = /(\b(in|of|range|as)\s+&?|:\s*|\bforeach\s*\(|\b(len|cap)\()$/;
const ITERATED_AFTER = /^\.(forEach|each|iter|items|values|entries|keys)\b/;

/** Whether all that follows is a loop over the subject, which does nothing when it is empty. */
function onlyLoopsOver(subject: string, rest: string, value: string): boolean {
  const uses = [...rest.matchAll(mentionOf(subject))];
  const returned = [...rest.matchAll(/\breturn\b[ \t]*([^\s;}].*)?/g)].at(-1)?.[1];
  const agrees =
    value === '' ? returned === undefined : /^nil(,nil)?$/.test(value) && !/[/%]/.test(rest);
  return (
    agrees &&
    uses.every(
      ({ index }) =>
        ITERATED_BEFORE.test(rest.slice(Math.max(0, index - 12), index)) ||
        ITERATED_AFTER.test(rest.slice(index + subject.length, index + subject.length + 10)),
    )
  );
}

function earlyReturn(
  site: Site,
  choice: Node,
  then: Node,
  condition: string,
  code: Code,
): Shortcut | undefined {
  const owner = enclosing(site, 'function')?.node;
  if (!owner || owner.endIndex - choice.endIndex > LONGEST_REST) return undefined;
  const statement = statementOf(choice);
  const value = compact(then.text).replace(/^return ?|[;!]+$/g, '');
  const subjects = emptySubjects(condition);
  const isIdentity = isIdentityCheck(condition, value, functionName(site));
  const before = statement.previousNamedSibling?.text.slice(0, LONGEST_CONDITION) ?? '';
  const head = code.text.slice(choice.startIndex, then.startIndex);
  const after = code.text.slice(choice.endIndex, owner.endIndex);
  const holders = holdersOf(value, compact(`${before};${head};${condition}`))
    .filter((name) => mayStoreInto(name).test(after))
    .map(storeInto);
  // Most guards are no shortcut, and are dismissed without a walk through all that follows them.
  if (!subjects && !isIdentity && holders.length === 0) return undefined;

  const rest = restAfter(statement, owner);
  const restText = rest.map(({ text }) => text).join('\n');
  const shortcut = { longWay: false, witness: spanOf(then) };
  const acts = (skipsLoops: boolean, isExempt: (node: Node) => boolean = () => false) =>
    rest.some((node) => hasEffect(node, code, { isExempt, skipsLoops }));

  // A guard on something that the rest never uses is a rule of its own, as `if not enabled`.
  if (subjects?.every((one) => mentionOf(one).test(restText)) && isNeutral(value, subjects)) {
    const isEvident = subjects.every((one) => onlyLoopsOver(one, restText, value));
    return acts(true) ? undefined : { ...shortcut, isEvident };
  }
  if (isIdentity) return acts(false) ? undefined : shortcut;

  const isStore = (node: Node) => holders.some((store) => store.test(compact(node.text)));
  const stores = rest.filter(isStore);
  if (stores.length === 0 || acts(false, isStore)) return undefined;
  return { ...shortcut, stores: stores.map(spanOf) };
}

/** `if self._x is None: self._x = work()`, and then that value is returned. */
function memo(choice: Node, then: Node, condition: string): Shortcut | undefined {
  const holder = missingHolder(condition);
  const next = nextOf(statementOf(choice));
  if (
    !holder ||
    !next ||
    !compact(next.text)
      .replace(/^return ?/, '')
      .startsWith(holder)
  )
    return undefined;
  const store = compact(then.text);
  const [, value = ''] = store.split(/=(?!=)|\.(?:set|put)\(/);
  // An empty list or a new object is a value's first state, and must not be made twice.
  const isWork =
    /(?<![\w$]|new )[a-z_][\w$]*\(/.test(value) && !isNeutral(value.replace(/;$/, ''), []);
  const isMemo = storeInto(holder).exec(store)?.index === 0 && isWork;
  return isMemo ? { longWay: true, witness: spanOf(choice) } : undefined;
}

/** `items.length ? items.map(…) : []` */
function ternary(site: Site, choice: Node, condition: string): Shortcut | undefined {
  const [first, second] = childrenOf(choice).filter(
    ({ startIndex, endIndex }) =>
      endIndex <= site.node.startIndex || startIndex >= site.node.endIndex,
  );
  const empty = emptySubjects(condition);
  const subjects = empty ?? [filledSubject(condition) ?? ''];
  const [short, long] = empty ? [first, second] : [second, first];
  if (!short || !long || !subjects.every((one) => one && mentionOf(one).test(long.text)))
    return undefined;
  const isEmptyValue = /^(\[\]|\{\}|""|'')$/.test(short.text);
  const onlyMaps = (one: string) =>
    new RegExp(
      `^${mentionOf(one).source}\\.(map|filter|join|flatMap)\\(|\\bin ${mentionOf(one).source}|\\.join\\(${mentionOf(one).source}\\)$`,
    ).test(long.text);
  const isEvident = isEmptyValue && /len|size/i.test(condition) && subjects.every(onlyMaps);
  return isNeutral(compact(short.text), subjects)
    ? { longWay: !empty, witness: spanOf(short), isEvident }
    : undefined;
}

function shortcutAt(site: Site, code: Code): Shortcut | undefined {
  const choice = choiceRound(site.node);
  if (!choice || choice.endIndex - choice.startIndex > LONGEST_REST) return undefined;
  const condition = compact(unwrapped(site.node, /^parenthesized_/)?.text ?? '');
  if (condition.length > LONGEST_CONDITION || choice.type.startsWith('unless')) return undefined;
  if (!choice.type.startsWith('if')) return ternary(site, choice, condition);
  const then = unwrapped(code.sitesAt(choice, 'guard')[0]?.parts.then, WRAPPER);
  if (!then || then.text.includes('\n')) return undefined;
  return /^return\b/.test(then.text)
    ? earlyReturn(site, choice, then, condition, code)
    : memo(choice, then, condition);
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
    const shortcut = own.length > 0 ? shortcutAt(site, code) : undefined;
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
