import { BARE_RETURN } from '../syntax.js';

const STATEMENTS = `(expression_statement) (return_statement) (if_statement) (switch_statement)
  (while_statement) (do_statement) (for_statement) (for_range_loop) (break_statement)
  (continue_statement) (throw_statement) (co_return_statement) (co_yield_statement)`;
const BLOCK_ITEMS = `${STATEMENTS} (declaration declarator: (init_declarator))`;
const MEMBER = '[(field_expression) (subscript_expression) (identifier)] @target';
const FUNCTION = `[(function_declarator) (pointer_declarator) (reference_declarator) (operator_cast)]`;
/** An include guard, and the `extern "C" {` whose `#endif` the parser misplaces. */
const NO_CHOICE = String.raw`^#\\s*(ifndef|if\\s*!\\s*defined)\\W*(\\w+)\\b[^#]*#\\s*define\\s+\\2\\b|^#.*__cplusplus.*\\s+extern\\s*.C.\\s*[{]\\s*#`;

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_expression left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||" "and" "or"] @operator) @logic
(binary_expression left: (_) @clause operator: ["&&" "||" "and" "or"])
(binary_expression operator: ["&&" "||" "and" "or"] right: (_) @clause)
(unary_expression operator: ["!" "not"] @operator) @negation
[(true) (false)] @boolean
(number_literal) @number
(return_statement (_) @returned) @statement
((call_expression function: (qualified_identifier scope: (_) @_scope name: (identifier) @callee)
  arguments: (argument_list (_))) (#eq? @_scope "std"))
(call_expression function: (identifier) @callee (#any-of? @callee "fmax" "fmin"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (condition_clause value: (expression) @condition))
(conditional_expression condition: (_) @condition consequence: (_))
(while_statement condition: (condition_clause value: (expression) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(for_statement condition: (_) @loopCondition)
(expression_statement (call_expression) @call)
(throw_statement) @raise
(expression_statement
  [(assignment_expression left: ${MEMBER}) (update_expression argument: ${MEMBER})] @write)
(string_literal) @string
(function_definition declarator: ${FUNCTION} body: (compound_statement) @body)
((call_expression function: (_) @_name
  arguments: (argument_list [(string_literal) (raw_string_literal)] @pattern))
  (#match? @_name "^((std|boost)::w?regex|regcomp|RE2)$"))
((declaration type: (_) @_type declarator: (init_declarator value: [
  (argument_list . [(string_literal) (raw_string_literal)] @pattern)
  (initializer_list . [(string_literal) (raw_string_literal)] @pattern)]))
  (#match? @_type "^(((std|boost)::)?w?regex|RE2)$"))

(do_statement condition: (parenthesized_expression (number_literal) @keep.constant))
((initializer_list . (number_literal) @keep.constant .) (#eq? @keep.constant "0"))

(function_definition declarator: [
  (function_declarator declarator: (_) @name)
  (pointer_declarator declarator: (function_declarator declarator: (_) @name))
  (pointer_declarator declarator: (pointer_declarator declarator: (function_declarator declarator: (_) @name)))
  (reference_declarator (function_declarator declarator: (_) @name))
  (operator_cast type: (_) @name)]) @function
(lambda_expression) @function
(class_specifier name: (_) @name body: (_)) @class
(struct_specifier name: (_) @name body: (_)) @class
[(while_statement) (do_statement) (for_statement) (for_range_loop)] @loop
(switch_statement) @switch

[(template_argument_list) (template_parameter_list) (type_descriptor) (type_definition)
 (enumerator_list) (bitfield_clause) (static_assert_declaration) (sizeof_expression) (decltype)
 (noexcept) (requires_clause) (concept_definition) (explicit_function_specifier) (alignas_qualifier)
 (attribute_specifier) (attribute_declaration) (gnu_asm_expression) (subscript_designator)
 (preproc_include)] @type
(array_declarator size: (_) @type)
(linkage_specification value: (_) @type)
(user_defined_literal (string_literal) @keep.string)
(preproc_if condition: (_) @type)
(preproc_elif condition: (_) @type)
(if_statement "constexpr" condition: (_) @type)
(field_declaration declarator: [(function_declarator) (pointer_declarator declarator: (function_declarator))
  (reference_declarator (function_declarator))] default_value: (_) @type)
((call_expression function: (identifier) @_name) @type (#match? @_name "^_Static_assert$|STATIC_ASSERT$"))
((function_definition declarator: (function_declarator declarator: (identifier) @_name)) @test
  (#match? @_name "^(TYPED_)?TEST(_[FP])?$|^BOOST_\\w+_TEST_CASE$"))
((_ (expression_statement (call_expression function: (identifier) @_name)) @test . (compound_statement))
  (#match? @_name "^(TEST_CASE\\w*|SCENARIO)$"))
((_ (expression_statement (call_expression function: (identifier) @_name)) . (compound_statement) @test)
  (#match? @_name "^(TEST_CASE\\w*|SCENARIO)$"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
(call_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(for_range_loop body: (_) @then) @guard
(init_declarator declarator: (identifier) @name value: (_) @binding)
(assignment_expression left: [(identifier) @name (field_expression field: (_) @name)] right: (_) @binding)
(field_declaration declarator: (field_identifier) @name default_value: (_) @binding)
(optional_parameter_declaration declarator: (identifier) @name default_value: (_) @binding)
((expression_statement (binary_expression operator: "<<")) @arid.logging
  (#match? @arid.logging "^((std::)?w?c(err|log)\\b|(\\w+_)?[DVP]?LOG(_\\w+)?\\b|q(Debug|Info|Warning|Critical)\\b)"))
((call_expression function: (_) @_name arguments: (argument_list (identifier) @_stream)) @arid.logging
  (#match? @_name "^(std::)?(v?fprintf|fputs|fflush)$") (#eq? @_stream "stderr"))
; These are not known by a call's name, so their guards need a pattern too. The test must do no work.
((if_statement condition: (condition_clause value: (expression) @arid.logging)
  consequence: [(expression_statement) @_log (compound_statement . (expression_statement) @_log .)] !alternative)
  (#match? @_log "^(std::)?(w?c(err|log)\\s*<<|v?fprintf\\s*\\(\\s*stderr\\b)")
  (#not-match? @arid.logging "[\\w>)\\]]\\s*\\(|\\+\\+|--|<<|>>|[^=!<>]=[^=]"))
[(string_literal) (raw_string_literal) (concatenated_string)] @sequence
((call_expression function: (_) @_name) @sequence
  (#match? @_name "^(std::)?(to_)?w?string$|[.>](str|substr|string)$"))
((_ type: [(qualified_identifier) (type_identifier)] @_type declarator: [
  (identifier) @sequenceName (field_identifier) @sequenceName
  (reference_declarator (identifier) @sequenceName)
  (init_declarator declarator: (identifier) @sequenceName)])
  (#match? @_type "^(std::)?w?string$"))

; Only statements get probes: an expression may have to be constant, or be a macro's argument.
(compound_statement [${BLOCK_ITEMS}] @probe.statement)
(case_statement [${BLOCK_ITEMS}] @probe.statement)
(if_statement consequence: [${STATEMENTS}] @probe.branch)
(else_clause [${STATEMENTS}] @probe.branch)
(_ body: [${STATEMENTS}] @probe.branch)
(labeled_statement [${STATEMENTS}] @probe.branch)
(compound_statement [
  (preproc_if [${STATEMENTS}] @probe.branch) (preproc_ifdef [${STATEMENTS}] @probe.branch)
  (_ alternative: (preproc_else [${STATEMENTS}] @probe.branch))])
(function_definition declarator: ${FUNCTION} body: (compound_statement) @probe.body)
; A pragma must touch its loop.
(_ (preproc_call) . (for_statement) @keep.probe)

((_ (type_qualifier) @_qualifier) @static (#any-of? @_qualifier "constexpr" "consteval" "constinit"))
((declaration (storage_class_specifier) @_class) @static (#eq? @_class "static"))
(case_statement value: (_) @static)
([(preproc_if) (preproc_ifdef)] @conditional (#not-match? @conditional "${NO_CHOICE}"))
[(preproc_else) (preproc_elif) (preproc_elifdef)] @conditional
`;
