// The grammar names few of a node's children. These are the names that other grammars give them.
const BODY = { function_body: 'body', function_value_parameters: 'parameters' };

/** By the parent's type, then by the child's own type or, after `after`, that of the one before it. */
const FIELDS: Record<string, Record<string, string>> = {
  if_expression: { 'after )': 'consequence', 'after else': 'alternative' },
  for_statement: { 'after (': 'left', 'after in': 'right', 'after )': 'body' },
  while_statement: { 'after )': 'body' },
  do_while_statement: { 'after do': 'body' },
  when_entry: { 'after ->': 'body' },
  catch_block: { 'after (': 'name', block: 'body' },
  function_declaration: { ...BODY, 'after :': 'type' },
  anonymous_function: { ...BODY, 'after :': 'type' },
  getter: BODY,
  setter: { ...BODY, 'after (': 'parameter' },
  secondary_constructor: { ...BODY, block: 'body' },
  anonymous_initializer: { block: 'body' },
  function_body: { 'after =': 'value' },
  lambda_literal: { lambda_parameters: 'parameters' },
  function_value_parameters: { 'after =': 'value' },
  parameter: { 'after :': 'type' },
  class_parameter: { 'after :': 'type', 'after =': 'value' },
  variable_declaration: { 'after :': 'type' },
  property_declaration: {
    variable_declaration: 'name',
    multi_variable_declaration: 'name',
    'after =': 'value',
  },
  call_expression: { value_arguments: 'arguments', annotated_lambda: 'arguments' },
  navigation_expression: { 'after .': 'field', 'after ?.': 'field' },
};

export function fieldOf(parent: string, child: string, previous = ''): string | undefined {
  const fields = FIELDS[parent];
  return fields?.[`after ${previous}`] ?? fields?.[child];
}
