// Runs a query over a tree. At each node, tree-sitter looks at the patterns begun at every node
// round it, so a chain such as `a + b + …` costs the square of its length unless it is cut up.
import type { Query, QueryMatch } from 'web-tree-sitter';
import type { Node } from '../model/language.js';

/** Most files nest less deeply, and are one band. */
const BAND_DEPTH = 32;

/** The nodes this many levels below `top`. */
export function nodesBelow(top: Node, depth: number): Node[] {
  let level = [top];
  for (let left = depth; left > 0 && level.length > 0; left -= 1) {
    // A node with too few descendants cannot reach the depth, which spares most of the tree.
    level = level.flatMap((node) => (node.descendantCount > left ? node.namedChildren : []));
  }
  return level;
}

const keyOf = ({ patternIndex, captures }: QueryMatch) =>
  `${patternIndex} ${captures.map(({ node }) => node.id).join()}`;

/** All matches, a band of levels at a time. A pattern that starts in a band may reach below it. */
export function* matchesByBand(root: Node, query: Query): Generator<QueryMatch[]> {
  const pending = [{ top: root, known: new Set<string>() }];
  for (let band = pending.pop(); band; band = pending.pop()) {
    const { top, known } = band;
    const matches = query.matches(top, { maxStartDepth: BAND_DEPTH });
    // Bands share a level, since only the upper one sees the siblings of the nodes there.
    yield known.size > 0 ? matches.filter((match) => !known.has(keyOf(match))) : matches;
    const tops = nodesBelow(top, BAND_DEPTH).filter((node) => node.childCount > 0);
    const found = new Set(tops.length > 0 ? matches.map(keyOf) : []);
    for (const next of tops.reverse()) pending.push({ top: next, known: found });
  }
}
