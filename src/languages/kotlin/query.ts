const JUMP = '(#any-of? @jump "break" "continue")';
const METHOD = (name: string) => `(navigation_expression (_) @receiver (identifier) ${name} .)`;
const LINKS = '"filter" "filterNot" "filterKeys" "filterValues" "takeWhile" "takeIf" "takeUnless"';
const STRING = '[(string_literal) (multiline_string_literal)]';
const STEP = '(unary_expression argument: (_) @target)';

/** Wherever a statement may stand. Whether its value is used is for `refusals.ts` to say. */
const asStatement = (node: string, predicate = '') =>
  [
    `(block ${node})`,
    `(lambda_literal ${node})`,
    `(if_expression ")" ${node})`,
    `(when_entry "->" ${node})`,
    `(for_statement ")" ${node})`,
    `(while_statement ")" ${node})`,
  ]
    .map((pattern) => `(${pattern} ${predicate})`)
    .join('\n');

/** The grammar reads `!a.b()` as `(!a).b()`, so a negation is each step of such a chain. */
const NOT = '(unary_expression operator: "!" @operator)';
const negations = [NOT, `(_ . ${NOT})`, `(_ . (_ . ${NOT}))`, `(_ . (_ . (_ . ${NOT})))`]
  .map((inner) => `[(call_expression . ${inner}) (navigation_expression . ${inner})]`)
  .concat(NOT)
  .map((pattern) => `(${pattern} @negation (#eq? @operator "!"))`)
  .join('\n');

/** `x!!`, `x as T`, a first assignment and the like tell the compiler something only where they always run. */
const ASSERTS = String.raw`"!!|\\sas\\s|NotNull\\(|\\b(return|throw|break|continue)\\b|\\{[^}]*\\w = |^true$"`;
const asCondition = (pattern: string) =>
  `(${pattern.replace('@', '@probe.condition')} (#not-match? @probe.condition ${ASSERTS}))`;
const NO_SUBJECT = String.raw`(#match? @_when "^when\\s*\\{")`;

