// A name is a variable from its first assignment in the text on, and a method's name before that.
// So a copy of a statement changes what the names in the next copy mean.
import type { Node } from '../../model/language.js';
import { above, perNode } from '../syntax.js';

const SCOPE = /^(program|(singleton_)?(method|class)|module)$/;
const BLOCK = /^(block|do_block|lambda)$/;
const TARGETS =
  /^(left_assignment_list|destructured_left_assignment|rest_assignment|exception_variable)$/;

function isAssigned({ id, parent }: Node): boolean {
  if (!parent) return false;
  if (TARGETS.test(parent.type)) return true;
  return /assignment$|^for$/.test(parent.type) && parent.firstNamedChild?.id === id;
}

const isParameter = ({ id, parent }: Node) =>
  !!parent &&
  (parent.type.endsWith('_parameters') ||
    (parent.type.endsWith('_parameter') && parent.firstNamedChild?.id === id));

const isBinding = (name: Node) => isAssigned(name) || isParameter(name);
const ownerOf = (node: Node) => above(node, new RegExp(`${SCOPE.source}|${BLOCK.source}`));

/** Where each variable of this very method or block first appears. */
const variablesOf = perNode((owner) => {
  const bound = owner
    .descendantsOfType('identifier')
    .filter((name) => isBinding(name) && ownerOf(name)?.id === owner.id);
  return new Map(bound.reverse().map((name) => [name.text, name.startIndex]));
});

function isKnownAt(statement: Node, name: string): boolean {
  for (let owner = ownerOf(statement); owner; owner = ownerOf(owner)) {
    if ((variablesOf(owner).get(name) ?? Infinity) < statement.startIndex) return true;
    if (SCOPE.test(owner.type)) break;
  }
  return false;
}

/** The assignments in a statement that make a variable, which outlives it. */
export const newVariablesIn = perNode((statement) => {
  const owner = ownerOf(statement)?.id;
  return statement
    .descendantsOfType('identifier')
    .filter((name) => isAssigned(name) && ownerOf(name)?.id === owner)
    .filter((name) => !isKnownAt(statement, name.text));
});

/** Whether the statement uses a name in another sense before it makes that a variable. */
export const rebinds = perNode((statement) => {
  const made = newVariablesIn(statement);
  const ids = new Set(made.map(({ id }) => id));
  const names = statement.descendantsOfType('identifier');
  const firsts = new Map(names.reverse().map((name) => [name.text, name.id]));
  return made.some(({ text }) => !ids.has(firsts.get(text)!));
});
