// A declaration cannot move into the branches of an `if`, and its type cannot be named. So its
// mutants are switched by assigning again, or at the operand that they change.
import type { Node } from '../../model/language.js';
import type { Mutant } from '../../model/mutant.js';
import type { Wrapping } from '../../model/switch.js';
import { perNode } from '../syntax.js';

const PURE_CALL = /^(len|cap|min|max|u?int\d*|float\d+|byte|rune|math\.\w+)$/;

export interface OperandSwitch {
  node: Node;
  /** `helper` is the runtime's name. */
  around(helper: string, key: number): Wrapping;
}

function mayPanic(node: Node): boolean {
  if (/^(index|slice)_expression$/.test(node.type)) return true;
  const operator = node.childForFieldName('operator')?.type ?? '';
  return /^([/%]|<<|>>)$/.test(operator) && !/_literal$/.test(node.lastNamedChild?.type ?? '');
}

/** Whether working out the original value first, and dropping it, can have no effect. */
export const canReassign = perNode((statement): boolean => {
  const [left, right] = ['left', 'right'].map((field) => statement.childForFieldName(field));
  if (!left || !right || left.namedChildCount !== 1 || right.text.includes('<-')) return false;
  const inside = (...types: string[]) => right.descendantsOfType(types);
  return (
    inside('func_literal').length === 0 &&
    !inside('identifier', 'type_identifier', 'package_identifier').some(
      ({ text }) => text === left.text,
    ) &&
    !inside('index_expression', 'slice_expression', 'binary_expression').some(mayPanic) &&
    inside('call_expression').every((call) => PURE_CALL.test(call.firstChild?.text ?? ''))
  );
});

function isIntegral(sum: Node): boolean {
  return (
    /^(index|slice)_expression$/.test(sum.parent?.type ?? '') ||
    sum.namedChildren.some(({ text }) => /^(len|cap)\(/.test(text))
  );
}

/** A constant that is shifted by a variable still takes its type from where it stands. */
export function operandSwitch(statement: Node, { edit }: Mutant): OperandSwitch | undefined {
  const node = statement.descendantForIndex(edit.start, edit.end);
  if (!node?.parent) return undefined;
  const string = [node, node.parent].find(({ type }) => type.endsWith('string_literal'));
  const { startIndex, text } = string ?? node;
  const mutated =
    text.slice(0, edit.start - startIndex) + edit.text + text.slice(edit.end - startIndex);
  if (string)
    return {
      node: string,
      around: (helper, key) => [
        `${helper}_text(${key}, ${helper}_texts{New: ${mutated}, Old: `,
        '}).Old',
      ],
    };
  if (/^(true|false)$/.test(node.type))
    return { node, around: (helper, key) => ['(', ` == (${helper}_on(${key}) == 0))`] };
  // As a constant, a shifted number may be wider than any type.
  if (statement.text.includes('<<')) return undefined;
  const blend = (on: string, between: string) => `<<${on} ${between}<<(64-${on}))`;
  if (node.type === 'int_literal')
    return {
      node,
      around: (helper, key) => ['(', blend(`${helper}_on(${key})`, `| (${mutated})`)],
    };
  const right = node.parent.childForFieldName('right');
  if (right && /^[-+]$/.test(node.type) && isIntegral(node.parent))
    return {
      node: right,
      around: (helper, key) => ['(', `)*(1${blend(`${helper}_on(${key})`, '- 1')}`],
    };
  return undefined;
}