export const query = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(in_expression ["in" "!in"] @operator) @comparison
(is_expression ["is" "!is"] @operator) @comparison
(range_test ["in" "!in"] @operator) @comparison
(range_expression [".." "..<"] @operator) @range
((infix_expression . (_) . (identifier) @operator) @range (#any-of? @operator "until" "downTo"))
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(assignment left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(binary_expression left: (_) @clause operator: ["&&" "||"])
(binary_expression operator: ["&&" "||"] right: (_) @clause)
${negations}
(navigation_expression "?." @operator) @optional
(binary_expression left: (_) @left operator: "?:" right: (_) @right) @fallback
((identifier) @boolean (#any-of? @boolean "true" "false"))
[(number_literal) (float_literal)] @number
(return_expression "return" (_) @returned) @statement
(function_body "=" (_) @returned)
((call_expression . (identifier) @callee) (#any-of? @callee "max" "min" "maxOf" "minOf"))
((call_expression . (navigation_expression (identifier) @callee .))
  (#match? @callee "^((max|min)(By|Of)?(OrNull)?|coerceAt(Least|Most)|any|all)$"))
((identifier) @jump ${JUMP})
(if_expression condition: (_) @condition)
((when_expression (when_entry condition: (_) @condition)) @_when ${NO_SUBJECT})
((when_entry "," @_if . condition: (_) @condition) (#not-eq? @_if ","))
(while_statement condition: (_) @loopCondition)
(do_while_statement condition: (_) @loopCondition)
${asStatement('(call_expression) @call', String.raw`(#not-match? @call "\\.(filter|take)\\w* ?\\{[^{}]*\\}$")`)}
${asStatement('(throw_expression) @raise')}
(assignment left: (_) @target) @write
${asStatement(`${STEP} @write`, String.raw`(#match? @write "^(\\+\\+|--)|(\\+\\+|--)$")`)}
(annotation) @decorator
((call_expression . ${METHOD('@name')} . (_) @arguments .) @link (#any-of? @name ${LINKS}))
${STRING} @string
(function_declaration (function_body (block) @body))
((call_expression . (_) @_name . (value_arguments . (value_argument . ${STRING} @pattern)))
  (#any-of? @_name "Regex" "Pattern.compile"))
((navigation_expression . ${STRING} @pattern (identifier) @_name) (#any-of? @_name "toRegex" "toPattern"))

(function_declaration name: (_) @name) @function
(secondary_constructor "constructor" @name) @function
(anonymous_initializer "init" @name) @function
(property_declaration (variable_declaration (identifier) @name) [(getter (function_body)) (setter (function_body))] @function)
[(lambda_literal) (anonymous_function)] @function
(class_declaration name: (_) @name) @class
(object_declaration name: (_) @name) @class
[(for_statement) (while_statement) (do_while_statement)] @loop

((class_declaration) @type (#match? @type "^[^{]{0,500}?(\\bannotation class |@(\\w+\\.)*Generated\\b)"))
((call_expression . (identifier) @_name . (annotated_lambda)) @type @keep.probe (#eq? @_name "contract"))
((function_declaration (modifiers (annotation) @_name)) @test
  (#match? @_name "^@(\\w+\\.)*((Parameterized|Repeated)?Test|TestFactory|(Before|After)(Each|All|Class|Test)|Benchmark)\\b"))

[(line_comment) (block_comment)] @comment
(parenthesized_expression (_) @operand) @group
${STRING} @sequence
(call_expression [(value_arguments) (annotated_lambda)] @arguments .) @invocation
(if_expression condition: (_) . (_) @then .) @guard
(for_statement ")" (_) @then .) @guard
(property_declaration (variable_declaration . (identifier) @name) "=" . (_) @binding)
(assignment left: (_) @name operator: "=" right: (_) @binding)
(value_argument . (identifier) @name "=" (_) @binding)
(class_parameter (identifier) @name "=" (_) @binding)
(function_value_parameters (parameter . (identifier) @name) . "=" . (_) @binding)

((property_declaration (variable_declaration . (identifier) @_name)) @arid.version (#eq? @_name "serialVersionUID"))
((call_expression . (identifier) @_type
  (value_arguments . (value_argument . [(number_literal) (binary_expression operator: ["*" "/" "-"])] @arid.capacity)))
  (#match? @_type "^(String(Builder|Buffer)|Array(List|Deque)|\\w*Hash(Map|Set)|ByteArrayOutputStream)$"))
((throw_expression (call_expression . (identifier) @_type)) @arid.unreachable
  (#any-of? @_type "AssertionError" "NotImplementedError"))
((call_expression . (identifier) @_name) @arid.unreachable (#any-of? @_name "assert" "TODO"))
((function_declaration (modifiers (annotation) @_name)) @arid.cosmetic
  (#match? @_name "^@(\\w+\\.)*(Preview\\w*|\\w+Previews?)\\b"))
((navigation_expression . [(number_literal) (float_literal)] (identifier) @_unit) @arid.cosmetic
  (#any-of? @_unit "dp" "sp" "em"))
((call_expression . (identifier) @_name (value_arguments . (value_argument . (number_literal)) .)) @arid.cosmetic
  (#eq? @_name "Color"))
((binary_expression left: (_) @_version) @arid.platform (#match? @_version "^(Build\\.)?(VERSION\\.)?SDK_INT$"))

; Where probes go.
(block (_) @probe.statement)
(lambda_literal (_) @probe.statement)
((function_body (block) @probe.body) (#not-match? @probe.body "^[^}]{0,500}?\\bcontract\\s*\\{"))
(if_expression ")" (_) @probe.branch)
(when_entry "->" (_) @probe.branch)
(for_statement ")" (_) @probe.branch)
(while_statement ")" (_) @probe.branch)
(do_while_statement "do" . (_) @probe.branch)
(function_body "=" (_) @probe.value)
(source_file (property_declaration "=" . (_) @probe.value))
(class_body (property_declaration "=" . (_) @probe.value))
(enum_class_body (property_declaration "=" . (_) @probe.value))
(class_parameter "=" (_) @probe.value)
(function_value_parameters "=" . (_) @probe.value)
(constructor_invocation (value_arguments (value_argument (_) @probe.value .)))
(constructor_delegation_call (value_arguments (value_argument (_) @probe.value .)))
(enum_entry (value_arguments (value_argument (_) @probe.value .)))
${asCondition('(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!==" "&&" "||"]) @')}
${asCondition('(binary_expression left: (_) @ operator: ["&&" "||"])')}
${asCondition('(binary_expression operator: ["&&" "||"] right: (_) @)')}
${asCondition('(_ condition: (_) @ ")")')}
((when_expression (when_entry condition: (_) @probe.condition)) @_when ${NO_SUBJECT}
  (#not-match? @probe.condition ${ASSERTS}))
; A swapped && or || regroups its chain, so the chain is one site.
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
[(lambda_parameters) (lambda_literal) (spread_expression)] @keep.probe
(if_expression (block) @keep.probe)
(when_entry (block) @keep.probe)
(for_statement (block) @keep.probe)
(while_statement (block) @keep.probe)
(do_while_statement (block) @keep.probe)
; A probe would keep it from being a constant.
(property_declaration (modifiers (property_modifier))) @static
`;
