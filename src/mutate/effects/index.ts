// The state that each mutant may leave different. See `Effects`.
import { perNode } from '../../languages/syntax.js';
import type { Span } from '../../model/edit.js';
import type { Node } from '../../model/language.js';
import type { Effects } from '../../model/mutant.js';
import type { Code } from '../../operators/operator.js';
import type { Candidate } from '../candidates.js';
import { LOOP } from '../shortcuts/effects.js';
import { spanOf, within } from '../spans.js';
import { governedBy, statementRound } from '../surroundings.js';
import { actionsAt } from './actions.js';
import { reachOf, type Reach } from './reach.js';
import { isCallback, scopeOf, walk } from './scopes.js';
import { shiftedByResults, shortNameOf } from './shifts.js';

interface Deed extends Span {
  reach: Reach;
}

const REPEATS = /^(loop_expression|do_statement|until|(while|until)_modifier)$/;

/** The function that a node runs as a part of, or else the file. */
function ownerOf(node: Node): Node {
  let scope = scopeOf(node);
  while (scope && isCallback(scope) && scopeOf(scope)) scope = scopeOf(scope);
  return scope ?? node.tree.rootNode;
}

/** Where the code starts that may run after this node. */
function earliestAfter(node: Node, owner: Node): number {
  let { startIndex } = statementRound(node);
  for (let one = node.parent; one && one.id !== owner.id; one = one.parent)
    if (LOOP.test(one.type) || REPEATS.test(one.type) || isCallback(one)) ({ startIndex } = one);
  return startIndex;
}

function namesOf(deeds: readonly Deed[], kind: keyof Effects): string[] {
  return [...new Set(deeds.flatMap(({ reach }) => (reach[0] === kind ? reach[1] : [])))];
}

export function effectsIn(
  code: Code,
  language: string,
  isArid: (call: Node) => boolean,
): (candidate: Candidate) => Effects | undefined {
  const deedsOf = perNode((owner) => {
    const deeds: Deed[] = [];
    function visit(node: Node): void {
      if (owner.parent && isCallback(node)) walk(node, visit);
      for (const action of actionsAt(node, code, isArid)) {
        const reach = reachOf(action, node, language);
        if (reach) deeds.push({ ...spanOf(node), reach });
      }
    }
    walk(owner, visit);
    const lastWrites = new Map<string, number>();
    for (const { reach, end } of deeds)
      if (reach[0] === 'globals')
        lastWrites.set(reach[1], Math.max(end, lastWrites.get(reach[1]) ?? 0));
    return { deeds, lastWrites: [...lastWrites] };
  });
  const namesUnder = perNode((statement) => {
    const near = within(deedsOf(ownerOf(statement)).deeds, governedBy(statement));
    return { globals: namesOf(near, 'globals'), others: namesOf(near, 'others') };
  });

  function effectsOf({ site: { node, role } }: Candidate): Effects {
    const owner = ownerOf(node);
    const { deeds, lastWrites } = deedsOf(owner);
    if (role === 'body')
      return { globals: namesOf(deeds, 'globals'), others: namesOf(deeds, 'others') };
    const statement = statementRound(node);
    if (!owner.parent) return namesUnder(statement);
    const from = earliestAfter(node, owner);
    return {
      globals: lastWrites.flatMap(([name, end]) => (end > from ? name : [])),
      // A function that is one expression has no statement of its own.
      others:
        statement.startIndex <= owner.startIndex
          ? namesOf(deeds, 'others')
          : namesUnder(statement).others,
    };
  }
  const shiftedIn = perNode((root) =>
    shiftedByResults(root, language, (node) => actionsAt(node, code, isArid)),
  );
  // These count as globals, since the same edit in two functions may shift one in opposite ways.
  const shiftedBy = perNode((owner) => {
    const name = owner.parent && shortNameOf(owner);
    return [...((name && shiftedIn(owner.tree.rootNode).get(name)) || [])];
  });
  return (candidate) => {
    const { globals: own, others } = effectsOf(candidate);
    const globals = [...new Set([...own, ...shiftedBy(ownerOf(candidate.site.node))])];
    return globals.length + others.length > 0 ? { globals, others } : undefined;
  };
}
