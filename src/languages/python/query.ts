import { BARE_RETURN } from '../syntax.js';

const regexCall = (argument: string) => String.raw`
((call function: (attribute) @_name arguments: (argument_list ${argument}))
  (#match? @_name "^(re|regex)\\.(compile|search|match|fullmatch|subn?|split|findall|finditer)$"))`;

const CONDITIONS = 'arguments: (argument_list (keyword_argument) @link) @among';

export const query = String.raw`
(comparison_operator operators: _ @operator) @comparison
(binary_operator left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(augmented_assignment left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(boolean_operator operator: _ @operator) @logic
(boolean_operator left: (_) @clause @probe.expression)
(boolean_operator right: (_) @clause @probe.expression)
(not_operator "not" @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
(return_statement (_) @returned)
(call function: (identifier) @callee (#any-of? @callee "max" "min"))
[(break_statement) (continue_statement)] @jump
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (_) @condition)
(elif_clause condition: (_) @condition)
(while_statement condition: (_) @loopCondition)
(expression_statement . [(call) (await (call))] @call .)
(raise_statement) @raise
(expression_statement
  [(assignment left: [(attribute) (subscript) (pattern_list) (tuple_pattern)] @target right: (_))
   (augmented_assignment left: [(attribute) (subscript)] @target)] @write)
(delete_statement [(attribute) (subscript) (expression_list)] @target) @write
(decorator) @decorator
(class_definition superclasses: (argument_list [(identifier) (attribute)] @decorator) @among)
((keyword_argument name: (_) @_name value: (list (call function: (_) @_call) @decorator) @among)
  (#eq? @_name "dependencies") (#any-of? @_call "Depends" "Security"))
(class_definition body: (block (expression_statement
  (assignment left: (identifier) @_name right: (_)) @decorator) @statement)
  (#any-of? @_name "permission_classes" "throttle_classes"))
((call function: (attribute object: (_) @receiver attribute: (_) @name)
  arguments: (argument_list . (_)) @arguments) @link @probe.expression
  (#any-of? @name "filter" "filter_by" "exclude" "where" "having"))
((call function: (attribute attribute: (_) @_name) ${CONDITIONS}) (#any-of? @_name "filter" "filter_by"))
((call function: (attribute object: (_) @_manager attribute: (_) @_name) ${CONDITIONS})
  (#any-of? @_name "get" "aget") (#match? @_manager "(\\.objects|_set|queryset(\\(\\))?)$"))
((call function: (identifier) @_name ${CONDITIONS}) (#match? @_name "^a?get_(object|list)_or_404$"))
(decorator (call) @keep.guard @keep.probe)
(lambda body: (_) @returned @probe.expression)
(conditional_expression "if" . (_) @condition @probe.expression)
(if_clause (_) @condition @probe.expression)
${regexCall('. (string) @pattern @probe.expression')}
${regexCall('. (comment) . (string) @pattern @probe.expression')}
${regexCall('. (concatenated_string (string) @pattern) @probe.expression')}
${regexCall('. (keyword_argument value: (string) @pattern @probe.expression)')}
(string) @string
(function_definition body: (block . (_) @body) @block)
(function_definition body: (block . (expression_statement (string)) . (_) @body) @block)

; Docstrings, names for the interpreter, and what only says whom a warning blames.
(expression_statement (string) @keep.string)
(concatenated_string (string) @keep.string)
((assignment left: (_) @_name right: [(string) @keep.string (_ (string) @keep.string)])
  (#match? @_name "^__\\w+__$"))
((call function: (_) @_name arguments: (argument_list (string) @keep.string))
  (#match? @_name "^(\\w+\\.)?(TypeVar|ParamSpec|NewType|TypedDict|NamedTuple|cast|import_module)$"))
((keyword_argument name: (_) @_name value: (integer) @keep.constant) (#eq? @_name "stacklevel"))

(function_definition name: (_) @name) @function
(class_definition name: (_) @name) @class
[(for_statement) (while_statement)] @loop

[(type) (type_alias_statement)] @type
((subscript value: (_) @_name) @type (#match? @_name "^(\\w+\\.)?(Literal|Annotated)$"))
((assignment type: (_) @_name) @type (#match? @_name "^(\\w+\\.)?TypeAlias$"))

((class_definition superclasses: (_) @_bases) @test (#match? @_bases "TestCase\\b|factory\\.Factory|(Django|SQLAlchemy)ModelFactory"))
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
[(raise_statement) (break_statement) (continue_statement) (delete_statement)
 (augmented_assignment)] @probe.statement
((return_statement) @probe.statement (#eq? @probe.statement "return"))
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
(boolean_operator left: (list_splat) @keep.probe @keep.logic)
(expression_statement (assignment)) @probe.statement
(function_definition body: (block (return_statement) @probe.statement))
(function_definition body: (block . (expression_statement (string))? .
  [(if_statement) (for_statement) (while_statement) (try_statement) (with_statement)
   (match_statement) (function_definition) (class_definition) (decorated_definition)] @probe.compound))
; f"{a + b = }" prints its own text.
(interpolation "=") @sealed
(case_pattern) @static
`;
