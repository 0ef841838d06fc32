import { BARE_RETURN } from '../syntax.js';

const STATEMENT = `[(expression_statement) (return_statement) (throw_statement) (if_statement)
  (local_declaration_statement) (for_statement) (foreach_statement) (while_statement) (do_statement)
  (switch_statement) (try_statement) (using_statement) (lock_statement) (fixed_statement)
  (yield_statement) (break_statement) (continue_statement)]`;
const STRING = '[(string_literal) (verbatim_string_literal) (raw_string_literal)]';
const MEMBER =
  '[(member_access_expression) (element_access_expression) (conditional_access_expression) (identifier)] @target';
const REGEX = String.raw`"(^|\\.)Regex$"`;

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(relational_pattern ["<" "<=" ">" ">="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(binary_expression left: (_) @clause operator: ["&&" "||"])
(binary_expression operator: ["&&" "||"] right: (_) @clause)
(prefix_unary_expression "!" @operator) @negation
(boolean_literal) @boolean
[(integer_literal) (real_literal)] @number
(return_statement (_) @returned) @statement
(arrow_expression_clause (_) @returned) @statement
((invocation_expression function: (member_access_expression name: (identifier) @callee))
  (#match? @callee "^(Max|Min|Floor|Ceiling|(First|Last)(OrDefault)?|(Starts|Ends)With|(Order|Then)By(Descending)?)$"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (_) @condition)
(conditional_expression condition: (_) @condition)
(where_clause (_) @condition)
(when_clause (_) @condition)
(catch_filter_clause (_) @condition)
(while_statement condition: (_) @loopCondition)
(do_statement condition: (_) @loopCondition)
(for_statement condition: (_) @loopCondition)
(expression_statement [(invocation_expression) (await_expression (invocation_expression))] @call)
(arrow_expression_clause [(invocation_expression) (await_expression (invocation_expression))] @call)
(expression_statement
  [(assignment_expression left: ${MEMBER} operator: ["=" "+=" "-=" "*=" "/=" "|=" "&="])
   (postfix_unary_expression ${MEMBER} ["++" "--"])] @write)
(expression_statement (assignment_expression left: (tuple_expression) @target) @write)
(accessor_declaration (arrow_expression_clause (assignment_expression left: ${MEMBER} operator: "=") @write))
(attribute_list (attribute) @decorator) @list
((invocation_expression function: (member_access_expression expression: (_) @receiver name: (_) @name)
  arguments: (argument_list . (_) .) @arguments) @link (#any-of? @name "Where" "TakeWhile" "FindAll"))
; Anywhere else, the compiler may count on a throw to end its path.
(if_statement consequence: [(throw_statement) @raise (block (throw_statement) @raise)] !alternative)
(conditional_access_expression "?" @operator) @optional
(binary_expression left: (_) @left operator: "??" right: (_) @right) @fallback
((object_creation_expression type: (_) @_type arguments: (argument_list . (argument ${STRING} @pattern)))
  (#match? @_type ${REGEX}))
((variable_declaration type: (_) @_type (variable_declarator
  (implicit_object_creation_expression (argument_list . (argument ${STRING} @pattern)))))
  (#match? @_type ${REGEX}))
((invocation_expression function: (member_access_expression expression: (_) @_type)
  arguments: (argument_list . (argument) . (argument ${STRING} @pattern)))
  (#match? @_type ${REGEX}))
[(string_literal) (verbatim_string_literal)] @string
(method_declaration body: (block) @body)
(local_function_statement body: (block) @body)

; Without its endless loop, a method would lack a return.
(while_statement condition: (boolean_literal) @keep.constant)
(do_statement condition: (boolean_literal) @keep.constant)
; Which context an await resumes on is nothing that a unit test sees.
((invocation_expression function: (member_access_expression name: (_) @_name)
  arguments: (argument_list (argument (boolean_literal) @keep.constant))) (#eq? @_name "ConfigureAwait"))

(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(local_function_statement name: (_) @name) @function
(property_declaration name: (_) @name) @function
[(lambda_expression) (anonymous_method_expression) (operator_declaration) (indexer_declaration)
 (conversion_operator_declaration) (destructor_declaration)] @function
(class_declaration name: (_) @name) @class
(struct_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
[(for_statement) (foreach_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch
[(attribute_argument_list) (global_attribute) (array_type) (enum_declaration) (goto_statement)
 (interpolation_alignment_clause) (preproc_pragma) (preproc_line)] @type
(preproc_if condition: (_) @type)
(preproc_elif condition: (_) @type)
((method_declaration (attribute_list (attribute name: (_) @_name))) @test
  (#match? @_name "(Fact|Theory|^Test|^TestCase|^TestCaseSource|TestMethod|^Benchmark)$"))
((class_declaration (attribute_list (attribute name: (_) @_name))) @test
  (#match? @_name "(TestFixture|TestClass)$"))

(comment) @comment
(invocation_expression arguments: (_) @arguments) @invocation
(object_creation_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(foreach_statement body: (_) @then) @guard
(for_statement body: (_) @then) @guard
(variable_declarator name: (_) @name "=" (_) @binding)
(assignment_expression left: (_) @name operator: "=" right: (_) @binding)
(property_declaration name: (_) @name value: (_) @binding)
(parameter name: (_) @name "=" (_) @binding)
(argument name: (_) @name ":" (_) @binding)
(parenthesized_expression (_) @operand) @group
${STRING} @sequence
(interpolated_string_expression) @sequence
((invocation_expression function: (_) @_name) @sequence
  (#match? @_name "^nameof$|^[Ss]tring\\.(Join|Format|Concat)$|\\.(ToString|Substring|Trim\\w*|To(Upper|Lower)\\w*|Pad(Left|Right))$"))
((member_access_expression name: (_) @_name) @sequence (#match? @_name "^(NewLine|Message|(Full)?Name)$"))
((parameter type: (_) @_type name: (_) @sequenceName) (#match? @_type "^string\\??$"))
((receiver_parameter type: (_) @_type name: (_) @sequenceName) (#match? @_type "^string\\??$"))
((variable_declaration type: (_) @_type (variable_declarator name: (_) @sequenceName))
  (#match? @_type "^string\\??$"))
(variable_declarator name: (_) @sequenceName ${STRING})
(variable_declarator name: (_) @sequenceName (interpolated_string_expression))
((throw_statement (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#match? @_type "UnreachableException$"))
((throw_expression (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#match? @_type "UnreachableException$"))

; Where probes go. None lies within an expression, so expression trees stay as they are.
${STATEMENT} @probe.statement
(arrow_expression_clause (_) @probe.value)
(property_declaration accessors: (_) value: (_) @probe.value)
(field_declaration (variable_declaration (variable_declarator "=" (_) @probe.value)))
((field_declaration (modifier) @_modifier) @static (#eq? @_modifier "const"))
((local_declaration_statement (modifier) @_modifier) @static (#eq? @_modifier "const"))
(parameter) @static
[(preproc_if) (preproc_elif) (preproc_else)] @conditional
(variable_declarator (initializer_expression) @keep.probe)
(property_declaration value: (initializer_expression) @keep.probe)
(arrow_expression_clause [(throw_expression) (ref_expression)] @static)
`;
