// Tells the variables that a component shows, or shares, from those that it only works with.
import type { Node, Site } from '../../model/language.js';
import { above, childrenOf, perNode } from '../syntax.js';

const FUNCTION = /^(arrow_function|function_(declaration|expression)|method_definition)$/;
const NAMES = [
  'identifier',
  'shorthand_property_identifier',
  'shorthand_property_identifier_pattern',
];
const RUNE = /^\$(state|derived|props)\b/;

const namesIn = (node: Node | null) => node?.descendantsOfType(NAMES) ?? [];
const declaredBy = (declarator: Node) => namesIn(declarator.childForFieldName('name'));

/** Without a rune, a top-level `let` is state if it is a prop, or if markup or a `$:` reads it. */
const stateOf = perNode((root) => {
  const declarators = childrenOf(root)
    .map((statement) => statement.childForFieldName('declaration') ?? statement)
    .flatMap((statement) => (statement.firstChild?.type === 'let' ? childrenOf(statement) : []));
  const declared = new Set(declarators.flatMap(declaredBy).map(({ id }) => id));
  const reads = namesIn(root).filter((name) => !declared.has(name.id) && !above(name, FUNCTION));
  const shown = new Set(reads.map(({ text }) => text));
  return new Set(
    declarators.flatMap((one) => {
      const isState =
        RUNE.test(one.childForFieldName('value')?.text ?? '') ||
        one.parent?.parent?.type === 'export_statement';
      return declaredBy(one).flatMap(({ text }) => (isState || shown.has(text) ? text : []));
    }),
  );
});

const localsOf = perNode((owner) => {
  const parameters = owner.childForFieldName('parameters') ?? owner.childForFieldName('parameter');
  const variables = owner.descendantsOfType('variable_declarator').flatMap(declaredBy);
  return new Set([...namesIn(parameters), ...variables].map(({ text }) => text));
});

function isLocal(name: Node, inner = name): boolean {
  const owner = above(inner, FUNCTION);
  return owner !== undefined && (localsOf(owner).has(name.text) || isLocal(name, owner));
}

/** Whether a write goes to a field, a store or the component's state. */
export function isState({ parts: { target } }: Site): boolean {
  if (target?.type !== 'identifier') return true;
  const isShared = target.text.startsWith('$') || stateOf(target.tree.rootNode).has(target.text);
  return isShared && !isLocal(target);
}
