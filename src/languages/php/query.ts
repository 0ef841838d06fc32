import { BARE_RETURN } from '../syntax.js';

const CALLS = [
  'function_call_expression',
  'member_call_expression',
  'nullsafe_member_call_expression',
  'scoped_call_expression',
];
const ANY_CALL = `[${CALLS.map((type) => `(${type})`).join(' ')}]`;
const MEMBER =
  '[(member_access_expression) (subscript_expression) (scoped_property_access_expression)] @target';
const NARROWS =
  '(#match? @name "^(filter|reject|having|(andW|w)here(Not)?(In|Null|Between|Has|BelongsTo|Date)?)$")';
const CONDITIONS =
  'arguments: (arguments . (argument (array_creation_expression (array_element_initializer "=>") @link) @among))';

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(augmented_assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||" "and" "or"] @operator) @logic
(binary_expression left: (_) @clause operator: ["&&" "||" "and" "or"])
(binary_expression operator: ["&&" "||" "and" "or"] right: (_) @clause)
(unary_op_expression "!" @operator) @negation
(boolean) @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(arrow_function body: (_) @returned)
(property_hook . (name) body: (expression) @returned @probe.expression)
((function_call_expression function: [(name) @callee (qualified_name (name) @callee)])
  (#any-of? @callee "max" "min"))
((break_statement "break" @jump) @_all (#not-match? @_all "[0-9]"))
((continue_statement "continue" @jump) @_all (#not-match? @_all "[0-9]"))
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (parenthesized_expression (_) @condition))
(else_if_clause condition: (parenthesized_expression (_) @condition @probe.expression))
(conditional_expression condition: (_) @condition body: (_))
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
((for_statement condition: (_) @loopCondition) (#not-match? @loopCondition ","))
(expression_statement ${ANY_CALL} @call)
(expression_statement (error_suppression_expression ${ANY_CALL}) @call)
(expression_statement (throw_expression) @raise)
(expression_statement
  [(assignment_expression left: ${MEMBER})
   (augmented_assignment_expression left: ${MEMBER} operator: ["+=" "-=" "*=" ".=" "|="])
   (update_expression ${MEMBER})] @write)
(expression_statement (assignment_expression left: (list_literal) @target) @write)
(unset_statement . ${MEMBER}) @write
(attribute_group (attribute) @decorator) @list
((member_call_expression object: (_) @receiver name: (_) @name arguments: (arguments . (_))) @link ${NARROWS})
((scoped_call_expression scope: (_) @receiver name: (_) @name arguments: (arguments . (_))) @link
  (#match? @name "^where"))
([(member_call_expression name: (_) @_name ${CONDITIONS}) (scoped_call_expression name: (_) @_name ${CONDITIONS})]
  (#any-of? @_name "where" "findBy" "findOneBy"))
(nullsafe_member_access_expression "?->" @operator) @optional
(nullsafe_member_call_expression "?->" @operator) @optional
(binary_expression left: (_) @left operator: "??" right: (_) @right) @fallback
(conditional_expression condition: (_) @left !body alternative: (_) @right) @fallback
((function_call_expression function: (_) @_name
  arguments: (arguments . (argument [(string) (encapsed_string)] @pattern)))
  (#match? @_name "^.?preg_(match|match_all|replace|replace_callback|split|grep|filter)$"))
[(string) (encapsed_string . (string_content) .)] @string
(function_definition body: (_) @body @probe.body)
(method_declaration body: (_) @body @probe.body)

; A level, the subject of match (true), and values that must differ.
(break_statement (_) @keep.constant)
(continue_statement (_) @keep.constant)
(match_expression condition: (parenthesized_expression (boolean) @keep.constant))
(switch_statement condition: (parenthesized_expression (boolean) @keep.constant))
[(enum_case) (declare_directive)] @type
(attribute (arguments) @type)

(function_definition name: (_) @name) @function
(method_declaration name: (_) @name) @function
(property_declaration (property_element name: (_) @name) (property_hook_list)) @function
[(anonymous_function) (arrow_function)] @function
(class_declaration name: (_) @name) @class
(trait_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch
((class_declaration (base_clause) @_base) @test (#match? @_base "TestCase$"))

(comment) @comment
${[...CALLS, 'object_creation_expression'].map((type) => `(${type} (arguments) @arguments) @invocation`).join('\n')}
(if_statement body: (_) @then !alternative) @guard
(foreach_statement body: (_) @then) @guard
(assignment_expression left: [(variable_name) @name (member_access_expression name: (_) @name)] right: (_) @binding)
(argument name: (_) @name (_) @binding .)
(array_element_initializer . (string (string_content) @name) . (_) @binding)
(const_element (name) @name . (_) @binding)
(property_element name: (_) @name default_value: (_) @binding)
(simple_parameter name: (_) @name default_value: (_) @binding)
(property_promotion_parameter name: (_) @name default_value: (_) @binding)
[(include_expression) (include_once_expression) (require_expression) (require_once_expression)] @arid.imports
(parenthesized_expression (_) @operand) @group
; Arrays have a union, written +.
(array_creation_expression) @sequence
((simple_parameter type: (_) @_type name: (_) @sequenceName) (#eq? @_type "array"))

; Where probes go. Never round an argument, a returned value or what isset() is given, which may be references.
[(expression_statement) (return_statement) (echo_statement) (unset_statement) (if_statement)
 (switch_statement) (for_statement) (foreach_statement) (while_statement) (do_statement)
 (break_statement) (continue_statement)] @probe.statement
(conditional_expression body: (_) @probe.expression)
(conditional_expression alternative: (_) @probe.expression)
(match_conditional_expression return_expression: (_) @probe.expression)
(match_default_expression return_expression: (_) @probe.expression)
((arrow_function body: (_) @probe.expression) @_all (#not-match? @_all "^(static +)?fn *&"))
(arrow_function body: (throw_expression) @keep.probe)
(property_hook (reference_modifier) body: (expression)) @static
[(const_declaration) (property_element) (formal_parameters) (function_static_declaration)] @static
`;
