// A change with no mutant in it can still be in a function that no test runs.
import { childrenOf } from '../languages/syntax.js';
import { insert } from '../model/edit.js';
import { enclosing, replace, type Node, type Site } from '../model/language.js';
import type { Code } from '../operators/operator.js';
import type { Candidate } from './candidates.js';
import { namedFunctionRound } from './identity.js';

export interface Unmutated {
  code: Code;
  sites: readonly Site[];
  /** All that no filter drops. */
  candidates: readonly Candidate[];
  chosen: readonly Candidate[];
  isNew(node: Node): boolean;
  /** Whether a filter or a waiver already speaks for the code here. */
  isSpared(node: Node): boolean;
  hasProbe(candidate: Candidate): boolean;
}

/**
 * The `body` mutant of each function whose behaviour changed where nothing can be planted. It is
 * never tried: its probe only tells whether any test runs the function.
 */
export function standIns(file: Unmutated): Candidate[] {
  const { code, sites, candidates, chosen, isNew, isSpared, hasProbe } = file;
  const covered = new Set(chosen.map(({ site }) => namedFunctionRound(site)?.id));

  /** Only a name counts: a message that was reworded asks for no test. */
  function usesNewName(node: Node, from: number): boolean {
    if (node.endIndex <= from || !isNew(node) || code.sitesAt(node, 'type').length > 0)
      return false;
    const isFunction = code.sitesAt(node, 'function').some(({ parts }) => parts.name);
    if (isFunction && node.startIndex >= from) return false;
    const children = childrenOf(node);
    if (children.length > 0) return children.some((child) => usesNewName(child, from));
    return (
      /(?<!type_)identifier$|^(name|constant|instance_variable)$/.test(node.type) && !isSpared(node)
    );
  }

  const bodies = new Map(
    candidates.flatMap((one) => (one.operator === 'body' ? [[one.site, one] as const] : [])),
  );
  return sites.flatMap((site) => {
    const owner = site.role === 'body' ? enclosing(site, 'function') : undefined;
    if (!owner || enclosing(site, 'test') || covered.has(namedFunctionRound(site)?.id)) return [];
    if (!usesNewName(owner.node, site.node.startIndex)) return [];
    const body = bodies.get(site);
    if (body && hasProbe(body)) return [body];
    // Where no early return would compile, the probe needs none.
    const node = (site.node.text.startsWith('{') && childrenOf(site.node)[0]) || site.node;
    const [shown, written] = [replace(node, ''), insert(node.startIndex, '')];
    return [{ site: { ...site, node }, operator: 'body', shown, written }];
  });
}
