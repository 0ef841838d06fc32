import { replace, type Language, type Spelling } from '../../model/language.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { emptyBody, emptyReturn } from './returns.js';

// Code that a mutant turns off stays: it may open a heredoc or make a local variable.
const spelling: Spelling = {
  booleans: ['true', 'false'],
  logic: [
    ['&&', '||'],
    ['and', 'or'],
  ],
  opposites: [
    ['==', '!='],
    ['=~', '!~'],
  ],
  jumps: ['break', 'next'],
  callees: [
    ['max', 'min'],
    ['max_by', 'min_by'],
  ],
  ranges: [['..', '...']],
  force: (condition, value) => `${value ? 'true ||' : 'false &&'} (${condition})`,
  negate: (condition) => `!(${condition})`,
  emptyReturn,
  emptyBody,
  omit: ({ node }) => `(${node.text} if false)`,
  unguard: ({ parts: { operator } }) => operator && { shown: replace(operator, '.') },
  dropFallback: ({ node, parts: { left } }) => left && { shown: replace(node, left.text) },
  patternIn(node) {
    const content = node.namedChildCount === 1 ? node.firstNamedChild : undefined;
    // In free-spacing mode a part of the text is comments.
    if (content?.type !== 'string_content' || node.lastChild?.text.includes('x')) return undefined;
    return { start: content.startIndex, end: content.endIndex, escaped: node.type === 'string' };
  },
  emptyString: ({ text }) => (text.startsWith('"') ? '""' : "''"),
};

export const ruby: Language = {
  name: 'ruby',
  dialects: [{ extensions: ['.rb'], grammar: 'ruby', query, spelling }],
  instrumentation,
  aridCalls: {
    logging: /^(warn|pp|([$]stderr|STDERR)\.(puts|print|write)|Kernel\.warn|StatsD\.\w+)$/,
    imports: /^(require|require_relative|autoload)$/,
    flags: /^(opts?|parser)\.(on|on_head|on_tail|separator)$|^(desc|long_desc|method_option)$/,
  },
  testFiles: /^(test_.*|.*_(test|spec)|(spec|rails)_helper)\.rb$/,
  generatedFiles: /_pb\.rb$|^schema\.rb$|^\d{14}_\w+\.rb$/,
  toolFiles: /^(extconf|setup|seeds|boot|puma|deploy)\.rb$/,
};
