import { BARE_RETURN } from '../syntax.js';

const INTEGER =
  '(decimal_integer_literal) (hex_integer_literal) (octal_integer_literal) (binary_integer_literal)';
/** What may be a constant expression and hold a condition. */
const COMPUTED =
  '[(binary_expression) (unary_expression) (ternary_expression) (parenthesized_expression) (cast_expression)]';
const LONE_STATEMENT = `[(expression_statement) (return_statement) (throw_statement) (break_statement)
  (continue_statement) (yield_statement) (if_statement)]`;

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(binary_expression left: (_) @clause operator: ["&&" "||"])
(binary_expression operator: ["&&" "||"] right: (_) @clause)
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
[${INTEGER} (decimal_floating_point_literal)] @number
(return_statement (_) @returned) @statement
((method_invocation object: (identifier) @_class name: (_) @callee)
  (#any-of? @_class "Math" "StrictMath" "Integer" "Long" "Double" "Float" "Collections")
  (#any-of? @callee "max" "min"))
((method_invocation object: (method_invocation) name: (_) @callee) (#any-of? @callee "anyMatch" "allMatch"))
((method_invocation object: (_) @_class name: (_) @operator) @range
  (#match? @_class "^(java\\.util\\.stream\\.)?(Int|Long)Stream$") (#any-of? @operator "range" "rangeClosed"))
((method_invocation name: (_) @_name arguments: (argument_list . (_) @left . (_) @right .)) @fallback
  (#any-of? @_name "requireNonNullElse" "requireNonNullElseGet"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (parenthesized_expression (_) @condition))
(ternary_expression condition: (_) @condition)
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(for_statement condition: (_) @loopCondition)
(expression_statement (method_invocation)) @call
(throw_statement) @raise
(expression_statement [(assignment_expression left: (_) @target) (update_expression (_) @target)]) @write
[(annotation) (marker_annotation)] @decorator
((method_invocation object: (_) @receiver name: (_) @name arguments: (argument_list . (_) .) @arguments) @link
  (#any-of? @name "filter" "takeWhile"))
((method_invocation object: (method_invocation object: (method_invocation) @receiver name: (_) @name
  arguments: (_) @arguments) @link name: (_) @_next)
  (#eq? @name "where") (#not-match? @_next "^(and|or)(Not|Exists)?$"))
(string_literal) @string
(method_declaration body: (block) @body)
((method_invocation object: (_) @_class name: (_) @_name arguments: (argument_list . (string_literal) @pattern))
  (#match? @_class "^(java\\.util\\.regex\\.)?Pattern$") (#eq? @_name "compile"))
((method_invocation name: (_) @_name arguments: (argument_list . (string_literal) @pattern))
  (#any-of? @_name "matches" "replaceAll" "replaceFirst" "split"))

(break_statement "break" @keep.loop (identifier))
(continue_statement "continue" @keep.loop (identifier))

(method_declaration name: (_) @name) @function
(constructor_declaration name: (_) @name) @function
(compact_constructor_declaration name: (_) @name) @function
(lambda_expression) @function
(class_declaration name: (_) @name) @class
(interface_declaration name: (_) @name) @class
(enum_declaration name: (_) @name) @class
(record_declaration name: (_) @name) @class
[(for_statement) (enhanced_for_statement) (while_statement) (do_statement)] @loop
(switch_expression) @switch

[(annotation_argument_list) (annotation_type_declaration)] @type
((class_declaration (modifiers [(annotation name: (_) @_name) (marker_annotation name: (_) @_name)])) @type
  (#match? @_name "(^|\\.)Generated$"))
((method_declaration (modifiers [(annotation name: (_) @_name) (marker_annotation name: (_) @_name)])) @test
  (#match? @_name "(^|\\.)((Parameterized|Repeated)?Test|TestFactory|(Before|After)(Each|All|Class)|Benchmark)$"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
(string_literal) @sequence
(method_invocation arguments: (_) @arguments) @invocation
(object_creation_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(enhanced_for_statement body: (_) @then) @guard
(for_statement body: (_) @then) @guard
(variable_declarator name: (_) @name value: (_) @binding)
(assignment_expression left: (_) @name operator: "=" right: (_) @binding)

((variable_declarator name: (_) @_name value: (_) @arid.version) (#eq? @_name "serialVersionUID"))
((object_creation_expression type: (_) @_type
  arguments: (argument_list . [${INTEGER} (binary_expression operator: ["*" "/" "-" "<<"])] @arid.capacity))
  (#match? @_type "^([a-z.]+\\.)?(String(Builder|Buffer)|Array(List|Deque)|\\w*Hash(Map|Set)|ByteArrayOutputStream)(<|$)"))
((throw_statement (object_creation_expression type: (_) @_type)) @arid.unreachable
  (#eq? @_type "AssertionError"))
(assert_statement) @arid.unreachable

; Where probes go. No branch may hold this(...) or super(...), and before Java 25 nothing precede it.
(block (_) @probe.statement)
(constructor_body (_) @probe.statement)
(switch_block_statement_group (_) @probe.statement)
[(explicit_constructor_invocation) (switch_label)] @keep.probe
((expression_statement (method_invocation name: (_) @_name)) @keep.probe @keep.deletion
  (#any-of? @_name "super" "this"))
(method_declaration body: (block) @probe.braced)
(if_statement consequence: ${LONE_STATEMENT} @probe.braced)
(if_statement alternative: ${LONE_STATEMENT} @probe.braced)
(_ body: ${LONE_STATEMENT} @probe.braced)
(switch_rule (throw_statement) @probe.braced)
(switch_rule (expression_statement) @probe.arm)
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "&&" "||"]) @probe.condition
(unary_expression operator: "!") @probe.condition
(ternary_expression condition: (_) @probe.condition)
; A swapped && or || regroups its chain, so the chain is one site.
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
; No wrapping passes a pattern's variables on both when true and when false.
([(binary_expression) (unary_expression) (instanceof_expression) (parenthesized_expression)] @keep.probe
  (#match? @keep.probe "\\binstanceof\\b"))
; A probe would keep these from being constants.
(switch_label) @static
((field_declaration (modifiers "final") declarator: (variable_declarator value: ${COMPUTED} @static)))
(constant_declaration declarator: (variable_declarator value: ${COMPUTED} @static))
(local_variable_declaration (modifiers "final") declarator: (variable_declarator value: ${COMPUTED})) @sealed
`;
