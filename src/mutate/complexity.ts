// Cyclomatic complexity: one, and one more for each decision. Closures count toward their parent.
import { languageOf, readingOf } from '../languages/index.js';
import type { Branching, Measured } from '../model/complexity.js';
import type { Span } from '../model/edit.js';
import { enclosing, type Node, type Site } from '../model/language.js';
import type { Source } from '../model/source.js';
import { grammarOf } from './grammar.js';
import { functionName } from './identity.js';
import { label } from './labels.js';
import { indexLines } from './lines.js';
import { spanOf, spansRound } from './spans.js';

/** A function that counts toward no other. */
interface Unit extends Span {
  node: Node;
  name?: string;
  complexity?: number;
}

const ANONYMOUS = '(anonymous)';

function nodesOf(root: Node, types: readonly string[] = []): Node[] {
  // A keyword may have the same type as the node that it starts.
  return types.length > 0 ? root.descendantsOfType([...types]).filter((node) => node.isNamed) : [];
}

/** A named function in an anonymous one stands alone: a wrapper round a module would hide all. */
function unitsOf(root: Node, sites: readonly Site[], { closures }: Branching): Unit[] {
  const labelled = sites.filter(({ role }) => role === 'function');
  const known = new Set(labelled.map(({ node }) => node.id));
  const all = [
    ...labelled.map((site): Unit => {
      const name = site.parts.name && functionName({ ...site, outer: site });
      return { ...spanOf(site.node), node: site.node, name };
    }),
    ...nodesOf(root, closures)
      .filter(({ id }) => !known.has(id))
      .map((node): Unit => ({ ...spanOf(node), node })),
  ];
  const round = spansRound(all);
  return all.filter((unit) => {
    const rivals = round(unit).filter(({ name }) => name || !unit.name);
    return rivals.at(-1) === unit;
  });
}

/** Counts only when asked, as a check needs just the functions that changed. */
function measurer(root: Node, sites: readonly Site[], rules: Branching) {
  const units = unitsOf(root, sites, rules);
  const round = spansRound(units);
  const types = [...rules.decisions, ...Object.keys(rules.decisionsIf)];
  const count = (unit: Unit) =>
    nodesOf(unit.node, types).filter(
      (node) => (rules.decisionsIf[node.type]?.(node) ?? true) && round(spanOf(node))[0] === unit,
    ).length;
  return { units, round, complexityOf: (unit: Unit) => (unit.complexity ??= 1 + count(unit)) };
}

/** Gives the complexity of the function round a span; nothing at the top level. */
export function complexityRound(
  root: Node,
  sites: readonly Site[],
  rules: Branching,
): (span: Span) => number | undefined {
  const { round, complexityOf } = measurer(root, sites, rules);
  return (span) => {
    const [unit] = round(span);
    return unit && complexityOf(unit);
  };
}

/** The functions of a file, in order, without tests and bare declarations. */
export async function measureFunctions({ path, text }: Source): Promise<Measured[]> {
  const [rules, reading] = [languageOf(path)?.branching, readingOf(path, text)];
  if (!rules || !reading) return [];
  const grammar = await grammarOf(reading.dialect);
  const lines = indexLines(text);
  const columnAt = (offset: number) => offset - lines.startOf(lines.lineAt(offset)) + 1;
  return grammar.withTree(reading.program, (root) => {
    const { sites } = label(root, grammar.query);
    const { units, complexityOf } = measurer(root, sites, rules);
    const regions = spansRound(
      sites
        .filter(({ role }) => role === 'test' || role === 'class')
        .map((site) => ({ ...spanOf(site.node), site })),
    );
    return units
      .sort((a, b) => a.start - b.start)
      .flatMap((unit): Measured[] => {
        const { node, start, end } = unit;
        const body = node.childForFieldName('body');
        const outer = regions(unit)[0]?.site;
        const place: Site = { role: 'function', node, parts: {}, outer };
        if (enclosing(place, 'test') || !(rules.hasCode?.(node) ?? body)) return [];
        const name = unit.name ?? [functionName(place), ANONYMOUS].filter(Boolean).join('.');
        return [
          {
            file: path,
            function: name,
            line: lines.lineAt(start),
            column: columnAt(start),
            endLine: lines.lineAt(end),
            endColumn: columnAt(end),
            bodyLine: lines.lineAt((body?.firstNamedChild ?? body ?? node).startIndex),
            complexity: complexityOf(unit),
          },
        ];
      });
  });
}
