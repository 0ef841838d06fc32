// Decides how the probe run can tell whether a mutant would have changed a value.
import type { Span } from '../model/edit.js';
import type { Node } from '../model/language.js';
import type { Mutant } from '../model/mutant.js';
import { WATCHED_OPERATORS, type Alternative, type Watch } from '../model/switch.js';
import { isTested } from '../operators/clauses.js';
import { MAY_ACT, operationAt, type Operation } from './operation.js';

export type Watching = { watch: Watch } & (
  | { kind: 'always' }
  | { kind: 'truth'; span: Span; forced: boolean }
  | { kind: 'value'; span: Span }
  | { kind: 'operation'; operation: Operation; alternative: Omit<Alternative, 'key'> }
);

const ALWAYS: Watching = { kind: 'always', watch: { always: true, proof: 'weak' } };
const LONGEST_OPERAND = 40;
function hintFor(operand: Node, value: string): string | undefined {
  const [name, other] = [operand.text, value].map((text) => text.replace(/\s+/g, ' '));
  const fits = [name, other].every((text = '') => text.length <= LONGEST_OPERAND);
  return fits ? `no test has ${name} == ${other}` : undefined;
}

/** Of a literal and its mutant, the one on which `x OP literal` and `x OP mutant` disagree. */
function tellingValue(
  operator: string,
  onRight: boolean,
  original: string,
  mutated: string,
): string {
  if (!/^[<>]/.test(operator)) return original;
  const [low, high] =
    Number(original) > Number(mutated) ? [mutated, original] : [original, mutated];
  return /^(<|>=)$/.test(operator) === onRight ? low : high;
}

function watchOperation(
  { edit, original, mutated }: Mutant,
  operation: Operation,
): Watching | undefined {
  const { left, operator, right } = operation;
  const compares = !/^[-+*/]$/.test(operator.type);
  const watching = (alternative: Omit<Alternative, 'key'>, hint?: string): Watching => ({
    kind: 'operation',
    operation,
    alternative,
    watch: { proof: 'exact', hint: compares ? hint : undefined },
  });
  if (edit.start === operator.startIndex) {
    if (/^[=!]=/.test(mutated)) return ALWAYS;
    const swapped = WATCHED_OPERATORS.indexOf(mutated);
    return swapped < 0 ? undefined : watching({ operator: swapped }, hintFor(left, right.text));
  }
  const onRight = edit.start === right.startIndex;
  const hint = hintFor(
    onRight ? left : right,
    tellingValue(operator.type, onRight, original, mutated),
  );
  return watching(
    { operator: WATCHED_OPERATORS.indexOf(operator.type), [onRight ? 'right' : 'left']: mutated },
    hint,
  );
}

/** A watch passes on only the operand's truth, so it cannot go where the value is used. */
function watchClause(root: Node, mutant: Mutant, proof: Watch['proof']): Watching | undefined {
  const { edit, original, mutated } = mutant;
  const clause = root.namedDescendantForIndex(edit.start, edit.end);
  if (!clause || !isTested(clause)) return undefined;
  const forced = mutated.toLowerCase() === 'true';
  const name =
    original.length <= LONGEST_OPERAND ? `\`${original.replace(/\s+/g, ' ')}\`` : 'this operand';
  const hint = `no test has ${name} ${!forced} while the rest ${forced ? 'holds' : 'does not hold'}`;
  return { kind: 'truth', span: edit, forced, watch: { proof, hint } };
}

export function watchingOf(root: Node, mutant: Mutant): Watching | undefined {
  const { operator, edit, original, mutated } = mutant;
  const proof = MAY_ACT.test(original) ? 'weak' : 'likely';
  if (operator === 'branch') {
    if (!/^(true|false)$/i.test(mutated)) return ALWAYS;
    const forced = mutated.toLowerCase() === 'true';
    const hint = `no test makes this condition ${!forced}`;
    return { kind: 'truth', span: edit, forced, watch: { proof, hint } };
  }
  if (operator === 'return') {
    return {
      kind: 'value',
      span: edit,
      watch: { proof, hint: `no test gets anything but ${mutated} from here` },
    };
  }
  if (operator === 'logic' && /^(true|false)$/i.test(mutated) && edit.text.startsWith('('))
    return watchClause(root, mutant, proof);
  if (operator === 'logic') return /^(!|not)\s*$/.test(original) ? ALWAYS : undefined;
  if (!/^(comparison|arithmetic|constant)$/.test(operator)) return undefined;

  const token = root.descendantForIndex(edit.start, edit.end);
  const exact = token?.startIndex === edit.start && token.endIndex === edit.end;
  const operation = exact ? operationAt(token.parent) : undefined;
  if (operation) return watchOperation(mutant, operation);
  return operator === 'constant' || /^(is|in|not)\b/.test(mutated) ? ALWAYS : undefined;
}
