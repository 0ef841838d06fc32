import { replace, type Language, type Node, type Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { lineBreaksIn } from '../syntax.js';
import { branching } from './branching.js';
import { mend } from './mend.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { emptyBody, emptyReturn } from './returns.js';
import { switches } from './switches.js';

/** Whether a property is read under `??`, `isset` or `empty`, which allow for null anyway. */
function isReadQuietly(node: Node): boolean {
  const { parent } = node;
  if (!parent || !/member_access|subscript/.test(node.type)) return false;
  if (parent.type === 'argument') return /^(isset|empty)\b/.test(parent.parent?.parent?.text ?? '');
  if (parent.firstChild?.id !== node.id) return false;
  return parent.childForFieldName('operator')?.text === '??' || isReadQuietly(parent);
}

/** Whether `<?=` prints this, so that it only looks like a statement. */
function isEchoed(node: Node): boolean {
  let first = node;
  while (!first.previousSibling && first.parent) first = first.parent;
  let before = first.previousSibling;
  while (before?.lastChild) before = before.lastChild;
  return before?.text === '<?=';
}

const spelling: Spelling = {
  ...C_LIKE,
  logic: [
    ['&&', '||'],
    ['and', 'or'],
  ],
  opposites: [
    ['===', '!=='],
    ['==', '!='],
  ],
  callees: [['max', 'min']],
  emptyReturn,
  emptyBody,
  // Before PHP 8 a `throw` is no expression, and a bare `if` would take a later `else`.
  omit: ({ node }) => `if (true) {} else ${node.text}`,
  // A model is no query until it is asked for one.
  dropLink: ({ node }, removal) =>
    node.type === 'scoped_call_expression'
      ? { ...removal, text: `::query()${removal.text}` }
      : removal,
  unguard: ({ node, parts: { operator } }) =>
    operator && !isReadQuietly(node) ? { shown: replace(operator, '->') } : undefined,
  dropFallback({ node, parts: { left, right } }) {
    if (!left || !right || /^null$/i.test(right.text)) return undefined;
    const breaks = lineBreaksIn(node.text.slice(left.text.length));
    return { shown: replace(node, left.text), written: replace(node, left.text + breaks) };
  },
  patternIn(node) {
    const isPlain = node.namedChildren.every(({ type }) =>
      /^(string_content|escape_seq)/.test(type),
    );
    // Between the delimiters. With the modifier `x`, a part of the text is comments.
    const body = /^['"][^\w\s\\](.+)[^\w\s\\][a-wyzA-Z]*['"]$/s.exec(node.text)?.[1];
    if (!isPlain || !body) return undefined;
    const start = node.startIndex + 2;
    return { start, end: start + body.length, escaped: true };
  },
  emptyString: ({ text }) => (text.startsWith('"') ? '""' : "''"),
};

export const php: Language = {
  name: 'php',
  dialects: [
    {
      extensions: ['.php'],
      grammar: 'php',
      query,
      spelling,
      mend,
      refuses: ({ role, node }) => (role === 'call' || role === 'write') && isEchoed(node),
    },
  ],
  instrumentation: { ...instrumentation, switches },
  branching,
  aridCalls: {
    logging:
      /^\\?(error_log|syslog|var_dump)$|(^|[.$\\])(logger|[Ll]og)\.(debug|info|notice|warning|error|critical|alert|emergency|log)$/,
    timing: /^\\?(u?sleep|time_nanosleep|set_time_limit)$/,
  },
  testFiles: /(Test|TestCase|Cest)\.php$|^Pest\.php$/,
  generatedFiles: /^_ide_helper|^\d{4}_\d\d_\d\d_\d{6}_|^Version\d{14}\.php$/,
  toolFiles: /^(rector|ecs|deploy|RoboFile|scoper\.inc)\.php$/,
};
