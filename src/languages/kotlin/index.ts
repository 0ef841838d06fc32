import { replace, type Language, type Node, type Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { above, childrenOf, lineBreaksIn, perNode } from '../syntax.js';
import { branching } from './branching.js';
import { fieldOf } from './fields.js';
import { mend, misleading, prepare } from './mending.js';
import { dropFallback, unguard } from './nulls.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { refuses } from './refusals.js';
import { emptyBody, emptyReturn } from './returns.js';
import { switches } from './switches.js';

const hasTemplate = ({ text }: Node) => /^\$|(?<!\\)\$[\p{L}_{`]/u.test(text);

const localsOf = perNode(
  (body) =>
    new Set(body.descendantsOfType('variable_declaration').map((one) => childrenOf(one)[0]?.text)),
);

function isLocal(name: Node, inner = name): boolean {
  const body = above(inner, /^function_body$/);
  return body !== undefined && (localsOf(body).has(name.text) || isLocal(name, body));
}

const spelling: Spelling = {
  ...C_LIKE,
  // After a literal the compiler skips the condition, and so does not see what it casts.
  force: (condition, value) => `${value ? '0 == 0 ||' : '0 != 0 &&'} (${condition})`,
  opposites: [
    ['==', '!='],
    ['===', '!=='],
    ['in', '!in'],
    ['is', '!is'],
  ],
  // Each token takes its partner from the first pair that has it.
  ranges: [
    ['..', '..<'],
    ['until', '..'],
    ['downTo', 'until'],
  ],
  callees: [
    ...['', 'Of', 'By', 'OrNull', 'OfOrNull', 'ByOrNull'].map(
      (ending) => [`max${ending}`, `min${ending}`] as const,
    ),
    ['coerceAtLeast', 'coerceAtMost'],
    ['any', 'all'],
  ],
  emptyReturn,
  emptyBody,
  // The code stays, since a builder infers its types from it. A later `else` keeps its own `if`.
  omit: ({ node }) => `if (false) { ${node.text} } else {}`,
  isField: ({ parts: { target } }) => target?.type !== 'identifier' || !isLocal(target),
  // The link stays, and with it the result's type: `filter` makes a list of a set.
  dropLink({ parts: { name, arguments: given } }, removal) {
    if (!given || !/^\{|^\([\w.]*::\w+\)$/.test(given.text)) return removal;
    const keepsAll = !/(Not|Unless)$/.test(name!.text);
    return replace(given, `{ ${keepsAll}${lineBreaksIn(given.text)} }`);
  },
  unguard,
  dropFallback,
  patternIn(node) {
    const quote = node.type === 'string_literal' ? 1 : 3;
    if (hasTemplate(node) || (quote === 1 && node.text.includes('\\$'))) return undefined;
    return { start: node.startIndex + quote, end: node.endIndex - quote, escaped: quote === 1 };
  },
  emptyString: (node) => (hasTemplate(node) ? undefined : '""'),
};

export const kotlin: Language = {
  name: 'kotlin',
  dialects: [
    {
      extensions: ['.kt'],
      grammar: 'kotlin',
      query,
      spelling,
      prepare,
      mend,
      misleading,
      fieldOf,
      refuses,
    },
  ],
  instrumentation: { ...instrumentation, switches },
  branching,
  aridCalls: {
    logging:
      /^print(ln)?$|^System\.(out|err)\.(print(ln|f)?|format|flush)$|\.printStackTrace$|^MDC\.|^(Log|Timber|Napier|Logger|log|logger)\.(tag\.|withTag\.)?([deivw]|wtf)$/,
    timing: /^(delay|withTimeout(OrNull)?)$|\.(set\w*|connect|read|write|call)Timeout$/,
  },
  testFiles: /(Tests?|TestCase|[a-z\d]IT|ITCase)\.kt$/,
  testFolders: /^[a-z]\w*Test([A-Z]\w*)?$|^test(Fixtures|Debug|Release)$/,
  generatedFiles: /(Grpc|OuterClass)Kt\.kt$/,
  toolFolders: /^(buildSrc|build-logic|build-conventions)$/,
};
