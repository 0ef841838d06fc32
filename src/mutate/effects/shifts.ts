// The state that a function's result is added to or taken from, by other functions of its file.
import { groupBy } from '../../model/group-by.js';
import { perNode } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';
import type { Action } from './actions.js';
import { reachOf } from './reach.js';
import { bindingsOf, scopeOf } from './scopes.js';

const WRITES = [
  'assignment',
  'assignment_expression',
  'assignment_statement',
  'augmented_assignment',
  'augmented_assignment_expression',
  'compound_assignment_expr',
  'operator_assignment',
];
const DEFINITIONS = [
  ...WRITES,
  'variable_declarator',
  'init_declarator',
  'short_var_declaration',
  'let_declaration',
];
const CALLS = [
  'call',
  'call_expression',
  'method_invocation',
  'invocation_expression',
  'function_call_expression',
  'member_call_expression',
];
const WORD = /[\p{ID_Continue}$]+/gu;

const wordsIn = (text = ''): string[] => text.match(WORD) ?? [];
const partOf = (node: Node, ...fields: string[]) =>
  fields.map((field) => node.childForFieldName(field)).find(Boolean) ?? undefined;

/** The last word of what a function is declared as, or assigned to. */
export function shortNameOf(scope: Node): string | undefined {
  const named =
    partOf(scope, 'name', 'declarator') ??
    (scope.parent ? partOf(scope.parent, 'name', 'left', 'key', 'property') : undefined);
  return wordsIn(named?.text.split('(', 1)[0]).at(-1);
}

/** Where a function sets each of its variables. */
const localsOf = perNode((scope) =>
  groupBy(
    scope.descendantsOfType(DEFINITIONS),
    (one) => partOf(one, 'left', 'name', 'declarator', 'pattern')?.text,
  ),
);

/** The words of a value, and of what the local variables in it were given. */
function sourcesOf(value: Node): string[] {
  const scope = scopeOf(value);
  return wordsIn(value.text).flatMap((word) => {
    const definitions = (scope && localsOf(scope).get(word)) ?? [];
    return [word, ...definitions.flatMap((one) => wordsIn(one.lastNamedChild?.text))];
  });
}

/** The arguments of a file's calls, by the last word of what is called. */
const argumentsIn = perNode((root) =>
  groupBy(
    root.descendantsOfType(CALLS).flatMap((call) => partOf(call, 'arguments') ?? []),
    (list) => wordsIn(list.previousNamedSibling?.text.slice(-100)).at(-1),
  ),
);

/** Also through a parameter, as from `cost` in `pool.take(cost(job))`. */
function feedersOf(value: Node, scope: Node): string[] {
  const words = sourcesOf(value);
  const name = shortNameOf(scope);
  if (!name || !words.some((word) => bindingsOf(scope).get(word) === 'parameter')) return words;
  return [...words, ...(argumentsIn(scope.tree.rootNode).get(name) ?? []).flatMap(sourcesOf)];
}

/** A write whose value is made from the old one. One that overwrites undoes no other mutant's work. */
function shiftAt(write: Node) {
  const [left, value, scope] = [partOf(write, 'left'), partOf(write, 'right'), scopeOf(write)];
  if (!left || !value || !scope) return undefined;
  const operator = partOf(write, 'operator')?.text ?? '=';
  const isShift =
    operator === '=' ? value.text.includes(left.text) : !/^(\|\||&&|\?\?)/.test(operator);
  const lowers = operator === '-=' || value.text.replaceAll(' ', '').startsWith(`${left.text}-`);
  return isShift ? { value, scope, lowers } : undefined;
}

/**
 * For each function's short name, the names of that state. Each costs its mutants runs, so a field
 * counts only as a balance, which goes both up and down.
 */
export function shiftedByResults(
  root: Node,
  language: string,
  actionsAt: (node: Node) => Action[],
): Map<string, Set<string>> {
  const shifts = root.descendantsOfType(WRITES).flatMap((write) => {
    const shift = shiftAt(write);
    return (shift ? actionsAt(write) : []).flatMap((action) => {
      const reach = reachOf(action, write, language);
      return reach ? { ...shift!, reach, field: action.field ?? reach[1] } : [];
    });
  });
  const byField = groupBy(shifts, ({ field }) => field);
  const names = new Map<string, Set<string>>();
  for (const [field, own] of byField) {
    const isBalance = new Set(own.map(({ lowers }) => lowers)).size > 1;
    for (const { value, scope, reach } of own) {
      const shifted = [
        ...(reach[0] === 'globals' ? [reach[1]] : []),
        ...(isBalance ? [field] : []),
      ];
      for (const word of shifted.length > 0 ? feedersOf(value, scope) : [])
        names.set(word, new Set([...(names.get(word) ?? []), ...shifted]));
    }
  }
  return names;
}
