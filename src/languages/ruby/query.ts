/** Calls that declare or import, whose removal says nothing about the tests. */
const DECLARATIONS =
  '^(private|public|protected|module_function|private_constant|private_class_method|attr_[a-z]+|include|extend|prepend|using|alias_method|ruby2_keywords)([ (]|$)';
const RAISES = '^(raise|fail)([ (]|$)';
/** Methods whose last value nobody reads. */
const PROCEDURES = '^initialize|[a-z0-9_]=$';
const ITERATORS =
  '^(loop|times|upto|downto|step|(reverse_)?each.*|find_each|(flat_|filter_)?map|select|reject)$';

/** A plain literal, which after `||` is evidently a default. */
const DEFAULT = String.raw`^([0-9_.]+|:\\w+|\"[^\"]*\"|'[^']*'|\\[[^\\]]*\\]|[{][^}]*[}])$`;

const ACTION = '[(call) (identifier) (yield) (super) (binary operator: "<<")]';
const MEMBER = '[(call) (element_reference) (instance_variable) (class_variable)] @target';
const SELECTS = '(#any-of? @name "select" "filter" "reject" "find_all" "take_while")';
const VALUE = `[(binary operator: ["+" "-" "*" "/" "%" "**" "&&" "||" "==" "!=" "<" "<=" ">" ">=" "<=>"])
  (unary) (conditional) (element_reference) (instance_variable) (constant) (scope_resolution)
  (string) (simple_symbol) (array) (hash)]`;
const LISTS = ['body_statement', 'block_body', 'then', 'else', 'do', 'begin', 'ensure'];

/** A pattern for each place where a statement stands. */
const statements = (statement: string, predicates = '') =>
  [
    ...LISTS.map((list) => `(${list} ${statement})`),
    `(if_modifier body: ${statement})`,
    `(unless_modifier body: ${statement})`,
  ]
    .map((pattern) => `(${pattern} ${predicates})`)
    .join('\n');

