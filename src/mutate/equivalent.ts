// Mutants that no test could tell from the original, known by the shape of the code round them.
import { childrenOf, nextOf } from '../languages/syntax.js';
import { enclosing, type Node, type Site } from '../model/language.js';
import type { Candidate } from './candidates.js';
import { MAY_ACT, operationAt, type Operation } from './operation.js';
import { mentionOf } from './shortcuts/shapes.js';

type Rule = (candidate: Candidate) => boolean;

const ORDERING = /^[<>]=?$/;
const LONGEST_SHAPE = 400;

/** Code without the spaces, braces and keywords in which languages differ. Long code is no idiom. */
function bare(node: Node | null | undefined): string {
  if (!node || node.endIndex - node.startIndex > LONGEST_SHAPE) return '';
  return node.text.replace(/^(else|then)\b:?/, '').replace(/[\s{};]/g, '');
}

const isPure = (node: Node) => !MAY_ACT.test(node.text.replace(/\b(len|length|size)\(/g, ''));

/** Not an `elif`, whose other outcome lies outside it. */
const CHOICE = /^(if|ternary|conditional)(_statement|_expression)?$/;

/** The `if` or ternary that `node` is the whole condition of, and its other parts. */
function choiceOn(node: Node): { whole: Node; branches: Node[] } | undefined {
  let condition = node;
  while (/^(parenthesized_|condition_clause)/.test(condition.parent?.type ?? ''))
    condition = condition.parent!;
  const whole = condition.parent;
  if (!whole || !CHOICE.test(whole.type)) return undefined;
  const parts = childrenOf(whole);
  // Where the grammar gives it no name, it stands between the two values.
  if ((whole.childForFieldName('condition') ?? parts[1])?.id !== condition.id) return undefined;
  return { whole, branches: parts.filter(({ id }) => id !== condition.id) };
}

/** What is left of `node` without the blocks that hold nothing else. */
function innermost(node: Node | null | undefined): Node | undefined {
  const [only, second] = childrenOf(node);
  return only && !second ? innermost(only) : (node ?? undefined);
}

/** Whether both outcomes are the same when the two sides are equal, as in a clamp, `max` or `abs`. */
function tiesAgree({ whole, left, right }: Operation): boolean {
  const choice = choiceOn(whole);
  if (!choice || !isPure(left) || !isPure(right)) return false;
  const [a, b] = [bare(left), bare(right)];
  const equals = b === '0' ? [a, b, `-${a}`] : [a, b];
  const [then = '', otherwise, ...more] = choice.branches.map(bare);
  if (!a || !b || more.length > 0) return false;
  if (otherwise === undefined && equals.some((one) => then === `${a}=${one}`)) return true;
  if (otherwise === undefined && then === `${b}=${a}`) return true;

  const statement =
    choice.whole.parent?.type === 'expression_statement' ? choice.whole.parent : choice.whole;
  const other = otherwise ?? (then.startsWith('return') ? bare(nextOf(statement)) : '');
  return equals.some((one) => {
    const lead = then.slice(0, -one.length);
    const givesIt = then.endsWith(one) && /^(return|[\w.$]+=|)$/.test(lead);
    return givesIt && equals.some((twin) => other === lead + twin);
  });
}

/** Adding zero is subtracting it, and multiplying by one or minus one is dividing by it. */
const neutral: Rule = ({ site: { role, parts } }) => {
  if (role !== 'arithmetic') return false;
  const operator = parts.operator?.text ?? '';
  if (!/^[-+*/]=?$/.test(operator)) return false;
  const operand = /[*/]/.test(operator) ? /^\(?-?1(\.0*)?\)?$/ : /^0(\.0*)?$/;
  return operand.test(parts.right?.text ?? '');
};

const FRACTION = /\b(float(32|64)?|double|f32|f64|decimal|parseFloat|to_f)\b|\d\.\d|\s\/\s/i;
const LONGEST_LEAD = 2000;

/** Whether a line of its function, up to here, shows that this value need not be whole. */
function mayBeFraction(value: Node, site: Site): boolean {
  const owner = enclosing(site, 'function')?.node;
  if (!owner || owner.endIndex - owner.startIndex > 10 * LONGEST_LEAD)
    return FRACTION.test(value.text);
  const lead = owner.text.slice(0, value.endIndex - owner.startIndex).slice(-LONGEST_LEAD);
  const mention = mentionOf(value.text);
  return lead.split('\n').some((line) => line.search(mention) >= 0 && FRACTION.test(line));
}

/** `if (n > limit) n = limit` does the same with `>=`. For whole numbers, so does `n < 0` with `n < 1`. */
const clamp: Rule = ({ site }) => {
  const { role, node } = site;
  if (role !== 'comparison' && role !== 'number') return false;
  const operation = operationAt(role === 'number' ? node.parent : node);
  if (!operation || !ORDERING.test(operation.operator.type)) return false;
  if (role === 'number') {
    const movesTie =
      /^(<|>=)$/.test(operation.operator.type) && /^\d+$/.test(node.text) && node.text !== '1';
    if (operation.right.id !== node.id || !movesTie) return false;
    if (mayBeFraction(operation.left, site)) return false;
  }
  return tiesAgree(operation);
};

const NOT_EMPTY =
  /^(?:len\(([\w.$]+)\)|([\w.$]+)\.(?:length|size\(\)|len\(\)|Count|Length))(?:>|!==?)0$/;

/** A loop over nothing does nothing, so the test before it only saves time. */
const guardedLoop: Rule = ({ site: { role, node }, shown }) => {
  if (role !== 'condition' || !/^true$/i.test(shown.text)) return false;
  const items = NOT_EMPTY.exec(bare(node))?.slice(1).find(Boolean);
  const [then, ...others] = (items && choiceOn(node)?.branches) || [];
  const loop = others.length === 0 ? innermost(then) : undefined;
  if (!loop?.type.includes('for') || loop.childForFieldName('alternative')) return false;
  const head = loop.text.slice(
    0,
    (loop.childForFieldName('body')?.startIndex ?? 0) - loop.startIndex,
  );
  return /(?:\b(?:in|of|range)|:)\s*&?([\w.$]+)\s*[):]?\s*$/.exec(head)?.[1] === items;
};

const RULES = [neutral, clamp, guardedLoop];

export const isEquivalent: Rule = (candidate) => RULES.some((rule) => rule(candidate));

const DRAW = /(^|[.:])(random|rand|Float(32|64)|[nN]ext(Double|Float))(\(\))?$/;
const DISTANCE = /(^|[.:])f?abs(\(.*\))?$/i;
const LARGEST_TOLERANCE = 1e-4;

/** A random draw against a chance, or a difference against the allowance for rounding. */
export function isInexactBoundary({ site: { role, node } }: Candidate): boolean {
  const operation = role === 'comparison' ? operationAt(node) : undefined;
  if (!operation || !ORDERING.test(operation.operator.type)) return false;
  const sides = [bare(operation.left), bare(operation.right)];
  return sides.some((side, index) => {
    const digits = /^(\d*\.\d+(e-?\d+)?|\d+e-\d+)(?=_?(f|f32|f64|d)?$)/i.exec(side)?.[0];
    const [limit, value] = [Number(digits), sides[1 - index]!];
    if (!digits || Number.isInteger(limit * 2 ** 20)) return false;
    return DRAW.test(value) || (limit <= LARGEST_TOLERANCE && DISTANCE.test(value));
  });
}
