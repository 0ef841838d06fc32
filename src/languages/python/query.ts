export const query = String.raw`
(comparison_operator operators: _ @operator) @comparison
(binary_operator left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(augmented_assignment left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(boolean_operator operator: _ @operator) @logic
(not_operator "not" @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(call function: (identifier) @callee (#any-of? @callee "max" "min"))
[(break_statement) (continue_statement)] @jump
(if_statement condition: (_) @condition)
(elif_clause condition: (_) @condition)
(while_statement condition: (_) @loopCondition)
(expression_statement . [(call) (await (call))] @call .)
(raise_statement) @raise

(function_definition name: (_) @name) @function
(class_definition name: (_) @name) @class
[(for_statement) (while_statement)] @loop

[(type) (type_alias_statement)] @type
((subscript value: (_) @_name) @type (#match? @_name "^(\\w+\\.)?(Literal|Annotated)$"))
((assignment type: (_) @_name) @type (#match? @_name "^(\\w+\\.)?TypeAlias$"))

((class_definition superclasses: (_) @_bases) @test (#match? @_bases "TestCase\\b"))
((decorated_definition (decorator) @_mark) @test (#match? @_mark "^@pytest\\.(mark|fixture)\\b"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(string) (concatenated_string) (list) (list_comprehension) (tuple)] @sequence
(binary_operator left: (string) operator: "%") @sequence
((call function: (identifier) @_name) @sequence
  (#any-of? @_name "str" "repr" "bytes" "chr" "list" "tuple" "sorted"))
((call function: (attribute attribute: (_) @_name)) @sequence
  (#any-of? @_name "join" "format" "strip" "lstrip" "rstrip" "lower" "upper"))
((typed_parameter (identifier) @sequenceName type: (_) @_type) (#any-of? @_type "str" "bytes"))
((typed_default_parameter name: (_) @sequenceName type: (_) @_type) (#any-of? @_type "str" "bytes"))
(assignment left: (identifier) @sequenceName right: (string))

; Where probes go. A swapped "and" or "or" regroups its chain, so the chain is one site.
[(raise_statement) (break_statement) (continue_statement) (augmented_assignment)] @probe.statement
(expression_statement . [(call) (await (call))] @probe.statement .)
[(comparison_operator) (binary_operator) (boolean_operator) (not_operator)
 (true) (false) (integer) (float)] @probe.expression
((call function: (identifier) @_name) @probe.expression (#any-of? @_name "max" "min"))
(return_statement (_) @probe.expression)
(if_statement condition: (_) @probe.expression)
(elif_clause condition: (_) @probe.expression)
(while_statement condition: (_) @probe.expression)
(boolean_operator (boolean_operator) @keep.probe)
; The parser takes *a + b for a sum whose left side is starred.
([(binary_operator) (boolean_operator) (comparison_operator) (call)] @keep.probe
  (#match? @keep.probe "^\\*"))
(expression_statement (assignment)) @probe.statement
; f"{a + b = }" prints its own text.
(interpolation "=") @sealed
(case_pattern) @static
`;
