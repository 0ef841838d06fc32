import type { Query, QueryMatch } from 'web-tree-sitter';
import type { Span } from '../model/edit.js';
import type { AridReason } from '../model/arid.js';
import { ROLES, type Node, type Role, type Site } from '../model/language.js';
import { matchesByBand } from './matches.js';
import type { Pause } from '../system/pause.js';
import { isPlaceLabel, type PlaceLabel } from './places.js';
import { spanOf } from './spans.js';

/** What a language's query says about one file. */
export interface Labels {
  /** In order of position, outer nodes first. */
  sites: Site[];
  /** The labels that say where probes go. */
  places: PlaceLabel[];
  arid: (Span & { reason: AridReason })[];
  /** The sites of this role on a node, looking through parentheses. */
  sitesAt(node: Node, role: Role): Site[];
  /** Whether the query forbids this operator on this node. */
  keeps(node: Node, operator: string): boolean;
}

const KNOWN: ReadonlySet<string> = new Set(ROLES);
/** Outermost first, for a node that is several at once. */
const REGIONS: readonly Role[] = ['test', 'type', 'class', 'function', 'loop', 'switch'];

function nest(sites: Site[]): Site[] {
  const spans = sites.map((site) => ({
    site,
    start: site.node.startIndex,
    end: site.node.endIndex,
    rank: REGIONS.includes(site.role) ? REGIONS.indexOf(site.role) : REGIONS.length,
  }));
  spans.sort((a, b) => a.start - b.start || b.end - a.end || a.rank - b.rank);
  const open: typeof spans = [];
  return spans.map((span) => {
    while (open.length > 0 && open.at(-1)!.end <= span.start) open.pop();
    span.site.outer = open.at(-1)?.site;
    if (span.rank < REGIONS.length) open.push(span);
    return span.site;
  });
}

function labelsFrom(matches: readonly QueryMatch[]): Labels {
  const byNode = new Map<number, Site[]>();
  const arid: Labels['arid'] = [];
  const kept = new Set<string>();
  const places: (PlaceLabel & { id: number })[] = [];
  for (const { captures, patternIndex } of matches) {
    const main = captures.find(({ name }) => KNOWN.has(name));
    const parts: Site['parts'] = {};
    for (const { name, node } of captures) {
      if (name.startsWith('keep.')) kept.add(`${name} ${node.id}`);
      else if (name.startsWith('arid.'))
        arid.push({ ...spanOf(node), reason: name.slice('arid.'.length) as AridReason });
      else if (isPlaceLabel(name)) {
        const { id, startIndex: start, endIndex: end } = node;
        if (!node.isExtra) places.push({ id, start, end, label: name, rank: patternIndex });
      } else if (name !== main?.name) parts[name] = node;
    }
    // A wildcard in a pattern also matches the comments between a node's children.
    if (!main || (main.name !== 'comment' && captures.some(({ node }) => node.isExtra))) continue;
    const site = { role: main.name as Role, node: main.node, parts, outer: undefined };
    const others = byNode.get(main.node.id);
    if (others) others.push(site);
    else byNode.set(main.node.id, [site]);
  }

  const on = (node: Node, role: Role) =>
    byNode.get(node.id)?.filter((site) => site.role === role) ?? [];
  return {
    sites: nest([...byNode.values()].flat()),
    arid,
    places: places.filter(
      ({ id, label }) => !label.startsWith('probe.') || !kept.has(`keep.probe ${id}`),
    ),
    sitesAt(node, role) {
      // A clause is the operand as it stands, with its parentheses.
      if (role === 'clause') return on(node, role);
      let inner = node;
      for (let next; (next = on(inner, 'group')[0]?.parts.operand);) inner = next;
      return on(inner, role);
    },
    keeps: (node, operator) => kept.has(`keep.${operator} ${node.id}`),
  };
}

export function label(root: Node, query: Query): Labels {
  return labelsFrom([...matchesByBand(root, query)].flat());
}

export async function labelPausing(root: Node, query: Query, pause: Pause): Promise<Labels> {
  const bands: QueryMatch[][] = [];
  for (const band of matchesByBand(root, query)) {
    bands.push(band);
    await pause();
  }
  return labelsFrom(bands.flat());
}
