import type { Language } from '../../model/language.js';
import { windowsOnly } from '../platform.js';

const ON_WINDOWS = String.raw`\\((process\\.platform|os\\.platform\\(\\)) ===? .win32.\\)`;

const shared = String.raw`
(call_expression arguments: (_) @arguments) @invocation
(new_expression arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then) @guard
(for_in_statement body: (_) @then) @guard
(while_statement body: (_) @then) @guard
(variable_declarator name: (identifier) @name value: (_) @binding)
(assignment_expression left: (_) @name right: (_) @binding)
(pair key: (_) @name value: (_) @binding)
(assignment_pattern left: (_) @name right: (_) @binding)
(object_assignment_pattern left: (_) @name right: (_) @binding)

; Only the delay: the callback, and whether it is scheduled at all, are the program's own work.
((call_expression function: (_) @_name arguments: (arguments . (_) . (_) @arid.timing))
  (#match? @_name "^((window|globalThis|self)\\.)?set(Timeout|Interval)$"))
((await_expression (call_expression function: (identifier) @_name arguments: (arguments . (_) .)))
  @arid.timing (#eq? @_name "delay"))
${windowsOnly(ON_WINDOWS)}
((binary_expression left: (member_expression) @_name operator: ["==" "!=" "===" "!=="] right: (string)) @arid.platform
  (#any-of? @_name "process.platform" "process.arch"))
((binary_expression left: (unary_expression operator: "typeof" argument: (identifier) @_name) right: (string)) @arid.platform
  (#any-of? @_name "window" "document" "navigator" "self" "globalThis" "global" "process" "Deno" "Bun"))

(import_statement) @arid.imports
(arrow_function body: (call_expression function: (import) arguments: (arguments . (string) .)) @arid.imports)
(export_statement source: (_) @arid.imports)
((call_expression function: (_) @_name arguments: (arguments . (string) @arid.imports))
  (#any-of? @_name "require" "import"))
((expression_statement (call_expression function: (identifier) @_name)) @arid.imports
  (#eq? @_name "require"))
((if_statement condition: (_) @_test @arid.entry consequence: (_) @arid.entry)
  (#match? @_test "^\\((require\\.main\\s*===?\\s*module|module\\s*===?\\s*require\\.main|import\\.meta\\.main)\\)$"))
`;

export const javascriptArid = `${shared}
(field_definition property: (_) @name value: (_) @binding)
`;

export const typescriptArid = `${shared}
(public_field_definition name: (_) @name value: (_) @binding)
(required_parameter pattern: (identifier) @name value: (_) @binding)
`;

export const aridCalls: Language['aridCalls'] = {
  logging:
    /^(debug|process\.stderr\.write|console\.(time(End|Log)?|group(End|Collapsed)?|count|dir|table)|performance\.(mark|measure))$/,
  timing: /^AbortSignal\.timeout$/,
  flags:
    /^(program|commander|yargs|cli)\.(\w+\.)*(option|requiredOption|argument|positional|description|usage|version|addHelpText|epilog)$/,
};
