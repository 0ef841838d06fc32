// Functions and the names that they declare. The grammars name these nodes alike.
import { above, childrenOf, perNode } from '../../languages/syntax.js';
import type { Node } from '../../model/language.js';

const FUNCTION =
  /^((generator_)?function(_(definition|declaration|expression|item))?|(arrow|anonymous)_function|method_definition|(method|(compact_)?constructor|destructor|operator|accessor)_declaration|local_function_statement|(lambda|closure|anonymous_method)_expression|func_literal|(singleton_)?method|lambda(_literal)?|do_block|[gs]etter|secondary_constructor|anonymous_initializer)$/;

/** Ruby's `block` is a function; that of other grammars is not. */
const isRubyBlock = (node: Node) => /^(do_)?block$/.test(node.type) && node.parent?.type === 'call';
const isFunction = (node: Node) => FUNCTION.test(node.type) || isRubyBlock(node);

/** The nearest function round a node. */
export const scopeOf: (node: Node) => Node | undefined = perNode(({ parent }) =>
  !parent || isFunction(parent) ? (parent ?? undefined) : scopeOf(parent),
);

/** Visits what lies in `scope` but not inside its functions. */
export function walk(scope: Node, visit: (node: Node) => void): void {
  for (const child of childrenOf(scope)) {
    visit(child);
    if (!isFunction(child)) walk(child, visit);
  }
}

/** A function that is handed to a call, or called at once, runs as a part of the one round it. */
export const isCallback = (node: Node): boolean =>
  isFunction(node) &&
  (isRubyBlock(node) ||
    /argument|^call_expression$|^annotated_lambda$/.test(node.parent?.type ?? ''));

const DECLARES = new Map(
  Object.entries({
    name: 'variable_declarator var_spec enhanced_for_statement catch_formal_parameter resource named_expression declaration_expression declaration_pattern instanceof_expression class_definition class_declaration static_variable_declaration property_declaration',
    pattern: 'let_declaration for_expression let_condition match_arm for',
    left: 'short_var_declaration range_clause receive_statement for_in_statement for_statement for_in_clause foreach_statement assignment',
    declarator: 'declaration for_range_loop',
    alias: 'as_pattern type_switch_statement',
    parameter: 'catch_clause',
  }).flatMap(([field, types]) => types.split(' ').map((type) => [type, field] as const)),
);

const NAME =
  /^((field_)?identifier|variable_name|shorthand_(property_identifier_pattern|field_identifier))$/;

/** The names that a pattern, a declarator or a list of parameters binds. */
export function namesIn(node: Node | null): string[] {
  if (!node || /^(attribute|subscript|call|element_reference)$/.test(node.type)) return [];
  if (NAME.test(node.type)) return [node.text];
  const uses = ['type', 'right', 'default_value', 'size', 'condition'];
  if (node.type !== 'pair_pattern') uses.push('value');
  const skipped = uses.map((field) => node.childForFieldName(field)?.id);
  const parts =
    node.type === 'variable_declarator' ? childrenOf(node).slice(0, 1) : childrenOf(node);
  return parts.flatMap((part) => (skipped.includes(part.id) ? [] : namesIn(part)));
}

function parametersOf(scope: Node): string[] {
  let head: Node | null = scope;
  while (head && !head.childForFieldName('parameters')) head = head.childForFieldName('declarator');
  return namesIn(head?.childForFieldName('parameters') ?? scope.childForFieldName('parameter'));
}

/** `outer` is Python's `nonlocal`. */
export type Binding = 'local' | 'parameter' | 'self' | 'global' | 'outer';

