// What the grammars call things. Their names seldom clash, so one table serves all. A kind that is
// missing here is compared as it is written, which can only make more code count as changed.
const set = (words: string): ReadonlySet<string> => new Set(words.trim().split(/\s+/));

/** The kind of every list of statements. */
export const BLOCK = '{}';

export const BLOCKS = set(`
  module program source_file compilation_unit translation_unit block statement_block statement_list
  compound_statement constructor_body class_body interface_body enum_body_declarations
  declaration_list field_declaration_list switch_body switch_block match_block body_statement
  block_body then do colon_block extension_body enum_class_body`);

/** Branches of a statement. Code that goes from one to another has changed. */
export const CLAUSES = set(`
  else_clause else except_clause catch_clause finally_clause rescue ensure when in_clause
  switch_case switch_default expression_case type_case default_case communication_case case_clause
  case_statement default_statement switch_section switch_block_statement_group switch_rule match_arm
  when_entry catch_block finally_block`);

export const IFS = set('if_statement if_expression if');
export const ELSE_IFS = set('elif_clause else_if_clause elsif');

/** Statements whose body may go without braces. */
export const CONTROLS = set(`
  if_statement else_if_clause for_statement for_in_statement enhanced_for_statement foreach_statement
  for_range_loop while_statement do_statement using_statement lock_statement match_arm when_entry
  do_while_statement`);

export const EXITS = set('return_statement raise_statement throw_statement return');
export const LAMBDAS = set('arrow_function lambda_expression closure_expression');

export const FUNCTIONS = set(`
  function_definition function_declaration generator_function_declaration method_definition
  method_declaration constructor_declaration function_item method singleton_method
  secondary_constructor`);
export const FUNCTION_VALUES = set('arrow_function function_expression');
export const CONSTRUCTORS = set('__init__ constructor initialize');

export const CLASSES = set(`
  class_definition class_declaration abstract_class_declaration class_specifier struct_specifier
  struct_declaration record_declaration enum_declaration interface_declaration trait_declaration
  impl_item trait_item mod_item class module namespace_declaration namespace_definition
  object_declaration`);

/** What may stand between a statement and the function or class that it defines. */
export const DEFINERS = set(`
  decorated_definition export_statement template_declaration lexical_declaration variable_declaration
  variable_declarator field_definition public_field_definition`);

/** Stands for the one expression in it. */
export const BRACKETS = set(`
  parenthesized_expression parenthesized_statements condition_clause non_null_expression`);

/** By kind, or by `parent.field`. */
export const ANNOTATIONS = set(`
  type_annotation type_predicate_annotation asserts_annotation empty_statement
  function_definition.return_type typed_parameter.type typed_default_parameter.type assignment.type
  call_expression.type_arguments new_expression.type_arguments`);

export const SYNONYMS = new Map([
  ['expression_list', 'tuple'],
  ['pattern_list', 'tuple'],
  ['tuple_pattern', 'tuple'],
  ['typed_default_parameter', 'default_parameter'],
  ['do_block', 'ruby_block'],
]);

export const PUNCTUATION = set('( ) { } [ ] , ; then do end elif elsif elseif else');
/** Where a colon only opens a block or a type, or follows a key. */
export const IDLE_COLON = /_statement$|_clause$|_definition$|_parameter$|^(assignment|pair)$/;

export const STRINGS = set(`
  string template_string encapsed_string string_literal interpreted_string_literal raw_string_literal
  multiline_string_literal`);
export const STRING_TEXT = /^string_|^escape_|_content$|_fragment$/;
export const NUMBER = /^(number|integer|float)$|(number|int|integer|float|point|real)_literal$/;

export const VARIABLES = set(`
  identifier type_identifier variable_name name constant implicit_parameter`);
/** The names of fields, methods and keyword arguments: by kind, or by `parent.field`. */
export const MEMBERS = set(`
  property_identifier private_property_identifier field_identifier instance_variable
  attribute.attribute keyword_argument.name field_access.field method_invocation.name argument.name
  member_access_expression.name member_call_expression.name member_binding_expression.name
  nullsafe_member_access_expression.name nullsafe_member_call_expression.name call.method
  scoped_identifier.name qualified_identifier.name navigation_expression.field`);

export const PARAMETERS = /parameters$|^parameter_list$/;
/** The `parent.field` that declares the names in it. */
export const DECLARING = set(`
  variable_declarator.name short_var_declaration.left range_clause.left var_spec.name const_spec.name
  let_declaration.pattern let_condition.pattern for_expression.pattern match_arm.pattern
  for_statement.left for_in_clause.left for_in_statement.left enhanced_for_statement.name
  foreach_statement.left for.pattern as_pattern.alias named_expression.name assignment.left
  catch_clause.parameter catch_clause.name catch_formal_parameter.name catch_declaration.name
  rescue.variable arrow_function.parameter lambda_expression.parameters declaration.declarator
  for_range_loop.declarator field_declaration.declarator field_declaration.name const_item.name
  static_item.name property_declaration.name field_definition.property public_field_definition.name
  catch_block.name`);
/** The parts of a declaration that only use names. */
export const USING_FIELDS = set('value default_value right type key size condition');
export const ACCESS = /attribute|subscript|call|member|index|element_reference|scoped|annotation/;

/** A value in one of these means what its first part says. */
export const BINDING =
  /pair|keyword_|assignment|declarator|default_parameter|keyed_|field_init|_spec$/;
export const ARGUMENTS = set('arguments argument_list');
export const CHOICE = /conditional|ternary|if_clause/;

export const WRITES = /assignment|^(update_expression|(inc|dec)_statement)$|fix_unary_expression$/;
export const DEFINITION = /^(expression_statement|assignment)$|declaration(_statement)?$/;
/** What is inside may run later, often or never. */
export const DEFERRING =
  /^(while|until|do|do_while|for)(_statement|_expression|_modifier)?$|_modifier$|lambda|function(_expression|_definition|_declaration)?$|closure|func_literal|comprehension|generator|block/;
/** Kinds and keywords that make a function more than its statements. */
export const OWN_FRAME =
  /^(async|await|yield|defer|decorator|(marker_)?annotation|attribute_list|synchronized|global|nonlocal)$/;

export const CALLS = /^(call|(call|new|object_creation)_expression)$/;
