// Forces one operand of `and` or `or` to the value at which it decides nothing.
import { replace, type Node, type Rewrite, type Site } from '../model/language.js';
import type { Code } from './operator.js';
import { isVerdict } from './verdicts.js';

/** A longer chain is a table, and nobody writes a test for each of its rows. */
const MOST_CLAUSES = 6;
/** Bounds the text that is read for each operand, however deeply chains nest. */
const LONGEST_CHAIN = 2000;

const LOGICAL = /^(&&|\|\||and|or)$/;
const WRAPPER = /^(parenthesized_|condition_clause$)/;
const ASSIGNMENTS = ['assignment', 'assignment_expression', 'named_expression'];
/** What is there for its value, or to leave, and not for its truth. */
const VALUE =
  /^jsx_|string|^(object|array|hash|list|dictionary|tuple|lambda|arrow_function|new_expression|return|break|next)$/;
const LEAVES = /^(return|raise|fail|throw|die|exit|break|next|continue)\b(?![.[])/;
const ASKS =
  /(^|\.|@)_*((is|has|can|may|should)([_A-Z]\w*|instance|subclass|attr)?|any|all|some|every|test|includes|(starts|ends)[wW]ith)(\(|$)|\w\?(\(|$)/;

const NAME = String.raw`[\w$@.]+`;
const NULL_TEST = new RegExp(`^(${NAME}) (?:[!=]==?|is(?: not)?) (?:null|undefined|None|nil)$`);
const PRESENCE = new RegExp(`^(?:!|not )?(${NAME})$`);
const ENVIRONMENT = /^typeof (window|document|process|navigator|self|global\w*|[A-Z]\w*) /;

const operatorOf = (node?: Node | null) => node?.childForFieldName('operator')?.type ?? '';
const isConjunction = (node: Node) => /^(&&|and)$/.test(operatorOf(node));

/** The operands that the same operator joins `node` to, and the whole of them, unless too many. */
function chainOf(node: Node): { whole: Node; clauses: Node[] } | undefined {
  let whole = node.parent!;
  const operator = operatorOf(whole);
  for (let count = 0; operatorOf(whole.parent) === operator; count += 1) {
    if (count > MOST_CLAUSES) return undefined;
    whole = whole.parent!;
  }
  if (whole.endIndex - whole.startIndex > LONGEST_CHAIN) return undefined;
  const split = (one: Node): Node[] =>
    operatorOf(one) === operator
      ? ['left', 'right'].flatMap((side) => split(one.childForFieldName(side)!))
      : [one];
  const clauses = split(whole);
  return clauses.length > MOST_CLAUSES ? undefined : { whole, clauses };
}

/** Whether only the truth of `node` is used, and never its value. */
export function isTested(node: Node): boolean {
  const { parent } = node;
  if (!parent) return false;
  if (parent.childForFieldName('condition')?.id === node.id) return true;
  if (WRAPPER.test(parent.type) || LOGICAL.test(operatorOf(parent))) return isTested(parent);
  // Python names neither a comprehension's filter nor a ternary's condition.
  return /^(!|not|if)$/.test(node.previousSibling?.type ?? '');
}

function isTruth(node: Node, code: Code): boolean {
  const { sitesAt } = code;
  return (
    sitesAt(node, 'comparison').length + sitesAt(node, 'negation').length > 0 ||
    operatorOf(node) === 'instanceof' ||
    ASKS.test(node.text.replace(/\([^]*/, '(')) ||
    sitesAt(node, 'logic').some((inner) => isTruth(inner.node.childForFieldName('right')!, code))
  );
}

/** `a or default` and the end of `a && <A />` choose a value, so they are no conditions. */
function choosesValue(site: Site, whole: Node, clauses: Node[], code: Code): boolean {
  const { node } = site;
  if (!code.spelling.logicGivesOperand || isTested(whole)) return false;
  const last = clauses.at(-1)!;
  if (isTruth(last, code)) return false;
  const inner = WRAPPER.test(last.type) ? (last.firstNamedChild ?? last) : last;
  const isValue = VALUE.test(inner.type) || code.sitesAt(last, 'number').length > 0;
  if (!isValue && isVerdict(site, whole)) return false;
  if (!isConjunction(whole)) return isValue || !clauses.some((one) => isTruth(one, code));
  return node.id === last.id && (isValue || last.text.startsWith(`${clauses.at(-2)!.text}.`));
}

/** Whether a neighbour asks the same of the same value, so that no likely input needs both. */
function isImplied(node: Node, clauses: Node[], conjunction: boolean): boolean {
  const others = clauses.filter(({ id }) => id !== node.id).map(({ text }) => text);
  const nullable = NULL_TEST.exec(node.text)?.[1];
  if (nullable && others.some((text) => NULL_TEST.exec(text)?.[1] === nullable)) return true;
  const finite = /^(!?Number\.)isFinite(\(.+\))$/.exec(node.text);
  if (finite && others.includes(`${finite[1]}isInteger${finite[2]}`)) return true;
  const sized = /^len\((.+)\) (>|[!=]=) 0$/.exec(node.text)?.[1];
  if (sized && others.includes(conjunction ? sized : `not ${sized}`)) return true;
  // Go's `len` takes nil, and gives zero.
  const sizes = conjunction ? [' > 0', ' != 0'] : [' == 0'];
  const isGo = node.text === `${nullable} ${conjunction ? '!=' : '=='} nil`;
  if (isGo && sizes.some((test) => others.includes(`len(${nullable})${test}`))) return true;
  const subject = nullable ?? PRESENCE.exec(node.text)?.[1];
  if (!subject || !conjunction || /^(!|not )| (is|===?) (?!not)/.test(node.text)) return false;
  if (nullable && others.includes(nullable)) return true;
  const stricter = [
    `${subject} instanceof `,
    `isinstance(${subject},`,
    `Array.isArray(${subject})`,
    `${subject}.is_a?`,
    `${subject}.present?`,
    `errors.Is(${subject},`,
    `errors.As(${subject},`,
    ...["'", '"'].flatMap((quote) => [`${subject} == ${quote}`, `${subject} === ${quote}`]),
  ];
  // An empty string is a string too, so only a test for none is implied by a type.
  const implying = nullable ? stricter : stricter.filter((one) => !one.startsWith('isinstance'));
  return others.some((text) => implying.some((start) => text.startsWith(start)));
}

export function forceClause(site: Site, code: Code): Rewrite[] {
  const { node } = site;
  const { spelling, sitesAt } = code;
  const chain = chainOf(node);
  if (!chain?.clauses.some(({ id }) => id === node.id)) return [];
  const { whole, clauses } = chain;
  const conjunction = isConjunction(whole);
  const isAction =
    whole.parent?.type === 'expression_statement' || LEAVES.test(clauses.at(-1)!.text);
  const isLiteral = sitesAt(node, 'boolean').length + sitesAt(node, 'number').length > 0;
  if (isAction || isLiteral || node.descendantsOfType(ASSIGNMENTS).length > 0) return [];
  if (ENVIRONMENT.test(node.text) || isImplied(node, clauses, conjunction)) return [];
  if (choosesValue(site, whole, clauses, code)) return [];
  return [
    {
      shown: replace(node, spelling.booleans[conjunction ? 0 : 1]),
      written: replace(node, `(${spelling.force(node.text, conjunction)})`),
    },
  ];
}
