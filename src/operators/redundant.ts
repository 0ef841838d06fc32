// Thins out the mutants of a change. One is dropped only in favour of another that will be tried,
// so narrowing `operators` or changing one line of many never leaves code unchecked.
import type { Edit } from '../model/edit.js';
import { enclosing, type Node, type Site } from '../model/language.js';
import { isTested } from './clauses.js';
import { partnerOf, type Code } from './operator.js';
import { MOST_PER_PATTERN } from './regex.js';

interface Proposal {
  site: Site;
  operator: string;
  shown: Edit;
}

interface Context extends Code {
  /** The chosen mutants at any of these sites. */
  at(sites: Site[]): Proposal[];
}

/** Given a mutant, the mutants that add nothing to what it and its fellows tell. */
type Rule = (mutant: Proposal, context: Context) => Proposal[];

const LENGTH = /^(len|count|strlen)\(.*\)$|\.(length|size|len|count)(\(\))?$/i;
const LITERAL_ARITHMETIC = /^[\d\s_.*/+()-]+$/;

/** The mutant that turns the whole of `node` into its opposite. */
function negating(node: Node, { at, sitesAt, spelling }: Context): Proposal[] {
  const comparisons = sitesAt(node, 'comparison');
  const isOpposed =
    comparisons.length === 1 && partnerOf(comparisons[0]!.parts.operator, spelling.opposites);
  return at(isOpposed ? comparisons : sitesAt(node, 'negation'));
}

/** A test that notices a condition being forced also notices it being negated. */
const forced: Rule = ({ site: { role, node } }, context) => {
  if (role !== 'condition' && role !== 'clause') return [];
  // `len(x) >= 0` is `true` again.
  const vacuous = context.at(context.sitesAt(node, 'comparison')).filter(({ site }) => {
    const [, left = ''] = /^(.*?)\s*>\s*0$/.exec(site.node.text) ?? [];
    return LENGTH.test(left);
  });
  return [...negating(node, context), ...vacuous];
};

/** Not a field such as `count`, which may be an amount with a boundary of its own. */
const ASKS_EMPTY = /^(len\(.*\)|.*\.(length|(size|len)\(\))) (>|[=!]==?) 0$/;

/** `len(x) > 0` is one way to spell `not empty`, and gets no more mutants than the others. */
const emptiness: Rule = ({ site: { role, node } }, { at, sitesAt }) => {
  if (role !== 'condition' && !(role === 'clause' && isTested(node))) return [];
  const [test, chained] = sitesAt(node, 'comparison');
  const zero = test && !chained && test.parts.operator?.nextSibling;
  return zero && zero.text === '0' && ASKS_EMPTY.test(test.node.text)
    ? at(sitesAt(zero, 'number'))
    : [];
};

/** A test that needs an operand also tells `and` from `or` beside it. */
const swapped: Rule = (mutant, { at, sitesAt }) => {
  const { role, node } = mutant.site;
  if (role !== 'logic') return [];
  const [left, right] = [node.childForFieldName('left'), node.childForFieldName('right')];
  const isChain = left?.childForFieldName('operator')?.type === mutant.site.parts.operator?.type;
  const beside = [isChain ? left?.childForFieldName('right') : left, right];
  return at(beside.flatMap((one) => (one ? sitesAt(one, 'clause') : []))).length > 0
    ? [mutant]
    : [];
};

/** Of a check that passes an error on, the one question is whether ignoring the error shows. */
const errorCheck: Rule = (mutant, { at, sitesAt, spelling }) => {
  const { role, node } = mutant.site;
  const checks = role === 'condition' ? sitesAt(node, 'errorCheck') : [];
  if (checks.length === 0 || mutant.shown.text !== spelling.booleans[1]) return [];
  const values = checks.flatMap(({ parts }) => parts.values?.namedChildren ?? []);
  const sites = [mutant.site, ...values.flatMap((value) => sitesAt(value, 'returned'))];
  return at(sites).filter((other) => other !== mutant);
};

const returnedTruth: Rule = (mutant, context) =>
  mutant.site.role === 'returned' && negating(mutant.site.node, context).length > 0 ? [mutant] : [];

/** `i >= 0` gives `i > 0` and `i >= 1`, which are the same. */
const sentinel: Rule = (mutant, { at, sitesAt }) => {
  const { role, parts } = mutant.site;
  const right = role === 'comparison' ? parts.operator?.nextSibling : undefined;
  if (!right || right.text.length > 2) return [];
  const test = `${parts.operator!.text} ${right.text}`;
  // No index is below -1, so the telling mutant is the one that moves the number.
  if (test === '> -1' && right.lastChild) {
    return at(sitesAt(right.lastChild, 'number')).length > 0 ? [mutant] : [];
  }
  return ['>= 0', '< 0', '> 1', '<= 1'].includes(test) ? at(sitesAt(right, 'number')) : [];
};

