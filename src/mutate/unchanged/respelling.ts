// One form for conditions that differ only in how they are written.
import type { Key } from './keys.js';
import type { Shape } from './shape.js';

const BINARY = /^(binary|binary_expression|boolean_operator|comparison_operator)$/;
const LOGIC = new Map(Object.entries({ and: '&&', '&&': '&&', or: '||', '||': '||' }));
const MIRRORED = new Map(Object.entries({ '>': '<', '>=': '<=' }));
/** `<` has no opposite here: with NaN or sets, `not a < b` is not `a >= b`. */
const OPPOSITES = new Map(
  Object.entries({ '==': '!=', '===': '!==', is: 'is not', in: 'not in' }).flatMap(
    ([one, other]) => [[one, other] as const, [other, one] as const],
  ),
);

const operatorOf = ({ kind, children }: Shape) =>
  (BINARY.test(kind) && children.length === 3 && children[1]!.text) || '';

export const isLogical = (shape: Shape): boolean =>
  LOGIC.has(operatorOf(shape)) || operatorOf(shape) === '??';

function negatedBy({ children: [sign, operand, more] }: Shape): Shape | undefined {
  return sign?.isToken && /^(!|not)$/.test(sign.text!) && !more ? operand : undefined;
}

/** The operator that joins the operands, and their forms. Their order counts: they guard each other. */
function formOf(shape: Shape, isNegated: boolean, key: Key, loosely = false): [string, string] {
  const operand = negatedBy(shape);
  if (operand && (loosely || !isNegated)) return formOf(operand, !isNegated, key, loosely);
  const written = operatorOf(shape);
  const [left, , right] = shape.children as [Shape, Shape, Shape];
  const logic = LOGIC.get(written);
  if (logic) {
    const joint = (logic === '&&') === isNegated ? '||' : '&&';
    const forms = [left, right].map((side) => formOf(side, isNegated, key, loosely));
    return [joint, forms.map(([own, form]) => (own === joint ? form : `(${form})`)).join(joint)];
  }
  const opposite = OPPOSITES.get(written) ?? (loosely && ORDER_OPPOSITES.get(written));
  const operator = isNegated ? opposite : written;
  if (!operator || !isComparison(operator)) return ['', `${isNegated ? '!' : ''}${key(shape)}`];
  const sides = [key(left), key(right)];
  if (MIRRORED.has(operator)) sides.reverse();
  else if (/^([=!]=|is)/.test(operator)) sides.sort((a, b) => a - b);
  return ['', sides.join(MIRRORED.get(operator) ?? operator)];
}

const isComparison = (operator: string) => OPPOSITES.has(operator) || /^[<>]=?$/.test(operator);

/** For telling which arm of an `if` is which. The condition itself is still judged strictly. */
const ORDER_OPPOSITES = new Map(Object.entries({ '<': '>=', '>=': '<', '>': '<=', '<=': '>' }));

/** Equal for conditions that hold in the same cases, NaN aside. */
export const truthOf = (shape: Shape, isNegated: boolean, key: Key): string =>
  formOf(shape, isNegated, key, true)[1];

/** Absent for what is no comparison, negation, `and` or `or`. */
export function conditionForm(shape: Shape, key: Key): string | undefined {
  const operator = operatorOf(shape);
  const isCondition = LOGIC.has(operator) || isComparison(operator) || negatedBy(shape);
  return isCondition ? formOf(shape, false, key)[1] : undefined;
}
