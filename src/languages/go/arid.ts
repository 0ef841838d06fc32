import type { Language } from '../../model/language.js';
import { windowsOnly } from '../platform.js';

const ON_WINDOWS = String.raw`runtime\\.GOOS == .windows.`;

/** Only a value that is not worked out there, since a count of bytes written still matters. */
const BESIDE_ERROR = String.raw`(expression_list (_) @arid.unused (_) @_error .)
  (#match? @arid.unused "^(?!true$)(-?[\\w.]+|.*[{][}])$")`;

export const aridQuery = String.raw`
(call_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(const_spec name: (_) @name value: (expression_list . (_) @binding .))
(var_spec name: (_) @name value: (expression_list . (_) @binding .))
(short_var_declaration left: (expression_list . (_) @name .) right: (expression_list (_) @binding))
(assignment_statement
  left: (expression_list . (_) @name .) operator: "=" right: (expression_list (_) @binding))
(keyed_element . (_) @name (_) @binding .)

${windowsOnly(ON_WINDOWS)}
((binary_expression left: (selector_expression) @_name operator: ["==" "!="] right: (interpreted_string_literal)) @arid.platform
  (#any-of? @_name "runtime.GOOS" "runtime.GOARCH"))
((call_expression function: (selector_expression) @_name arguments: (argument_list . (selector_expression) @_stream)) @arid.logging
  (#match? @_name "^fmt\\.Fprint") (#eq? @_stream "os.Stderr"))

((return_statement ${BESIDE_ERROR}) (#match? @_error "^(fmt\\.Errorf|errors\\.(New|Errorf))\\(|^(\\w+\\.)?Err[A-Z]\\w*$"))
((if_statement condition: (binary_expression left: (identifier) @_checked operator: "!=" right: (nil))
  consequence: (block (statement_list . (return_statement ${BESIDE_ERROR}) .)))
  (#eq? @_checked @_error) (#match? @_error "^err|Err$"))

(import_declaration) @arid.imports
; A slice's length and a channel's buffer change what the program does. These do not.
((call_expression function: (identifier) @_name
  arguments: (argument_list . (_) . (_) . (_) @arid.capacity)) (#eq? @_name "make"))
((call_expression function: (identifier) @_name
  arguments: (argument_list . (map_type) . (_) @arid.capacity)) (#eq? @_name "make"))
((call_expression function: (selector_expression) @_name
  arguments: (argument_list (_) @arid.timing .)) (#eq? @_name "context.WithTimeout"))
`;

export const aridCalls: Language['aridCalls'] = {
  timing: /^time\.(After|Tick|NewTimer|NewTicker)$/,
  capacity: /^(slices|b|sb|buf|builder)\.Grow$/,
  flags:
    /(^p?flag|^flags|(^|\.)(Persistent)?Flags|[fF]lagSet)\.(Bool|Count|Duration|Float64|U?[iI]nt(64)?|String)(Slice|Array)?(Var)?P?$/,
};