export const bindingsOf = perNode((scope) => {
  const bindings = new Map<string, Binding>();
  function bind(names: string[], binding: Binding): void {
    for (const name of names) if (!bindings.has(name)) bindings.set(name, binding);
  }
  bind(namesIn(scope.childForFieldName('receiver')), 'self');
  bind(parametersOf(scope), 'parameter');
  bind(namesIn(scope.childForFieldName('result')), 'local');
  walk(scope, (node) => {
    if (/^global_(statement|declaration)$/.test(node.type)) bind(namesIn(node), 'global');
    if (node.type === 'nonlocal_statement') bind(namesIn(node), 'outer');
    const field = DECLARES.get(node.type);
    // Kotlin's assignment, which names its operator, declares nothing.
    if (!field || (node.type === 'assignment' && node.childForFieldName('operator'))) return;
    const isStatic = node.type.startsWith('static') || node.firstChild?.text === 'static';
    const named = [...node.childrenForFieldName(field), node.childForFieldName(field)];
    bind(named.flatMap(namesIn), isStatic ? 'global' : 'local');
  });
  return bindings;
});

/** Whether a value is, or is in an object or a list that is, returned or stored in a field. */
function isHandedOut(value: Node): boolean {
  let { parent } = value;
  while (
    parent &&
    /^(object|pair|array|dictionary|tuple|\w*expression_list|parenthesized_expression)$/.test(
      parent.type,
    )
  )
    parent = parent.parent;
  if (!parent) return false;
  return (
    /^return|^arrow_function$/.test(parent.type) ||
    (parent.type.includes('assignment') && /\./.test(parent.childForFieldName('left')?.text ?? ''))
  );
}

const handedOutBy = perNode((scope) => {
  const names = new Set<string>();
  walk(scope, (node) => {
    if (/^(shorthand_property_)?identifier$/.test(node.type) && isHandedOut(node))
      names.add(node.text);
  });
  return names;
});

/** Whether a function is still called after the one round it has ended, as a decorator's wrapper is. */
export const outlivesScope = perNode((inner): boolean => {
  const outer = scopeOf(inner);
  if (!outer) return false;
  // A module that is wrapped in a function, which runs once.
  const isWrapper = !scopeOf(outer) && outer.parent?.type === 'parenthesized_expression';
  const name = inner.childForFieldName('name') ?? inner.parent?.childForFieldName('name');
  return isWrapper || isHandedOut(inner) || handedOutBy(outer).has(name?.text ?? '');
});

/** For each field that a file's classes declare, whether it is static. */
export const fieldsOf = perNode((root) => {
  const fields = new Map<string, boolean>();
  for (const node of root.descendantsOfType(['field_declaration', 'property_declaration'])) {
    const isStatic = node.children.some(
      ({ type, text }) => /modifier|storage/.test(type) && /\bstatic\b/.test(text),
    );
    const named = [
      ...node.childrenForFieldName('name'),
      ...node.childrenForFieldName('declarator'),
    ];
    const listed = childrenOf(node).filter(({ type }) => type === 'variable_declaration');
    for (const name of [...named, ...listed].flatMap(namesIn))
      fields.set(name, isStatic || fields.get(name) === true);
  }
  return fields;
});

export const classNameOf = (node: Node): string | undefined =>
  above(node, /^(class(_definition|_declaration)?|module)$/)?.childForFieldName('name')?.text;

/** The variable, outside any function, to whose first value a node belongs. */
export const definedBy: (node: Node) => string | undefined = perNode(({ parent }) => {
  if (!parent || isFunction(parent)) return undefined;
  const field = DECLARES.get(parent.type);
  const defines =
    field && /^(variable_declarator|var_spec|assignment|property_declaration)$/.test(parent.type);
  if (!defines) return definedBy(parent);
  return scopeOf(parent) ? undefined : namesIn(parent.childForFieldName(field))[0];
});

const FIELD = /^(pair|keyword_argument|keyed_element)$/;

/** Whether the node is a field's value in the definition of `name`. Capitals say that nobody writes it. */
export function isFieldOf(name: string, node: Node): boolean {
  let one = node.parent;
  while (one && !FIELD.test(one.type)) one = one.parent;
  return one !== null && name !== name.toUpperCase();
}
