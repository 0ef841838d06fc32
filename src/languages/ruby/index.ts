import { replace, type Language, type Spelling } from '../../model/language.js';
import { C_LIKE } from '../c-like.js';
import { receiverAlone } from '../links.js';
import { lineBreaksIn } from '../syntax.js';
import { branching } from './branching.js';
import { mend, misleading } from './mend.js';
import { instrumentation } from './probes.js';
import { query } from './query.js';
import { emptyBody, emptyReturn } from './returns.js';
import { switches } from './switches.js';

// Code that a mutant turns off stays: it may open a heredoc or make a local variable.
const spelling: Spelling = {
  ...C_LIKE,
  logic: [
    ['&&', '||'],
    ['and', 'or'],
  ],
  logicGivesOperand: true,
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
  emptyReturn,
  emptyBody,
  omit: ({ node }) => `(${node.text} if false)`,
  dropLink(site) {
    const { receiver, name } = site.parts;
    // A model is no query until it is asked for its rows.
    const isModel = name!.text === 'where' && /constant|scope_resolution/.test(receiver!.type);
    return receiverAlone(site, isModel ? '.all' : '');
  },
  unguard: ({ parts: { operator } }) => operator && { shown: replace(operator, '.') },
  dropFallback({ node, parts: { left } }) {
    if (!left) return undefined;
    const breaks = lineBreaksIn(node.text.slice(left.text.length));
    const written = breaks ? `(${left.text}${breaks})` : left.text;
    return { shown: replace(node, left.text), written: replace(node, written) };
  },
  patternIn({ type, namedChildren, firstChild: opening, lastChild: closing }) {
    if (!opening || !closing || namedChildren.some((part) => part.type === 'interpolation'))
      return undefined;
    // In free-spacing mode a part of the text is comments.
    if (closing.text.includes('x')) return undefined;
    return { start: opening.endIndex, end: closing.startIndex, escaped: type === 'string' };
  },
  emptyString: ({ text }) => (text.startsWith('"') ? '""' : "''"),
};

export const ruby: Language = {
  name: 'ruby',
  dialects: [{ extensions: ['.rb'], grammar: 'ruby', query, spelling, mend, misleading }],
  instrumentation: { ...instrumentation, switches },
  branching,
  aridCalls: {
    logging: /^(warn|pp|([$]stderr|STDERR)\.(puts|print|write)|Kernel\.warn|StatsD\.\w+)$/,
    imports: /^(require|require_relative|autoload)$/,
    flags: /^(opts?|parser)\.(on|on_head|on_tail|separator)$|^(desc|long_desc|method_option)$/,
  },
  testFiles: /^(test_.*|.*_(test|spec)|(spec|rails)_helper)\.rb$/,
  generatedFiles: /_pb\.rb$|^schema\.rb$|^\d{14}_\w+\.rb$/,
  toolFiles: /^(extconf|setup|seeds|boot|puma|deploy)\.rb$/,
};
