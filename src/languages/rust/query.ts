import { TEST_CFG } from './cfg.js';

const TESTS_ONLY = TEST_CFG.replaceAll('\\', '\\\\');
const TEST_ATTRIBUTE = String.raw`((attribute_item (attribute) @_attribute)
  (#match? @_attribute "^(\\w+::)*(test|bench|rstest|test_case|quickcheck|proptest|\\w+_test)\\b|^${TESTS_ONLY}"))`;
const CFG_ATTRIBUTE = `(attribute_item (attribute . (identifier) @_name (#eq? @_name "cfg")))`;

/** An attribute is a sibling of what it marks, and other attributes and comments may lie between. */
const after = (attribute: string, marked: string) => `
(${attribute} . ${marked})
(${attribute} . [(attribute_item) (line_comment) (block_comment)]+ . ${marked})`;

const MEMBER = '[(field_expression) (index_expression)] @target';
const REFUSES = '(#match? @_macro "^([a-z_]+::)*(ensure|bail)$")';
const ITEM = `[(function_item) (mod_item) (impl_item) (trait_item) (const_item) (static_item)
  (let_declaration) (expression_statement) (_expression)]`;

/** A condition that calls nothing, and guards only one call of this macro. */
const guardOf = (macro: string, reason: string) => `
(if_expression
  condition: (_) @arid.${reason}
  consequence: (block . (expression_statement (macro_invocation macro: (_) @_macro)) .)
  !alternative (#eq? @_macro "${macro}") (#not-match? @arid.${reason} "[(]"))`;

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(compound_assignment_expr left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(binary_expression left: (_) @clause operator: ["&&" "||"])
(binary_expression operator: ["&&" "||"] right: (_) @clause)
(unary_expression "!" @operator) @negation
(boolean_literal) @boolean
[(integer_literal) (float_literal)] @number
(return_expression (_) @returned)
(block (_expression) @returned)
(match_arm value: (_) @returned)
(call_expression function: (field_expression field: (_) @callee)
  (#match? @callee "^(m(in|ax)(_by_key)?|any|all|floor|ceil|(starts|ends)_with|(checked|saturating|wrapping)_(add|sub))$"))
(call_expression function: (scoped_identifier path: (_) @_path name: (_) @callee)
  (#match? @_path "\\b(cmp|[uif]\\d+|[ui]size)$") (#any-of? @callee "min" "max"))
((break_expression "break" @jump) @_jump (#eq? @_jump "break"))
((continue_expression "continue" @jump) @_jump (#eq? @_jump "continue"))
((return_expression) @jump (#eq? @jump "return"))
; A condition that binds names cannot be forced, but the rest of its chain can.
(if_expression condition: (_expression) @condition)
(let_chain (_expression) @condition)
(match_pattern condition: (_expression) @condition)
(while_expression condition: (_expression) @loopCondition)
(expression_statement [(call_expression) (try_expression) (await_expression)] @call)
(expression_statement
  [(assignment_expression left: ${MEMBER}) (compound_assignment_expr left: ${MEMBER})] @write)
(expression_statement (assignment_expression left: (tuple_expression) @target) @write)
((expression_statement (macro_invocation macro: (_) @_macro) @call) ${REFUSES})
((if_expression consequence: (block (macro_invocation macro: (_) @_macro) @call .) !alternative) ${REFUSES})
(attribute_item (attribute) @decorator) @list
((call_expression function: (field_expression value: (_) @receiver field: (_) @name)
  arguments: (arguments . (_) .) @arguments) @link (#any-of? @name "filter" "take_while"))
(range_expression (_) [".." "..="] @operator (_)) @range
(range_expression . [".." "..="] @operator (_)) @range
(call_expression
  function: (field_expression value: (_) @left field: (_) @_method) arguments: (_) @right
  (#any-of? @_method "unwrap_or" "unwrap_or_default")) @fallback
(call_expression
  function: (scoped_identifier) @_function
  arguments: (arguments . [(string_literal) (raw_string_literal)] @pattern)
  (#match? @_function "\\bRegex(Builder)?::new$"))
[(string_literal) (raw_string_literal)] @string
(function_item body: (_) @body)

(field_expression field: (integer_literal) @keep.constant)
((macro_invocation macro: (_) @_macro) @keep.branch (#eq? @_macro "cfg"))

(function_item name: (_) @name) @function
[(closure_expression) (async_block)] @function
(impl_item type: [(type_identifier) @name (generic_type type: (_) @name)]) @class
(trait_item name: (_) @name) @class
[(for_expression) (while_expression) (loop_expression)] @loop

; Only a macro knows what its tokens mean.
[(token_tree) (macro_definition) (inner_attribute_item) (extern_modifier)
 (array_type) (type_arguments) (type_parameters) (enum_item) (range_pattern)] @type
(attribute value: (_) @type)
(array_expression length: (_) @type)
${after(TEST_ATTRIBUTE, `${ITEM} @test`)}
((source_file (inner_attribute_item) @_attribute) @test (#match? @_attribute "^#!.${TESTS_ONLY}"))
((declaration_list (inner_attribute_item) @_attribute) @test (#match? @_attribute "^#!.${TESTS_ONLY}"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
(call_expression arguments: (_) @arguments) @invocation
(macro_invocation (token_tree) @arguments) @invocation
; A function named error may well be logic, so the macro is not among the arid calls.
${guardOf('error', 'logging')}
${guardOf('unreachable', 'unreachable')}
(if_expression consequence: (_) @then !alternative) @guard
(for_expression body: (_) @then) @guard
(let_declaration pattern: (identifier) @name value: (_) @binding)
(const_item name: (_) @name value: (_) @binding)
(static_item name: (_) @name value: (_) @binding)
(field_initializer field: (_) @name value: (_) @binding)
(assignment_expression left: (_) @name right: (_) @binding)
[(string_literal) (raw_string_literal)] @sequence
((macro_invocation macro: (_) @_macro) @sequence (#eq? @_macro "format"))
((call_expression function: (_) @_function) @sequence
  (#match? @_function "^String::|\\.(to_string|as_str|join|repeat)$"))
((parameter pattern: (identifier) @sequenceName type: (_) @_type)
  (#match? @_type "^(&('\\w+ )?(mut )?)?(str|String)$"))
((let_declaration pattern: (identifier) @sequenceName value: (_) @_value)
  (#match? @_value "^(String::\\w+|format!)\\([^()]*\\)$"))

; Where probes go. A probe before a statement would take its attributes, so braces hold the two.
${after('(attribute_item)', '[(expression_statement) (_expression)] @probe.block')}
${after('(attribute_item)', '(let_declaration) @keep.probe')}
${after('(attribute_item)', '(let_declaration value: (_) @probe.operand)')}
(block [(expression_statement) (let_declaration) (_expression)] @probe.statement)
(function_item body: (_) @probe.block)
(closure_expression body: (_) @probe.block)
(match_arm value: (_) @probe.block)
(match_pattern condition: (_expression) @probe.operand)
(if_expression condition: (_expression) @probe.operand)
(let_chain (_expression) @probe.operand)
(field_initializer (attribute_item) value: (_) @probe.operand)
; A swapped && or || regroups its chain, so no site is a part of a chain with an operator in it.
(binary_expression operator: ["&&" "||"] right: (_) @probe.operand)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
[(const_item) (static_item) (const_block)] @static
(function_item (function_modifiers "const")) @static

${after(CFG_ATTRIBUTE, `${ITEM} @conditional`)}
(match_arm ${CFG_ATTRIBUTE}) @conditional
(field_initializer ${CFG_ATTRIBUTE}) @conditional
(mod_item body: (_ (inner_attribute_item (attribute . (identifier) @_name (#eq? @_name "cfg"))))) @conditional
`;
