// A change with no mutant in it can still be in a function that no test runs.
import { childrenOf } from '../languages/syntax.js';
import { insert } from '../model/edit.js';
import { enclosing, replace, type Node, type Site } from '../model/language.js';
import type { Code } from '../operators/operator.js';
import type { Candidate } from './candidates.js';
import { namedFunctionRound } from './identity.js';
import { spanOf, within } from './spans.js';

const BLOCK = /block$|_body$|^(statement_list|compound_statement|body_statement)$/;
const INDEXING = /^(subscript|element_reference|index_expression|subscript_expression)$/;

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

  /** Only a name or a key counts: a message that was reworded asks for no test. */
  function usesNewName(node: Node, from: number): boolean {
    if (node.endIndex <= from || !isNew(node) || code.sitesAt(node, 'type').length > 0)
      return false;
    const isFunction = code.sitesAt(node, 'function').some(({ parts }) => parts.name);
    if (isFunction && node.startIndex >= from) return false;
    const isKey = /string|symbol/.test(node.type) && INDEXING.test(node.parent?.type ?? '');
    if (isKey) return !isSpared(node);
    const children = childrenOf(node);
    if (children.length > 0) return children.some((child) => usesNewName(child, from));
    return (
      /(?<!type_)identifier$|^(name|constant|instance_variable)$/.test(node.type) && !isSpared(node)
    );
  }

  const bodies = new Map(
    candidates.flatMap((one) => (one.operator === 'body' ? [[one.site, one] as const] : [])),
  );
  const named = sites.flatMap((site): Candidate[] => {
    const owner = site.role === 'body' ? enclosing(site, 'function') : undefined;
    if (!owner || enclosing(site, 'test') || covered.has(namedFunctionRound(site)?.id)) return [];
    if (!usesNewName(owner.node, site.node.startIndex)) return [];
    const body = bodies.get(site);
    if (body && hasProbe(body)) return [body];
    // Where no early return would compile, the probe needs none.
    const node = (site.node.text.startsWith('{') && childrenOf(site.node)[0]) || site.node;
    return [probeAt({ ...site, node })];
  });

  // A handler, a constructor or an accessor has no `body` mutant, so its first statement serves.
  const planted = [...chosen, ...named].map(({ shown }) => shown).sort((a, b) => a.start - b.start);
  const seen = new Set(
    sites.flatMap((site) => (site.role === 'body' ? [enclosing(site, 'function')?.node.id] : [])),
  );
  const others = sites.flatMap((site) => {
    if (enclosing(site, 'function') || enclosing(site, 'test')) return [];
    return functionsAt(site).flatMap((node) => {
      if (seen.has(node.id)) return [];
      seen.add(node.id);
      const first = firstStatementOf(node);
      if (!first || within(planted, spanOf(node)).length > 0) return [];
      if (!usesNewName(node, first.startIndex)) return [];
      const outer = site.role === 'function' ? site : site.outer;
      return [probeAt({ role: 'body', node: first, parts: {}, outer })].filter(hasProbe);
    });
  });
  return [...named, ...others];
}

/** JavaScript's query labels only functions with a name, so a handler is found by its call. */
function functionsAt({ role, node, parts }: Site): Node[] {
  if (role === 'function') return [node];
  const given = role === 'invocation' ? childrenOf(parts.arguments) : [];
  return given.filter(({ type }) => /^(arrow_function|function_expression)$/.test(type));
}

function probeAt(site: Site): Candidate {
  const [shown, written] = [replace(site.node, ''), insert(site.node.startIndex, '')];
  return { site, operator: 'body', shown, written };
}

function firstStatementOf(owner: Node): Node | undefined {
  let node = owner.childForFieldName('body') ?? undefined;
  if (!node || !BLOCK.test(node.type)) return undefined;
  while (node && BLOCK.test(node.type))
    node = childrenOf(node).find(({ type }) => type !== 'explicit_constructor_invocation');
  return node;
}
