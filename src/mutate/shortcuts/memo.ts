// A value that is worked out only if it is not remembered yet.
import { childrenOf, nextOf } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Code } from '../../operators/operator.js';
import { hasEffect } from './effects.js';
import { compact, holdersOf, isNeutral, mentionOf, missingHolder, storeInto } from './shapes.js';

/** A second call gives another answer. */
const VARIES = /random|uuid|guid|\bnow\b|\btime\b|generate|next/i;

function isWork(store: Node): boolean {
  const [, value = ''] = compact(store.text).split(/=(?!=)|\.(?:set|put)\(/);
  // An empty list or a new object is a value's first state, and must not be made twice.
  const isCsharp = store.tree.rootNode.type === 'compilation_unit';
  const call = isCsharp ? /(?<![\w$.]|new )[\w.]+\(/ : /(?<![\w$]|new )[a-z_][\w$]*\(/;
  return call.test(value) && !VARIES.test(value) && !isNeutral(value.replace(/;$/, ''), []);
}

export interface Fill {
  /** The `if`, as a statement of `owner`. */
  statement: Node;
  owner: Node;
  condition: string;
  steps: readonly Node[];
}

/**
 * The steps that remember the value, in `if self._x is None: self._x = work()` or after a look-up
 * that failed, if that value is returned next. Nothing if the branch is no such thing.
 */
export function memoStores(
  { statement, owner, condition, steps }: Fill,
  code: Code,
): Node[] | undefined {
  const [work, ...others] = steps;
  const returned = compact(nextOf(statement)?.text.slice(0, 200) ?? '').replace(
    /^return ?|;$/g,
    '',
  );
  const missing = missingHolder(condition);
  if (!work || !missing || !returned || !isWork(work)) return undefined;
  const stores = (node: Node, name: string) =>
    storeInto(name).exec(compact(node.text))?.index === 0;
  const lookUp = compact(statement.previousNamedSibling?.text.slice(0, 200) ?? '');
  const caches = mentionOf(missing).test(lookUp) ? holdersOf(returned, lookUp).slice(1) : [];
  const fills = (node: Node) => caches.some((cache) => stores(node, cache));
  if (others.length > 0) {
    if (!stores(work, returned) || !others.every(fills)) return undefined;
  } else {
    // A parameter or a variable of the function itself remembers nothing: this is its default.
    const before = code.text.slice(
      Math.max(owner.startIndex, statement.startIndex - 2000),
      statement.startIndex,
    );
    const isOwn =
      /^[\w$]+$/.test(missing) &&
      !/\bin |\(/.test(condition) &&
      mentionOf(missing).test(before.replace(/\b(global|nonlocal|static) .*/g, ''));
    if (isOwn || !returned.startsWith(missing) || !stores(work, missing)) return undefined;
  }
  const isExempt = (node: Node) => node.startIndex === work.startIndex;
  return childrenOf(work).some((node) => hasEffect(node, code, { isExempt })) ? undefined : others;
}

const CACHE = /[\w$@.]*(?:cache|memo)\w*(?=\[|\.(?:get|has|containsKey)\(|$)/gi;
const WALRUS = /\((\w+):=.*\)(?=is |$)/;

/** The steps that fill a map which is named as a cache, wherever the value goes from there. */
export function cacheStores({ statement, condition, steps }: Fill, code: Code): Node[] | undefined {
  const missing = missingHolder(compact(condition.replace(WALRUS, ' $1 ')));
  if (!missing) return undefined;
  const before = compact(statement.previousNamedSibling?.text.slice(0, 200) ?? '');
  const lookUps = [condition, ...(mentionOf(missing).test(before) ? [before] : [])];
  const caches = lookUps.flatMap((text) => text.match(CACHE) ?? []);
  const isStore = (node: Node) =>
    caches.some((cache) => storeInto(cache).test(compact(node.text).slice(0, 200)));
  const stores = steps.filter((step) => !step.text.includes('\n') && isStore(step));
  const isExempt = (node: Node) => stores.some((one) => one.startIndex === node.startIndex);
  const isPure = (step: Node) => !VARIES.test(step.text) && !hasEffect(step, code, { isExempt });
  return stores.length > 0 && steps.some(isWork) && steps.every(isPure) ? stores : undefined;
}
