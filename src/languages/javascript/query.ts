import { BARE_RETURN } from '../syntax.js';

const firstStatement = `[
  (statement_block . (_) @body @probe.opening)
  (statement_block . (comment)+ . (_) @body @probe.opening)] @block`;
const namedFunction = `[
  (arrow_function body: ${firstStatement}) (function_expression body: ${firstStatement})]`;

const handler = namedFunction.replaceAll(' @body', '').replaceAll(' @block', '');

const MEMBER = '[(member_expression) (subscript_expression)] @target';
const LINK = `(call_expression function: (member_expression object: (_) @receiver property: (_) @name)
  arguments: (arguments . (_)) @arguments)`;
const NARROWS = '(#match? @name "^(filter|(andW|w)here(Not)?(In|Null|Between)?|having)$")';

/** Supabase's `.eq('owner', id)`, but not the `id` that finds the row. */
const COLUMN = '(#any-of? @name "eq" "neq") (#not-match? @_column "^.id.$")';
const CONDITIONS =
  '(object [(pair) (shorthand_property_identifier)] @link) @among @probe.expression';
const method = '(member_expression property: (_) @_name)';

const sharedQuery = String.raw`
(binary_expression operator: ["<" "<=" ">" ">=" "==" "!=" "===" "!=="] @operator) @comparison
(binary_expression left: (_) @left operator: ["+" "-" "*" "/"] @operator right: (_) @right) @arithmetic
(augmented_assignment_expression left: (_) @left operator: _ @operator right: (_) @right) @arithmetic
(binary_expression operator: ["&&" "||"] @operator) @logic
(binary_expression left: (_) @clause @probe.expression operator: ["&&" "||"])
(binary_expression operator: ["&&" "||"] right: (_) @clause @probe.expression)
(unary_expression operator: "!" @operator) @negation
[(true) (false)] @boolean
(number) @number
(return_statement (_) @returned)
((member_expression object: (identifier) @_object property: (_) @callee)
  (#eq? @_object "Math") (#any-of? @callee "max" "min"))
(break_statement "break" @jump !label)
(continue_statement "continue" @jump !label)
((return_statement) @jump (#match? @jump "${BARE_RETURN}"))
(if_statement condition: (parenthesized_expression (_) @condition))
(while_statement condition: (parenthesized_expression (_) @loopCondition))
(do_statement condition: (parenthesized_expression (_) @loopCondition))
(expression_statement
  [(call_expression) (await_expression (call_expression))
   (unary_expression operator: "void" argument: (call_expression))] @call)
(throw_statement (_) @operand) @raise
(expression_statement
  [(assignment_expression left: [(member_expression) (subscript_expression) (array_pattern)] @target)
   (unary_expression operator: "delete" argument: ${MEMBER})
   (augmented_assignment_expression left: ${MEMBER} operator: ["+=" "-=" "*=" "/=" "|=" "&="])
   (update_expression argument: ${MEMBER})] @write @probe.expression)
(decorator) @decorator
(${LINK} @link ${NARROWS})
(${LINK} @probe.expression ${NARROWS} (#not-match? @probe.expression "[?][.]"))
((call_expression function: (member_expression object: (call_expression) @receiver property: (_) @name)
  arguments: (arguments . (string) @_column . (_) .) @arguments) @link ${COLUMN})
((call_expression function: (member_expression object: (call_expression) property: (_) @name)
  arguments: (arguments . (string) @_column . (_) .)) @probe.expression
  ${COLUMN} (#not-match? @probe.expression "[?][.]"))
((pair key: (property_identifier) @_key value: ${CONDITIONS}) (#eq? @_key "where"))
((call_expression function: ${method} arguments: (arguments . ${CONDITIONS}))
  (#any-of? @_name "where" "findBy" "findOneBy"))
((call_expression function: ${method}
  arguments: (arguments [(identifier) (member_expression) (call_expression)] @decorator) @among)
  (#any-of? @_name "get" "post" "put" "patch" "delete" "all" "use"))
(arrow_function body: (expression) @returned @probe.expression)
(ternary_expression condition: (_) @condition @probe.expression)
(member_expression (optional_chain) @operator) @optional
(subscript_expression (optional_chain) @operator) @optional
(binary_expression left: (_) @left operator: "??" @operator right: (_) @right) @fallback
(regex) @pattern @probe.expression
((new_expression constructor: (identifier) @_name
  arguments: (arguments . [(string) (template_string)] @pattern @probe.expression))
  (#eq? @_name "RegExp"))
((call_expression function: (identifier) @_name
  arguments: (arguments . [(string) (template_string)] @pattern @probe.expression))
  (#eq? @_name "RegExp"))
(string) @string
(function_declaration body: ${firstStatement})
(generator_function_declaration body: ${firstStatement})
(method_definition body: ${firstStatement})
(variable_declarator value: ${namedFunction})
(pair value: ${namedFunction})
(assignment_expression right: ${namedFunction})
(arguments ${handler})

; A constructor must call super(). The rest have no value that anything reads.
(call_expression function: (super)) @keep.deletion
(expression_statement (unary_expression) @keep.logic)
(unary_expression operator: "void" argument: (number) @keep.constant)
(return_statement [(undefined) (null) (unary_expression operator: "void")] @keep.return)
(pair key: (number) @keep.constant)
(arrow_function
  body: [(undefined) (null) (unary_expression operator: "void") (arrow_function)] @keep.return)
((call_expression function: (_) @_name arguments: (arguments (_) . (number) @keep.constant .))
  (#match? @_name "^(Number\\.)?parseInt$"))
; Directives, and the names of modules and of keys.
(expression_statement (string) @keep.string)
(import_statement (string) @keep.string)
(export_statement source: (string) @keep.string)
(pair key: (string) @keep.string)
(pair_pattern key: (string) @keep.string)
(method_definition name: (string) @keep.string)
((call_expression function: [(identifier) (import)] @_name arguments: (arguments (string) @keep.string))
  (#any-of? @_name "require" "import"))

(function_declaration name: (_) @name) @function
(generator_function_declaration name: (_) @name) @function
(method_definition name: (_) @name) @function
(function_expression name: (_) @name) @function
(variable_declarator name: (identifier) @name value: [(arrow_function) (function_expression !name)] @function)
(pair key: (property_identifier) @name value: [(arrow_function) (function_expression !name)] @function)
(assignment_expression
  left: [(identifier) @name (member_expression property: (_) @name)]
  right: [(arrow_function) (function_expression !name)] @function)
(class_declaration name: (_) @name) @class
[(for_statement) (for_in_statement) (while_statement) (do_statement)] @loop
(switch_statement) @switch

((if_statement condition: (_) @_condition) @test (#match? @_condition "^\\(\\s*import\\.meta\\.vitest\\b"))

(comment) @comment
(parenthesized_expression (_) @operand) @group
[(string) (template_string)] @sequence
(ternary_expression alternative: (string)) @sequence
(binary_expression operator: ["||" "??"] right: (string)) @sequence
((call_expression function: (identifier) @_name) @sequence (#eq? @_name "String"))
((call_expression function: (member_expression property: (_) @_name)) @sequence
  (#any-of? @_name "join" "toString" "toFixed" "stringify" "trim" "replace" "repeat" "charAt"
    "substring" "toLowerCase" "toUpperCase" "padStart" "padEnd"))
(variable_declarator name: (identifier) @sequenceName value: [(string) (template_string)])

; Where probes go. A swapped && or || regroups its chain, so the chain is one site.
[(throw_statement) (break_statement) (continue_statement)] @probe.statement
((return_statement) @probe.statement (#match? @probe.statement "${BARE_RETURN}"))
[(binary_expression) (augmented_assignment_expression) (true) (false) (number)] @probe.expression
(unary_expression operator: "!") @probe.expression
(expression_statement
  [(call_expression) (await_expression) (unary_expression) (assignment_expression)] @probe.expression)
((call_expression function: (member_expression object: (identifier) @_object)) @probe.expression
  (#eq? @_object "Math"))
(return_statement (_) @probe.expression)
; Brackets round a part of an optional chain would end it, so only a whole one is a site.
((variable_declarator
  value: [(member_expression) (subscript_expression) (call_expression)] @probe.expression)
  (#match? @probe.expression "[?][.]"))
(if_statement condition: (parenthesized_expression (_) @probe.expression))
(while_statement condition: (parenthesized_expression (_) @probe.expression))
(do_statement condition: (parenthesized_expression (_) @probe.expression))
(binary_expression left: (binary_expression operator: ["&&" "||"]) @keep.probe)
(binary_expression right: (binary_expression operator: ["&&" "||"]) @keep.probe)
(call_expression function: (super)) @keep.probe
; A number as a name is no expression, and a signed one keeps its literal type only as a whole.
(pair key: (number) @keep.probe)
(pair_pattern key: (number) @keep.probe)
(method_definition name: (number) @keep.probe)
(unary_expression operator: ["-" "+"] argument: (number) @keep.probe) @probe.expression
; Node finds a CommonJS module's exports by reading their text.
((assignment_expression left: (_) @_target right: (object (pair value: [(true) (false)] @keep.probe)))
  (#eq? @_target "module.exports"))
((pair key: (property_identifier) @_key value: (true) @keep.probe) (#eq? @_key "enumerable"))
; Test runners and bundlers move these calls, or work them out, before the file runs.
((call_expression function: (member_expression object: [(identifier) (meta_property)]) @_callee) @static
  (#match? @_callee "^((jest|vi)\\.(mock|unmock|hoisted|(en|dis)ableAutomock)|import\\.meta\\.glob)$"))
`;

export const javascriptQuery = `${sharedQuery}
(call_expression (optional_chain) @operator) @optional
(field_definition property: (number) @keep.probe)
`;

export const typescriptQuery = String.raw`${sharedQuery}
; Only a literal type holds anything that an operator could change.
[(literal_type) (ambient_declaration)] @type
(call_expression "?." @operator) @optional
(property_signature name: (string) @keep.string)
(import_require_clause (string) @keep.string)
(abstract_class_declaration name: (_) @name) @class
(public_field_definition name: (_) @name value: (arrow_function) @function)
(public_field_definition value: ${handler})
((required_parameter pattern: (identifier) @sequenceName type: (type_annotation (_) @_type))
  (#eq? @_type "string"))

(public_field_definition name: (number) @keep.probe)
[(enum_declaration) (property_signature) (method_signature)] @static
; A probe inside would widen the types that other files see.
(as_expression "const") @probe.expression @sealed
`;
