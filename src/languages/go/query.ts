import { BARE_RETURN } from '../syntax.js';

const errorCheck = '(binary_expression left: (_) @_error operator: "!=" right: (nil)) @errorCheck';
const isError = '(#match? @_error "^err|[eE]rr(or)?$")';
const MEMBER = '[(selector_expression) (index_expression)] @target';

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment_statement
  left: (expression_list (_) @left) operator: ["+=" "-="] @operator right: (expression_list (_) @right)) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(binary_expression left: (_) @clause @probe.condition operator: ["&&" "||"])
(binary_expression operator: ["&&" "||"] right: (_) @clause @probe.condition)
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
[(int_literal) (float_literal) (imaginary_literal)] @number
(return_statement (expression_list (_) @returned)) @statement
(call_expression function: (identifier) @callee (#any-of? @callee "max" "min"))
((selector_expression operand: (identifier) @_package field: (_) @callee)
  (#any-of? @_package "math" "slices") (#any-of? @callee "Max" "Min"))
(break_statement "break" @jump)
(continue_statement "continue" @jump)
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (_) @condition)
(for_statement
  [(binary_expression) (unary_expression) (call_expression) (identifier) (selector_expression)
   (index_expression) (parenthesized_expression)] @loopCondition)
(statement_list (expression_statement (call_expression) @call))
(statement_list
  [(assignment_statement left: (expression_list . ${MEMBER} .))
   (inc_statement ${MEMBER}) (dec_statement ${MEMBER})] @write)
(statement_list (assignment_statement left: (expression_list . (_) . ",") @target) @write)
((call_expression function: (selector_expression operand: (_) @receiver field: (_) @name)
  arguments: (argument_list . (_)) @arguments) @link (#any-of? @name "Where" "Having"))
((call_expression function: (selector_expression operand: (call_expression) @receiver field: (_) @name)
  arguments: (argument_list . (_)) @arguments) @link (#any-of? @name "Filter" "Exclude"))
((call_expression function: (selector_expression) @_name
  arguments: (argument_list . [(interpreted_string_literal) (raw_string_literal)] @pattern))
  (#match? @_name "^regexp\\.((Must)?Compile(POSIX)?|Match(String|Reader)?)$"))
[(interpreted_string_literal) (raw_string_literal)] @string
(function_declaration body: (block (statement_list . (_) @body)))
(method_declaration body: (block (statement_list . (_) @body)))
((if_statement condition: ${errorCheck}) ${isError})
((if_statement condition: ${errorCheck}
  consequence: (block (statement_list . (return_statement (expression_list) @values) .))) ${isError})

(import_spec path: (_) @keep.string)
; A test can seldom make a call fail, and a failed lookup leaves a zero that the rest tests anyway.
((binary_expression left: (binary_expression left: (_) @_error right: (nil)) @keep.logic operator: "||")
  ${isError})
((if_statement initializer: (short_var_declaration left: (expression_list (_) . (_) @_found .)
    right: (expression_list (index_expression)))
  condition: (binary_expression left: (identifier) @keep.logic)) (#eq? @_found @keep.logic))
((if_statement condition: (binary_expression left: (_) @_error operator: "!=" right: (nil))
  consequence: (block (statement_list
    (assignment_statement left: (expression_list (selector_expression field: (_) @_field))) @keep.deletion)))
  ${isError} (#match? @_field "^[eE]rr(or)?$"))
; A base and a bit size, as in ParseInt(s, 10, 64).
((call_expression function: (_) @_name arguments: (argument_list (_) (int_literal) @keep.constant))
  (#match? @_name "^strconv\\.(Parse|Format)(Int|Uint|Float)$"))

(break_statement "break" @keep.loop (label_name))
(continue_statement "continue" @keep.loop (label_name))

(function_declaration name: (_) @name) @function
(method_declaration name: (_) @name) @function
(func_literal) @function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: [
    (type_identifier) @name (generic_type type: (_) @name)
    (pointer_type [(type_identifier) @name (generic_type type: (_) @name)])]))) @class
(for_statement) @loop
[(expression_switch_statement) (type_switch_statement) (select_statement)] @switch

[(array_type) (type_declaration)] @type

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(interpreted_string_literal) (raw_string_literal)] @sequence
((call_expression function: [(identifier) (selector_expression)] @_name) @sequence
  (#match? @_name "^string$|^fmt\\.Sprint|^strconv\\.(Itoa|Format|Quote)|^strings\\.(Join|Re|To|Trim)|\\.(String|Error)$"))
((parameter_declaration name: (_) @sequenceName type: (_) @_type) (#eq? @_type "string"))
((var_spec name: (identifier) @sequenceName type: (_) @_type) (#eq? @_type "string"))
(const_spec name: (identifier) @sequenceName
  value: (expression_list . [(interpreted_string_literal) (raw_string_literal)] .))
(short_var_declaration
  left: (expression_list . (identifier) @sequenceName .)
  right: (expression_list [(interpreted_string_literal) (raw_string_literal)]))

; Where probes go. A swapped && or || regroups its chain, so the chain is one site.
(statement_list (_) @probe.statement)
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "&&" "||"]) @probe.condition
(unary_expression operator: "!") @probe.condition
(if_statement condition: (_) @probe.condition)
(for_statement
  [(call_expression) (identifier) (selector_expression) (index_expression) (unary_expression)
   (parenthesized_expression)] @probe.condition)
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
; A goto would skip a probe before a label, and one after it would part it from its loop.
(labeled_statement) @keep.probe
(labeled_statement
  [(expression_statement) (return_statement) (assignment_statement) (short_var_declaration)
   (if_statement) (break_statement) (continue_statement)] @probe.statement)
(const_declaration) @static
`;
