import type { Language } from '../../model/language.js';
import { windowsOnly } from '../platform.js';

const ON_WINDOWS = String.raw`sys\\.platform == .win32.|sys\\.platform\\.startswith\\(.win(32)?.\\)|os\\.name == .nt.|platform\\.system\\(\\) == .Windows.`;

export const aridQuery = String.raw`
(call arguments: (_) @arguments) @invocation
(if_statement consequence: (_) @then !alternative) @guard
(for_statement body: (_) @then !alternative) @guard
(while_statement body: (_) @then !alternative) @guard
(assignment left: [(identifier) (attribute)] @name right: (_) @binding)
(keyword_argument name: (_) @name value: (_) @binding)
(default_parameter name: (_) @name value: (_) @binding)
(typed_default_parameter name: (_) @name value: (_) @binding)
(pair key: (string) @name value: (_) @binding)

((if_statement condition: (_) @_test @arid.entry consequence: (_) @arid.entry)
  (#match? @_test "^((\\w+\\.)?TYPE_CHECKING|__name__\\s*==\\s*.__main__.|.__main__.\\s*==\\s*__name__)$"))
${windowsOnly(ON_WINDOWS)}
((comparison_operator . [(attribute) (subscript) (call)] @_name . [(string) (tuple) (integer)] .) @arid.platform
  (#match? @_name "^(sys\\.(version_info(\\[.*\\]|\\.\\w+)?|platform)|os\\.name|platform\\.system\\(\\))$"))
((call function: (identifier) @_name arguments: (argument_list (keyword_argument) @_stream)) @arid.logging
  (#eq? @_name "print") (#eq? @_stream "file=sys.stderr"))

; What stands in for a missing package, unless that is logic of its own.
((try_statement body: (block . [(import_statement) (import_from_statement)]) (except_clause . (_) @_error (block) @arid.imports))
  (#match? @_error "^(ImportError|ModuleNotFoundError)\\b") (#not-match? @arid.imports "\\b(def|class|lambda|if|for|while|return)\\b"))

((function_definition body: (block . (expression_statement (string))? . (raise_statement) @arid.unreachable .))
  (#match? @arid.unreachable "^raise NotImplementedError\\b"))
; How a module's __getattr__ must end.
((module (function_definition name: (_) @_name body: (block (raise_statement) @arid.wiring)))
  (#eq? @_name "__getattr__") (#match? @arid.wiring "^raise AttributeError\\b"))
((assert_statement . (_) @_test) @arid.unreachable (#any-of? @_test "False" "0"))
((raise_statement) @arid.unreachable (#match? @arid.unreachable "^raise AssertionError(\\(\\))?$"))
`;

export const aridCalls: Language['aridCalls'] = {
  logging:
    /^(sys\.stderr\.(write|flush)|tqdm(\.tqdm)?\.write|warnings\.(filterwarnings|simplefilter)|traceback\.print_(exc|stack))$/,
  timing: /\.settimeout$|^(asyncio|async_timeout)\.timeout$/,
  capacity: /^(functools\.)?lru_cache$/,
  flags:
    /\.add_argument(_group)?$|parser\.add_option$|^(argparse\.)?ArgumentParser$|^click\.(\w+_)?(option|argument)$|^typer\.(Option|Argument)$|(^|\.)DEFINE_[a-z_]+$/,
};