export const query = String.raw`
(binary operator: ["<" "<=" ">" ">=" "==" "!=" "=~" "!~"] @operator) @comparison
; Only =~ makes variables of named captures.
((binary left: (regex) @_regex) @keep.comparison (#match? @_regex "\\(\\?[<'][A-Za-z_]"))
(binary left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(operator_assignment left: (_) @left operator: ["+=" "-="] @operator right: (_) @right) @arithmetic
(binary operator: ["&&" "and" "or"] @operator) @logic
((binary operator: "||" @operator right: (_) @_right) @logic (#not-match? @_right "${DEFAULT}"))
(binary left: (_) @clause operator: ["&&" "||" "and" "or"])
(binary operator: ["&&" "||" "and" "or"] right: (_) @clause)
(unary operator: ["!" "not"] @operator) @negation
[(true) (false)] @boolean
[(integer) (float)] @number
((call method: (identifier) @callee) (#any-of? @callee "max" "min" "max_by" "min_by"))
(break "break" @jump)
(next "next" @jump)
((return) @jump (#eq? @jump "return"))
${['if', 'unless', 'elsif', 'if_modifier', 'unless_modifier', 'conditional', 'if_guard', 'unless_guard'].map((type) => `(${type} condition: (_) @condition)`).join('\n')}
${['while', 'until', 'while_modifier', 'until_modifier'].map((type) => `(${type} condition: (_) @loopCondition) (${type}) @loop`).join('\n')}
(call operator: "&." @operator) @optional
((binary left: (_) @left operator: "||" right: (_) @right) @fallback (#match? @right "${DEFAULT}"))
(range begin: (_) operator: _ @operator end: (_)) @range
(regex) @pattern
((call receiver: (constant) @_class method: (_) @_name arguments: (argument_list . (string) @pattern .))
  (#eq? @_class "Regexp") (#any-of? @_name "new" "compile"))
(string . (string_content) .) @string

${statements(`${ACTION} @call`, `(#not-match? @call "${DECLARATIONS}|${RAISES}")`)}
([(call) (identifier)] @raise (#match? @raise "${RAISES}"))
${statements(`[(assignment left: ${MEMBER}) (assignment left: (left_assignment_list) @target) (operator_assignment left: ${MEMBER} operator: ["+=" "-=" "*=" "|="])] @write`)}
(class body: (body_statement (call !receiver method: (_) @_name) @decorator) @statement
  (#match? @_name "^((prepend_)?before_(action|filter)|(load_and_)?authorize_resource|rate_limit)$"))
((call receiver: (_) @receiver method: (_) @name arguments: (_)) @link (#any-of? @name "where" "having"))
((call method: (_) @_name arguments: (argument_list (pair) @link) @among)
  (#any-of? @_name "where" "find_by" "find_by!"))
((call receiver: (_) @receiver method: (_) @name block: (_)) @link ${SELECTS})
((call receiver: (_) @receiver method: (_) @name arguments: (argument_list . (block_argument))) @link ${SELECTS})
(return (argument_list . (_) @returned .))
; The spelling tells which of these a method returns.
${VALUE} @returned
${['method', 'singleton_method']
  .map(
    (type) => `
(${type} name: (_) @name) @function
(${type} body: (body_statement) @body @probe.statement)
(${type} "=" body: (_) @returned @probe.expression)
((${type} name: (_) @_name body: (body_statement ${ACTION} @returned @keep.deletion .))
  (#not-match? @_name "${PROCEDURES}") (#not-match? @returned "${RAISES}"))`,
  )
  .join('')}

[(lambda) (block) (do_block)] @function
(class name: (_) @name) @class
(module name: (_) @name) @class
(for) @loop
((call method: (_) @_name block: (_) @loop) (#match? @_name "${ITERATORS}"))
((call method: (_) @_name block: (_) @switch) (#not-match? @_name "${ITERATORS}"))
(lambda) @switch
((call !receiver method: (_) @_name block: (_)) @type (#eq? @_name "sig"))
((class superclass: (_) @_base) @test (#match? @_base "(Minitest::(Test|Spec)|TestCase)$"))
((call receiver: (constant) @_name block: (_)) @test (#eq? @_name "RSpec"))

(comment) @comment
(call arguments: (_) @arguments) @invocation
(call !arguments block: (_) @arguments) @invocation
(if consequence: (_) @then !alternative) @guard
(unless consequence: (_) @then !alternative) @guard
(if_modifier body: (_) @then) @guard
(unless_modifier body: (_) @then) @guard
(assignment left: (_) @name right: (_) @binding)
(pair key: (_) @name value: (_) @binding)
(optional_parameter name: (_) @name value: (_) @binding)
(keyword_parameter name: (_) @name value: (_) @binding)
([(if condition: (binary) @_test) (if_modifier condition: (binary) @_test)] @arid.entry
  (#match? @_test "^(__FILE__ *== *[$](0|PROGRAM_NAME)|[$](0|PROGRAM_NAME) *== *__FILE__)$"))
((call method: (_) @_name arguments: (argument_list . (constant) @_error)) @arid.unreachable
  (#eq? @_name "raise") (#eq? @_error "NotImplementedError"))
(parenthesized_statements . (_) @operand .) @group
[(string) (chained_string) (heredoc_beginning) (array) (string_array) (symbol_array)] @sequence
((call method: (_) @_name) @sequence
  (#any-of? @_name "to_s" "to_a" "inspect" "join" "split" "map" "keys" "values" "strip" "upcase" "downcase"))
(assignment left: (identifier) @sequenceName right: [(string) (array)])

; Where probes go. Brackets change how Ruby reads a command or a minus sign, so operands get none.
${['program', ...LISTS].map((list) => `(${list} (_) @probe.statement)`).join('\n')}
(interpolation "#{" (_) @probe.statement)
[(rescue) (else) (ensure) (uninterpreted) (empty_statement)] @keep.probe
(if_modifier body: (_) @probe.expression)
(unless_modifier body: (_) @probe.expression)
(elsif condition: (_) @probe.expression)
(conditional consequence: (_) @probe.expression alternative: (_) @probe.expression)
(optional_parameter value: (_) @probe.expression)
(keyword_parameter value: (_) @probe.expression)
; This runs before the helper is defined.
(begin_block) @static
`;
