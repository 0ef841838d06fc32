// C and C++ share all but their extensions. The C++ grammar reads both, as a `.h` may be either.
import type { Language, Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { isField } from '../fields.js';
import { branching } from './branching.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { refuses } from './refusals.js';
import { emptyBody, emptyReturn } from './returns.js';
import { switches } from './switches.js';

const spelling: Spelling = {
  ...C_LIKE,
  logic: [
    ['&&', '||'],
    ['and', 'or'],
  ],
  callees: [
    ['max', 'min'],
    ['fmax', 'fmin'],
    ['max_element', 'min_element'],
    ['any_of', 'all_of'],
  ],
  // C has no `true` without a header.
  force: (condition, value) => `${value ? '1 ||' : '0 &&'} (${condition})`,
  emptyReturn,
  emptyBody,
  // Fits a macro that is a statement, and takes no `else` from an `if` round it.
  omit: ({ node }) => `if (1) {} else ${node.text}`,
  isField,
  patternIn({ type, text, startIndex, endIndex }) {
    const raw = type === 'raw_string_literal';
    const [opening, quote] = [text.indexOf(raw ? '(' : '"') + 1, text.indexOf('"')];
    return { start: startIndex + opening, end: endIndex - (opening - quote), escaped: !raw };
  },
  emptyString: ({ text }) => `${/^(u8|[LuU])?/.exec(text)?.[0]}""`,
};

function member(name: string, extensions: string[]): Language {
  return {
    name,
    dialects: [{ extensions, grammar: 'cpp', query, spelling, refuses }],
    instrumentation: { ...instrumentation, switches },
    branching,
    aridCalls: {
      logging: /^(perror|v?syslog|printk|v?warnx?|spdlog\.\w+|(\w+_)?[DV]?LOG(_?[A-Z]+)?)$/,
      timing: /^(u|nano)?sleep$|^Sleep$|(^|\.)sleep_(for|until)$/,
      capacity: /\.(reserve|shrink_to_fit)$|^setvbuf$/,
      flags: /^(DEFINE_(bool|u?int\d+|double|string)|ABSL_FLAG)$/,
      unreachable:
        /^(assert|__builtin_unreachable|(std\.)?unreachable|(\w+_)?(ASSERT|UNREACHABLE))$/,
    },
    testFiles: /(^test[-_].*|^(unit)?tests?|[-._](unit)?tests?|[a-z\d]Tests?)\.\w+$/,
    generatedFiles: /\.(pb|pb-c|tab|yy)\.\w+$|^(moc|qrc)_/,
    toolFiles: /^(conftest\.c|CMake\w+\.\w+|(catch|catch_amalgamated|doctest|acutest)\.\w+)$/,
  };
}

export const c = member('c', ['.c', '.h']);
export const cpp = member('cpp', ['.cc', '.cpp', '.cxx', '.c++', '.hh', '.hpp', '.hxx', '.h++']);