/** `24 * 60 * 60` is one number, and needs one mutant. */
const spelledNumber: Rule = ({ site }, { at, sitesAt }) => {
  const isSpelled = ({ role, node }: Site) =>
    role === 'arithmetic' && LITERAL_ARITHMETIC.test(node.text);
  if (!isSpelled(site)) return [];
  // The operation round this one speaks for it, so that a long sum is gone through once.
  const { parent } = site.node;
  const outer = parent ? sitesAt(parent, 'arithmetic') : [];
  if (at(outer.filter((one) => one.node.id === parent?.id && isSpelled(one))).length > 0) return [];
  const parts: Site[] = [];
  function collect(node?: Node): void {
    const [sum] = node ? sitesAt(node, 'arithmetic') : [];
    if (sum) {
      collect(sum.parts.left);
      parts.push(sum);
      collect(sum.parts.right);
    } else if (node) parts.push(...sitesAt(node, 'number'));
  }
  collect(site.node);
  return at(parts).slice(1);
};

const UNIT_FACTOR = /^[*/] (1_?000|1024|3_?600|86_?400|1_?000_?000)(\.0)?$/;

/** A test that notices `ms * 1000` for `ms / 1000` checks the unit. Rounding may hide `1001`. */
const unitFactor: Rule = ({ site: { role, parts } }, { at, sitesAt }) => {
  const { left, operator, right } = parts;
  if (role !== 'arithmetic' || !left || !right || right.childCount > 0) return [];
  const converts = UNIT_FACTOR.test(`${operator?.text} ${right.text}`);
  return converts && !LITERAL_ARITHMETIC.test(left.text) ? at(sitesAt(right, 'number')) : [];
};

const longPattern: Rule = (mutant, { at }) => {
  const all = mutant.site.role === 'pattern' ? at([mutant.site]) : [];
  if (all[0] !== mutant || all.length <= MOST_PER_PATTERN) return [];
  const step = (all.length - 1) / (MOST_PER_PATTERN - 1);
  return all.filter((_, index) => Math.round(Math.round(index / step) * step) !== index);
};

const RULES = [
  forced,
  emptiness,
  swapped,
  errorCheck,
  returnedTruth,
  sentinel,
  spelledNumber,
  unitFactor,
  longPattern,
];

/** The removals of writes that hold a finer mutant, which no test catches without reading them. */
function coarseWrites(chosen: readonly Proposal[]): Proposal[] {
  const finer = chosen.filter(({ operator }) => operator !== 'body');
  return finer.filter(({ site, shown: { start, end } }, index) => {
    const neighbours = site.role === 'write' ? [finer[index - 1], finer[index + 1]] : [];
    return neighbours.some((one) => one && start <= one.shown.start && one.shown.start < end);
  });
}

/** The `body` mutants of functions that hold a finer mutant, even one that a filter drops. */
function coarse(proposed: readonly Proposal[]): Proposal[] {
  const finer = proposed.filter(({ operator }) => operator !== 'string');
  return finer.filter((mutant, index) => {
    if (mutant.operator !== 'body') return false;
    const { start, end } = mutant.shown;
    const neighbours = [finer[index - 1], finer[index + 1]];
    return neighbours.some((one) => one && start <= one.shown.start && one.shown.start < end);
  });
}

function isInNewFunction({ site, shown }: Proposal, text: string, isChanged: IsChanged): boolean {
  const owner = enclosing(site, 'function');
  const head = owner?.parts.name ?? owner?.node ?? site.node;
  // A diff often pairs a new function's blank lines and braces with old ones.
  const statements = [...text.slice(shown.start, shown.end).matchAll(/^[ \t]*\w/gm)];
  return (
    isChanged(head.startIndex) && statements.every(({ index }) => isChanged(shown.start + index))
  );
}

type IsChanged = (offset: number) => boolean;

/** Those of `chosen` that are not worth trying. `proposed` is all of the file's, in order. */
export function redundant<T extends Proposal>(
  chosen: readonly T[],
  proposed: readonly T[],
  code: Code,
  isChanged: IsChanged,
): ReadonlySet<Proposal> {
  const bySite = new Map<Site, Proposal[]>();
  for (const mutant of chosen) {
    bySite.set(mutant.site, [...(bySite.get(mutant.site) ?? []), mutant]);
  }
  const context = { ...code, at: (sites: Site[]) => sites.flatMap((one) => bySite.get(one) ?? []) };
  return new Set([
    ...chosen.flatMap((mutant) => RULES.flatMap((rule) => rule(mutant, context))),
    ...coarseWrites(chosen),
    ...coarse(proposed),
    ...chosen.filter(
      (mutant) => mutant.operator === 'body' && !isInNewFunction(mutant, code.text, isChanged),
    ),
  ]);
}
