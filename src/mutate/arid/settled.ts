// Code whose outcome its callers, or an earlier statement, have settled already.
import { above, childrenOf } from '../../languages/syntax.js';
import { groupBy } from '../../model/group-by.js';
import { enclosing, type Node, type Site } from '../../model/language.js';
import { spanOf } from '../spans.js';
import { headOf, nameOf, pairOf, type File, type Region } from './regions.js';

/** Longer functions are not read for each of their conditions. */
const LONGEST = 6000;

const wordsIn = (code: string): string[] => code.match(/[\w$]+/g) ?? [];

function isPrivate(text: string, site: Site): boolean {
  const modifiers = text.slice(site.node.startIndex, site.parts.name?.startIndex ?? 0);
  return /^_[a-z]/i.test(nameOf(site)) || /\bprivate\b/.test(modifiers);
}

/** The default of a private function's parameter, where each call gives a value of its own. */
function defaultRegions({ text, placed, calls }: File): Region[] {
  const defaults = placed('binding').flatMap((binding) => {
    const [parameter, owner] = [pairOf(binding.site), enclosing(binding.site, 'function')];
    const list = owner?.node.childForFieldName('parameters');
    const isDefault = owner && list && parameter.parent?.id === list.id && isPrivate(text, owner);
    return isDefault ? [{ ...binding, parameter, owner, list }] : [];
  });
  if (defaults.length === 0) return [];
  const mentions = groupBy(wordsIn(text), (word) => word);
  const callsOf = groupBy(calls, ({ start, list }) => {
    const end = list?.startIndex ?? start;
    return wordsIn(text.slice(Math.max(start, end - 100), end)).at(-1);
  });
  return defaults.flatMap(({ start, end, site, parameter, owner, list }): Region[] => {
    const own = callsOf.get(nameOf(owner)) ?? [];
    // Any other mention may hand the function to a caller that is out of sight.
    if (own.length === 0 || mentions.get(nameOf(owner))?.length !== own.length + 1) return [];
    const position = childrenOf(list)
      .filter((one) => !/^(self|cls|\/)$/.test(one.text))
      .findIndex(({ id }) => id === parameter.id);
    const isGiven = own.every((call) => {
      const given = childrenOf(call.list);
      const isNamed = (one: Node) => one.type === 'keyword_argument';
      const value = given.filter((one) => !isNamed(one) && !/splat|spread/.test(one.type))[
        position
      ];
      return (
        (value && value.type !== 'undefined') ||
        given.some((one) => isNamed(one) && one.firstChild!.text === nameOf(site))
      );
    });
    return isGiven ? [{ start, end, reason: 'unused' }] : [];
  });
}

/** Not `throw`: in those languages, many give ordinary parameters an underscore. */
const REFUSES = /^raise\b/;

/** A parameter such as `_mode` is for the project's own callers, and its checks are assertions. */
function assertionRegions({ text, placed }: File): Region[] {
  return placed('guard').flatMap(({ start, end, site }): Region[] => {
    if (!site.parts.then || !REFUSES.test(headOf(text, spanOf(site.parts.then)))) return [];
    const names = [site.node, above(site.node, /^if_statement$/)]
      .map((choice) => choice?.childForFieldName('condition'))
      .flatMap((test) => (test ? wordsIn(headOf(text, spanOf(test))) : []))
      .filter((name) => /^_[a-z]/.test(name));
    const list = enclosing(site, 'function')?.node.childForFieldName('parameters');
    const parameters = list && names.length > 0 ? wordsIn(headOf(text, spanOf(list), LONGEST)) : [];
    return names.some((name) => parameters.includes(name))
      ? [{ start, end, reason: 'defensive' }]
      : [];
  });
}

const NARROWS = /^assert ([\w.]+ is not None|isinstance\([^()]*(\([^()]*\))?\))\s*(,|$)/;

/** Python's assertions that are there for a type checker. */
const narrowingRegions = ({ text, nodes }: File): Region[] =>
  nodes('assert_statement')
    .map(spanOf)
    .filter((span) => NARROWS.test(headOf(text, span)))
    .map((span) => ({ ...span, reason: 'defensive' }));

const PRESENT = /^\(?(\$?\w+) (?:(>|!==?) (0)|(?:!==?|is not) (None|null|nil))\)?$/;
const LEAVES = /^[{\s]*(return|raise|throw|continue)\b/;

/** `if n == 0: return`, and further down `n > 0`, which then always holds. */
function impliedRegions({ text, placed }: File): Region[] {
  const exits = groupBy(
    placed('guard').filter(
      ({ site: { parts } }) => parts.then && LEAVES.test(headOf(text, spanOf(parts.then))),
    ),
    ({ site }) => enclosing(site, 'function'),
  );
  return placed('condition').flatMap(({ start, end, site }): Region[] => {
    const [, name, operator, zero, none] = PRESENT.exec(headOf(text, { start, end })) ?? [];
    const owner = enclosing(site, 'function');
    if (!name || !owner || owner.node.endIndex - owner.node.startIndex > LONGEST) return [];
    const own = String.raw`(?<![\w.])${name.replace('$', '\\$')}\b`;
    const counts = new RegExp(
      String.raw`${own} :?= ((len|count)\([^()]*\)|[\w.]+\.(length|size|len|Count|Length)(\(\))?);?\r?\n`,
    );
    // Only a count cannot be negative.
    if (operator === '>' && !counts.test(text.slice(owner.node.startIndex, start))) return [];
    const absent = new RegExp(String.raw`^if ?\(?${own} (===?|is) ${zero ?? none}\)?\s*[:{\nrtc]`);
    const changes = new RegExp(
      String.raw`${own}(, \w+)* ?(\S{0,2}=(?!=)(?<![=!<>]=)|--|\+\+)|(--|\+\+|&|\b(as|for) )${own}|\b(for|while|loop|do)\b`,
    );
    const isImplied = exits.get(owner)?.some((exit) => {
      const { node } = exit.site;
      const block = (node.parent?.type === 'expression_statement' ? node.parent : node).parent!;
      return (
        exit.end <= start &&
        end <= block.endIndex &&
        absent.test(headOf(text, exit)) &&
        !changes.test(text.slice(exit.end, start))
      );
    });
    return isImplied ? [{ start, end, reason: 'defensive' }] : [];
  });
}

export const settledRegions = (file: File): Region[] => [
  ...defaultRegions(file),
  ...assertionRegions(file),
  ...narrowingRegions(file),
  ...impliedRegions(file),
];
