import { replace, type Language, type Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { keepingAll } from '../links.js';
import { branching } from './branching.js';
import { mend } from './mend.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { refuses } from './refusals.js';
import { emptyBody, emptyReturn } from './returns.js';

/** A default that can go without leaving a function, a constant or an import unused. */
const SIMPLE_DEFAULT = /^\((|[a-z_][a-z_\d]*|"[^"\n]*"|-?[\d.]+)\)$/;

// The code that a mutant turns off stays: types are inferred from it, and unused code may be denied.
const spelling: Spelling = {
  ...C_LIKE,
  callees: [
    ['max', 'min'],
    ['max_by_key', 'min_by_key'],
    ['any', 'all'],
    ['floor', 'ceil'],
    ['starts_with', 'ends_with'],
    ['checked_add', 'checked_sub'],
    ['saturating_add', 'saturating_sub'],
    ['wrapping_add', 'wrapping_sub'],
  ],
  ranges: [['..', '..=']],
  force: (condition, value) => `(${value ? 'true ||' : 'false &&'} (${condition}))`,
  emptyReturn,
  emptyBody,
  omit: ({ node }) => `if false { ${node.text}; }`,
  dropFallback({ node, parts: { right } }) {
    const method = node.childForFieldName('function')?.childForFieldName('field');
    if (!method || !SIMPLE_DEFAULT.test(right?.text ?? '')) return undefined;
    return { shown: { ...replace(method, 'unwrap()'), end: node.endIndex } };
  },
  // An iterator's type depends on its adapters. What takes no function is a query builder.
  dropLink: ({ parts: { arguments: list } }, removal) =>
    /closure|identifier/.test(list!.firstNamedChild!.type)
      ? keepingAll(list!, '|_| true')
      : removal,
  patternIn({ text, startIndex, endIndex }) {
    const [opening, raw, hashes = ''] = /^(r(#*))?"/.exec(text) ?? [];
    if (!opening) return undefined;
    return { start: startIndex + opening.length, end: endIndex - hashes.length - 1, escaped: !raw };
  },
  // The length of a byte string is a part of its type.
  emptyString: ({ text }) => (/^(r#*)?"/.test(text) && !/^r#*""#*$/.test(text) ? '""' : undefined),
};

export const rust: Language = {
  name: 'rust',
  dialects: [{ extensions: ['.rs'], grammar: 'rust', query, spelling, mend, refuses }],
  instrumentation,
  branching,
  aridCalls: {
    logging:
      /^(eprint(ln)?|dbg|trace|debug|info|warn|log_enabled|(log|tracing|defmt|metrics)\.\w+)$/,
    timing: /(^|\.)(sleep|park_timeout|set_(read|write)_timeout)$/,
    capacity: /\.(with_capacity|(try_)?reserve(_exact)?|shrink_to(_fit)?)$/,
    unreachable: /(^|\.)(unreachable(_unchecked)?|debug_assert(_eq|_ne)?)$/,
  },
  testFiles: /^(tests?|tests?_\w+|\w+_tests?|test(util|helper)s?)\.rs$/,
  generatedFiles: /\.pb\.rs$|_(capnp|grpc)\.rs$/,
  toolFiles: /^build\.rs$/,
};
